/** Buttons that work alike under a finger, a mouse, a keyboard and a TV's remote. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../strings/i18n";
import "./controls.css";

interface ButtonProps {
  onClick: () => void;
  children: ComponentChildren;
  kind?: "main" | "quiet" | "icon";
  disabled?: boolean;
  label?: string;
  /** For a button that opens and closes something. */
  expanded?: boolean;
}

export function Button(props: ButtonProps): JSX.Element {
  const { onClick, children, kind, disabled, label, expanded } = props;
  return (
    <button
      type="button"
      class={kind}
      disabled={disabled}
      aria-label={label}
      aria-expanded={expanded}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

const CONFIRM_WITHIN_MS = 12_000;

/**
 * A button for something that cannot be undone. The first press shows the `warning` and asks for a
 * second.
 */
export function ConfirmButton(props: ButtonProps & { warning?: string }): JSX.Element {
  const { onClick, children, warning } = props;
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    // Buttons never get the focus on an iPhone, so `onBlur` alone would not end the question.
    const timer = asking ? setTimeout(() => setAsking(false), CONFIRM_WITHIN_MS) : 0;
    return () => clearTimeout(timer);
  }, [asking]);
  const press = (): void => {
    setAsking(!asking);
    if (asking) onClick();
  };
  return (
    <button
      type="button"
      class={asking ? "sure" : ""}
      onClick={press}
      onBlur={() => setAsking(false)}
    >
      {children}
      {asking && <small>{warning ? `${warning} ${t("sure")}` : t("sure")}</small>}
    </button>
  );
}

interface SettingProps<T> {
  label: string;
  hint?: string;
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
}

export function Toggle(props: SettingProps<boolean>): JSX.Element {
  const { label, hint, value, onChange, disabled } = props;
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

export function Choice<T>(props: SettingProps<T> & { from: [T, string][] }): JSX.Element {
  const { label, hint, value, onChange, disabled, from } = props;
  return (
    <fieldset class="choice">
      <legend>
        {label}
        {hint && <small>{hint}</small>}
      </legend>
      <div class="buttons">
        {from.map(([option, name]) => (
          <button
            key={name}
            type="button"
            aria-pressed={option === value}
            disabled={disabled}
            onClick={() => onChange(option)}
          >
            {name}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export const languageChoices = (): [string, string][] =>
  Object.entries(CATALOGUES).map(([code, { name }]) => [code, name]);

interface FormProps {
  onSubmit: () => void;
  children: ComponentChildren;
  class?: string;
}

export function Form({ onSubmit, children, class: name }: FormProps): JSX.Element {
  return (
    <form
      class={name}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      // Enter also confirms a word in an input method, and must not submit the form then. Safari
      // marks that only by key code 229.
      onKeyDown={(event) => {
        const composing = event.isComposing || event.keyCode === 229;
        if (event.key === "Enter" && composing) event.preventDefault();
      }}
    >
      {children}
    </form>
  );
}

const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11Z",
};

export function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class={`glyph ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children" | "kind"> {
  icon: keyof typeof ICONS;
  label: string;
}

export function IconButton({ icon, ...button }: IconButtonProps): JSX.Element {
  return (
    <Button {...button} kind="icon">
      <Icon name={icon} />
    </Button>
  );
}

/** Says what went wrong, and has a screen reader say it at once. */
export function Problem({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}
