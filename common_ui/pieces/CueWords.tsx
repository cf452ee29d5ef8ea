import type { JSX } from "preact";
import { cueText, isAloud, type ShownCue } from "../view/cues";
import { meaningOf } from "../view/view";
import "./CueWords.css";

/** A cue, and under it what it means, if it was given in another language than this screen's. */
export function CueWords({ cue }: { cue: ShownCue }): JSX.Element {
  const meaning = meaningOf(cue);
  return (
    <>
      {isAloud(cue) && (
        <svg class="spoken" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 4h16v12h-9l-4 4v-4H4ZM8.5 9v2M12 7.5v5M15.5 9v2" />
        </svg>
      )}
      <bdi lang={cue.language ?? undefined} class={cue.struck ? "struck" : undefined}>
        {cueText(cue)}
      </bdi>
      {meaning && (
        <span class="meaning">
          {" = "}
          <bdi>{meaning}</bdi>
        </span>
      )}
    </>
  );
}
