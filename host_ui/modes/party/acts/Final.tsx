import type { JSX } from "preact";
import { painted } from "../../../../common_ui/board/colours";
import { PawnIcon } from "../../../../common_ui/board/Pawn";
import { actOf } from "../../../../common_ui/modes/party/acts";
import { Nets, useCasting } from "../../../../common_ui/modes/party/Nets";
import { CueWords } from "../../../../common_ui/pieces/CueWords";
import { Fit } from "../../../../common_ui/pieces/Fit";
import { Name } from "../../../../common_ui/pieces/Player";
import type { PawnView } from "../../../../common_ui/protocol";
import { t } from "../../../../common_ui/strings/i18n";
import { findPlayer, type View } from "../../../../common_ui/view/view";
import type { TvProps } from "../../../props";
import { Backdrop } from "../Backdrop";
import "../../../reveal/TrueColour.css";
import "./Final.css";

/** The cues on their true colour, beside the nets as they are cast. No total is shown. */
export function FinalReveal(props: TvProps): JSX.Element {
  const { view, board } = props;
  const { landed, cast } = useCasting(props);
  const [target, latest] = [view.target ?? "", cast[cast.length - 1]];
  return (
    <Backdrop {...props} scene="reveal" class="final">
      <section
        class="answer"
        style={landed ? painted(board, target) : undefined}
        data-swatch={landed ? target : undefined}
      >
        <h1 class="eyebrow">{actOf(view).title()}</h1>
        {view.cues.map((cue, number) => (
          <Fit key={number} class={`cue-${number + 1}`}>
            <CueWords cue={cue} />
          </Fit>
        ))}
        <div class="caster-place" aria-live="polite">
          {latest && <Caster key={latest.player} view={view} pawn={latest} />}
        </div>
        <Fit class="secret-totals">{t(landed ? "scores.secret" : "reveal.drumroll")}</Fit>
      </section>
      <div class="waters">
        <Nets {...props} />
      </div>
    </Backdrop>
  );
}

function Caster({ view, pawn }: { view: View; pawn: PawnView }): JSX.Element {
  const player = findPlayer(view, pawn.player);
  return (
    <p class={pawn.points ? "caster row holds" : "caster row"}>
      <PawnIcon player={player} />
      <Name player={player} class="grow" />
      <b>{pawn.points ? `+${pawn.points}` : t("act.final.missed")}</b>
    </p>
  );
}
