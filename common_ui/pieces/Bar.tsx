import type { JSX } from "preact";
import "./Bar.css";

/** A bar that is filled to this share, from 0 to 1. The figure must stand beside it. */
export function Bar({ share }: { share: number }): JSX.Element {
  return (
    <span class="bar" aria-hidden="true">
      <i style={{ transform: `scaleX(${share})` }} />
    </span>
  );
}
