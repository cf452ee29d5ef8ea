/** The controls that a phone's join screen needs too. They suit a finger, a keyboard and a remote. */

import type { ComponentChildren, JSX } from "preact";
import "./controls.css";

interface ButtonProps {
  onClick: () => void;
  children: ComponentChildren;
  kind?: "main" | "quiet" | "icon";
  disabled?: boolean;
  label?: string;
}

export function Button({ onClick, children, kind, disabled, label }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={kind} disabled={disabled} aria-label={label} onClick={onClick}>
      {children}
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  hint?: string;
  value: T;
  onChange: (value: T) => void;
  from: [T, string][];
  disabled?: boolean;
}

export function Choice<T>(props: ChoiceProps<T>): JSX.Element {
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

/** Says what went wrong, and has a screen reader say it at once. */
export function Problem({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}
