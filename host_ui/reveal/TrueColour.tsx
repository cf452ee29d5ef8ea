import type { JSX } from "preact";
import { describe, painted } from "../../common_ui/board/colours";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { CueWords } from "../../common_ui/pieces/CueWords";
import { Fit } from "../../common_ui/pieces/Fit";
import { Hearts } from "../../common_ui/show/Reactions";
import { t } from "../../common_ui/strings/i18n";
import { cuesShown } from "../../common_ui/view/cues";
import { findPlayer } from "../../common_ui/view/view";
import type { TvProps } from "../props";
import "./TrueColour.css";

interface Props extends TvProps {
  earned: string;
  /** What stands above the cues if no player gave them. */
  source?: string;
}

/**
 * The panel in the target's colour, with the cues, and what they have `earned` once it is counted.
 * Where a giver's cues have no words to show, the colour's own name is the headline.
 */
export function TrueColour({ view, board, earned, source }: Props): JSX.Element {
  const [target, giver] = [view.target ?? "", findPlayer(view, view.giver)];
  const cues = cuesShown(view.cues);
  const written = cues.filter(({ text }) => text);
  const said = t(written.length ? "reveal.said" : "reveal.thought", { name: giver.name });
  return (
    <section class="answer" style={painted(board, target)} data-swatch={target}>
      <div class="row">
        {view.giver && <PawnIcon player={giver} />}
        <Fit class="grow said">{view.giver ? said : source}</Fit>
      </div>
      {view.giver && !written.length && <Fit class="cue-1 named">{describe(board, target)}</Fit>}
      {[...written, ...cues.filter(({ text }) => !text)].map((cue, number) => (
        <Fit key={number} class={cue.text ? `cue-${number + 1}` : "wordless"}>
          <CueWords cue={cue} />
        </Fit>
      ))}
      <Fit class="earned">{earned}</Fit>
      <div class="row">
        <h1 class="grow">{target}</h1>
        <Hearts view={view} />
      </div>
    </section>
  );
}
