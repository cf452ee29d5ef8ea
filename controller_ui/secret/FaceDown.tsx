import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Eye } from "./SecretColour";
import "./FaceDown.css";

interface Props {
  down: boolean;
  /** What its back says. */
  label: string;
  onTurn: () => void;
  children: ComponentChildren;
}

/** The back of a card, which stands in for a secret choice until it is tapped. */
export function FaceDown({ down, label, onTurn, children }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  // Turning removes the control that has the focus, and a keyboard must not lose its place.
  const hadFocus = box.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus) box.current?.focus({ preventScroll: true });
  }, [down]);
  return (
    <div ref={box} class="secret-choice" tabIndex={-1}>
      {down ? (
        <button type="button" class="card-back" onClick={onTurn}>
          <Eye />
          {label}
        </button>
      ) : (
        children
      )}
    </div>
  );
}
