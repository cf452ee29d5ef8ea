import type { JSX } from "preact";
import { painted } from "../../common_ui/board/colours";
import { Fit } from "../../common_ui/pieces/Fit";
import type { Board } from "../../common_ui/protocol";
import { playedRounds, posterCues } from "../../common_ui/show/awards";
import { ReactionIcon } from "../../common_ui/show/Reactions";
import { t } from "../../common_ui/strings/i18n";
import type { View } from "../../common_ui/view/view";
import "./Stripes.css";

/** Only this many rounds fit on the TV. The saved picture has them all. */
const MOST_STRIPES = 30;
/** A wider stripe has its cues across it, and a narrower one along it. */
const MOST_ACROSS = 5;

/** The evening's poster: one stripe for each round, in its true colour and with its cues. */
export function Stripes({ view, board }: { view: View; board: Board }): JSX.Element {
  const rounds = playedRounds(view).slice(-MOST_STRIPES);
  const best = view.recap[view.best_cue ?? -1];
  const thickness = { "--thickness": `${Math.min(9, 80 / rounds.length)}rem` };
  return (
    <ol
      class={rounds.length > MOST_ACROSS ? "stripes upright" : "stripes"}
      style={thickness}
      aria-label={t("recap.title")}
    >
      {rounds.map((round, number) => (
        <li
          key={number}
          style={{ ...painted(board, round.target), animationDelay: `${number * 70}ms` }}
          data-swatch={round.target}
        >
          <Fit>
            <b>
              {posterCues(view, round)[0]}
              {round === best && round.hearts > 0 && <ReactionIcon kind="love" />}
            </b>
            {rounds.length <= MOST_STRIPES / 2 && (
              <span class="second">{posterCues(view, round)[1]}</span>
            )}
          </Fit>
        </li>
      ))}
    </ol>
  );
}
