import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../strings/i18n";

const CONFIRM_WITHIN_MS = 12_000;

interface Props {
  onClick: () => void;
  warning?: string;
  children: ComponentChildren;
}

/** A button for what cannot be undone. The first press shows the `warning` and asks for another. */
export function ConfirmButton({ onClick, warning, children }: Props): JSX.Element {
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
