import type { JSX } from "preact";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls";
import { Highlights, Rounds, Standings } from "../../common_ui/Story";
import { AudienceTally } from "../../common_ui/Track";
import { person, tieBreakLine, waitingLine } from "../../common_ui/view";
import { t } from "../../common_ui/words";
import { Corner } from "../Corner";
import type { Showing } from "../showing";
import { Confetti } from "./Confetti";
import { SmallInvite } from "./Invite";

/** More than this do not fit; a phone lists them all. */
const ROUNDS_SHOWN = 30;

export function Over(props: Showing): JSX.Element {
  const { station, link, view, board, announcer } = props;
  const { standings, recap } = view;
  return (
    <main class="over">
      <header class="row">
        <h1 class="grow">
          <span class="name">{waitingLine(view)}</span>
          <small>{tieBreakLine(view)}</small>
        </h1>
        <Corner {...props} />
      </header>
      <section class={standings.length <= 7 ? "results roomy" : "results"}>
        <ol class="podium">
          {standings.slice(0, 3).map(({ player, score }, place) => (
            <li key={player} class={`place-${place + 1}`}>
              <PawnIcon player={person(view, player)} />
              <bdi class="name">{person(view, player).name}</bdi>
              <div class="step">
                <b>{place + 1}</b>
                {t("points", { count: score })}
              </div>
            </li>
          ))}
        </ol>
        <Standings view={view} after={3} />
      </section>
      <section class={`recap ${recap.length > 12 ? "crowded" : recap.length <= 8 ? "roomy" : ""}`}>
        <Highlights view={view} board={board} />
        <Rounds view={view} board={board} last={ROUNDS_SHOWN} />
      </section>
      <footer class="row">
        {station.host && (
          <>
            <Button kind="main" onClick={() => link.act({ type: "rematch" })}>
              {t("over.rematch")}
            </Button>
            <Button onClick={() => link.act({ type: "to_lobby" })}>{t("over.lobby")}</Button>
          </>
        )}
        <div class="grow remarks">
          <AudienceTally view={view} />
          <p class="caption">{announcer.caption}</p>
        </div>
        <SmallInvite {...props} />
      </footer>
      <Confetti board={board} />
    </main>
  );
}
