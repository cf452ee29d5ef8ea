import type { JSX } from "preact";
import { t } from "./words";

const RULES = ["pick", "cue1", "cue2", "limits", "score", "giver", "end"] as const;

export function Rules(): JSX.Element {
  return (
    <ol class="hints">
      {RULES.map((rule) => (
        <li key={rule}>{t(`rules.${rule}`)}</li>
      ))}
    </ol>
  );
}
