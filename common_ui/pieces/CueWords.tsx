import type { JSX } from "preact";
import type { CueView } from "../protocol";
import { cueText, meaningOf } from "../view/view";
import "./CueWords.css";

/** A cue, and under it what it means, if it was given in another language than this screen's. */
export function CueWords({ cue }: { cue: CueView }): JSX.Element {
  const meaning = meaningOf(cue);
  return (
    <>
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
