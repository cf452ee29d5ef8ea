/** The ending: the players come on from last place to first, in front of the evening's colours. */

import type { JSX } from "preact";
import { Mosaic } from "../../common_ui/board/Mosaic";
import { Button } from "../../common_ui/controls/controls";
import { ActionButton } from "../../common_ui/manage/ActionButton";
import { PlayAgain } from "../../common_ui/manage/GameControls";
import { modeOf } from "../../common_ui/modes";
import { Fit } from "../../common_ui/pieces/Fit";
import type { Board } from "../../common_ui/protocol";
import { awardOf, awardReason, awardTitle } from "../../common_ui/show/awards";
import { nextGameLines } from "../../common_ui/show/nextGame";
import { FlyingReactions } from "../../common_ui/show/Reactions";
import { AudienceTally } from "../../common_ui/show/Scoreboard";
import { endingTimes } from "../../common_ui/show/timeline";
import { t } from "../../common_ui/strings/i18n";
import { useBeats } from "../../common_ui/view/time";
import { hasResult, nameOf, type View } from "../../common_ui/view/view";
import { waitingLine } from "../../common_ui/view/wording";
import { Caption } from "../Caption";
import { SmallInvite } from "../invite/Invite";
import { Corner } from "../menu/Menu";
import { tvModeOf } from "../modes";
import type { TvProps } from "../props";
import { Podium } from "./Podium";
import { Stripes } from "./Stripes";
import "./Ending.css";

/** With no more players than this, the stage is narrower and more of the colours show. */
const FEW = 5;
const CONFETTI_PIECES = 60;

export function Ending(props: TvProps): JSX.Element {
  const { connection, view, board, open } = props;
  const mode = tvModeOf(view);
  const interlude = mode.interlude(view);
  const { entrances, drumroll, climax, done } = endingTimes(view);
  const now = useBeats(connection, [
    ...entrances.map(({ at }) => at),
    interlude?.at ?? null,
    drumroll,
    climax,
    done,
  ]);
  const entered = entrances.filter(({ at }) => at <= now).map(({ player }) => player);
  const players = Math.min(view.standings.length, modeOf(view).mostLeaders);
  const decided = now >= climax;
  const wasScored = hasResult(view);
  const [title, subtitle] = decided
    ? [waitingLine(view), modeOf(view).resultReason(view)]
    : now >= drumroll
      ? [mode.drumrollLine(), ""]
      : interlude && now >= interlude.at
        ? [interlude.title, ""]
        : presenting(view, entered[entered.length - 1]);
  return (
    <main
      class={`over ${view.mode}`}
      data-beat={decided ? "decided" : now >= drumroll ? "drumroll" : "awards"}
    >
      {wasScored ? <Stripes view={view} board={board} /> : <Mosaic board={board} />}
      <section class={`stage ${players <= FEW ? "narrow" : ""}`}>
        <header class="row">
          <SmallInvite {...props} />
          <h1 class="grow" key={title}>
            <Fit class="headline">{title}</Fit>
            <Fit class="ties">{subtitle}</Fit>
          </h1>
          <Corner {...props} />
        </header>
        {mode.podium(props) ?? (
          <Podium view={view} entered={wasScored ? entered : null} decided={decided} />
        )}
        {mode.underPodium(view, decided)}
        <footer class="row">
          <div class="grow remarks">
            <Fit block class="tally">
              {decided && <AudienceTally connection={connection} view={view} />}
              {decided && <p>{nextGameLines(view).join(" · ").replace(". · ", ". ")}</p>}
            </Fit>
            <Caption {...props} />
          </div>
          {now >= done && wasScored && (
            <Button onClick={() => open("takeAway")}>{t("takeAway.title")}</Button>
          )}
          {now >= done && <PlayAgain connection={connection} view={view} />}
          {now < done && (
            <ActionButton {...props} action={{ type: "skip_show" }}>
              {t("reveal.skip")}
            </ActionButton>
          )}
        </footer>
      </section>
      {decided && wasScored && <Confetti board={board} />}
      <FlyingReactions connection={connection} view={view} />
    </main>
  );
}

/** The headline and the line under it, while this player has just come on. */
function presenting(view: View, player: string | undefined): [string, string] {
  const award = player && awardOf(view, player);
  if (!award) return [t("over.opening"), ""];
  return [awardTitle(view, award), `${nameOf(view, player)} · ${awardReason(view, award)}`];
}

/** Confetti in the board's colours. Multiples of primes scatter it, the same way every time. */
function Confetti({ board }: { board: Board }): JSX.Element {
  const colours = Object.values(board.cells);
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${2 + ((piece * 37) % 95)}%`,
            backgroundColor: colours[(piece * 127) % colours.length],
            animationDelay: `${(piece * 331) % 2400}ms`,
            animationDuration: `${2600 + ((piece * 193) % 1800)}ms`,
          }}
        />
      ))}
    </div>
  );
}
