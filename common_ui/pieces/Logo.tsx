import type { JSX } from "preact";
import "./Logo.css";

export function Logo(): JSX.Element {
  return (
    <span class="logo">
      <span class="logo-tiles" aria-hidden="true">
        <i />
        <i />
        <i />
        <i />
      </span>
      HueCue
    </span>
  );
}
