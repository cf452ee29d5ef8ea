import type { JSX } from "preact";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Fit } from "../../common_ui/Fit";
import { t } from "../../common_ui/i18n";
import { PlayAgain } from "../../common_ui/manage/PlayAgain";
import { Name } from "../../common_ui/pieces";
import { Highlights, Rounds, Standings } from "../../common_ui/Results";
import { AudienceTally } from "../../common_ui/Scores";
import { findPlayer, PODIUM_PLACES, tieLines, type View, waitingLine } from "../../common_ui/view";
import { Caption } from "../Caption";
import { Corner } from "../Corner";
import type { TvProps } from "../props";
import { Confetti } from "./Confetti";
import { SmallInvite } from "./Invite";

/** Only this many rounds fit on the TV. A phone lists them all. */
const ROUNDS_SHOWN = 30;

export function Over(props: TvProps): JSX.Element {
  const { connection, view, board } = props;
  return (
    <main class="over">
      <header class="row">
        <h1 class="grow">
          <Fit class="headline">{waitingLine(view)}</Fit>
          <Fit class="ties">{tieLines(view).join(" ")}</Fit>
        </h1>
        <Corner {...props} />
      </header>
      {view.winner ? <Results {...props} /> : <Players view={view} />}
      <footer class="row">
        <PlayAgain connection={connection} view={view} />
        <div class="grow remarks">
          <Fit block class="tally">
            <AudienceTally connection={connection} view={view} />
          </Fit>
          <Caption {...props} />
        </div>
        <SmallInvite {...props} />
      </footer>
      {view.winner && <Confetti board={board} />}
    </main>
  );
}

function Results({ view, board }: TvProps): JSX.Element {
  const { standings, recap } = view;
  return (
    <>
      <section class={standings.length <= 7 ? "results roomy" : "results"}>
        <ol class="podium">
          {standings.slice(0, PODIUM_PLACES).map(({ player, score }, place) => (
            <li key={player} class={`place-${place + 1}`}>
              <PawnIcon player={findPlayer(view, player)} />
              <Name player={findPlayer(view, player)} />
              <div class="step">
                <b>{place + 1}</b>
                {t("points", { count: score })}
              </div>
            </li>
          ))}
        </ol>
        <Standings view={view} after={PODIUM_PLACES} />
      </section>
      <Fit block class={recap.length > 14 ? "recap crowded" : "recap"}>
        <Highlights view={view} board={board} />
        <Rounds view={view} board={board} last={ROUNDS_SHOWN} />
      </Fit>
    </>
  );
}

/** If no round was scored there is no podium, so the players are shown without places. */
function Players({ view }: { view: View }): JSX.Element {
  return (
    <ul class="unranked">
      {view.players.map((player) => (
        <li key={player.id}>
          <PawnIcon player={player} />
          <Name player={player} />
        </li>
      ))}
    </ul>
  );
}
