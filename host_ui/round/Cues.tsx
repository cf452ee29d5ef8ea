import type { JSX } from "preact";
import { CueWords } from "../../common_ui/pieces/CueWords";
import { Fit } from "../../common_ui/pieces/Fit";
import { cuesShown } from "../../common_ui/view/cues";
import type { View } from "../../common_ui/view/view";
import "./Cues.css";

export function Cues({ view }: { view: View }): JSX.Element {
  return (
    <p class="grow cues" aria-live="polite">
      <Fit>
        {cuesShown(view.cues).map((cue, number, shown) => {
          const disputed = view.objection && number === shown.length - 1;
          return (
            <span
              key={`${number} ${cue.text}`}
              class={`cue ${cue.text ? "" : "aloud"} ${disputed ? "disputed" : ""}`}
            >
              <CueWords cue={cue} />
            </span>
          );
        })}
      </Fit>
    </p>
  );
}
