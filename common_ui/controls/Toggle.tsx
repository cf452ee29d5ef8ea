import type { JSX } from "preact";
import "./Toggle.css";

interface Props {
  label: string;
  hint?: string;
  value: boolean;
  onChange: (value: boolean) => void;
  disabled?: boolean;
}

export function Toggle({ label, hint, value, onChange, disabled }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="toggle"
      role="switch"
      aria-checked={value}
      disabled={disabled}
      onClick={() => onChange(!value)}
    >
      <span class="grow">
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <span class="knob" />
    </button>
  );
}
