/** The ending: the players come on from last place to first, in front of the evening's colours. */

import type { JSX } from "preact";
import { Mosaic } from "../../common_ui/board/Mosaic";
import { Button } from "../../common_ui/controls/controls";
import { PlayAgain } from "../../common_ui/manage/PlayAgain";
import { AudienceTally } from "../../common_ui/pieces/AudienceTally";
import { Fit } from "../../common_ui/pieces/Fit";
import { awardOf, awardReason, awardTitle, ratingReason } from "../../common_ui/show/awards";
import { FlyingReactions } from "../../common_ui/show/FlyingReactions";
import { CROWD_FINALISTS, endingTimes } from "../../common_ui/show/timeline";
import { t } from "../../common_ui/strings/i18n";
import { useBeats } from "../../common_ui/view/time";
import { can, findPlayer, nameOf, namesOrCount, type View } from "../../common_ui/view/view";
import { tieLines, waitingLine } from "../../common_ui/view/wording";
import { Caption } from "../Caption";
import { Corner } from "../Corner";
import type { TvProps } from "../props";
import { Confetti } from "./Confetti";
import { SmallInvite } from "./Invite";
import { AlsoRans, Ladder, Podium } from "./Podium";
import { Stripes } from "./Stripes";

/** With no more players than this, the stage is narrower and more of the colours show. */
const FEW = 5;
/** With more than this, the list of everybody else needs some of the podium's height. */
const MANY = 30;

export function Over(props: TvProps): JSX.Element {
  const { connection, view, board } = props;
  const { entrances, drumroll, climax, done } = endingTimes(view);
  const now = useBeats(connection, [...entrances.map(({ at }) => at), drumroll, climax, done]);
  const entered = entrances.filter(({ at }) => at <= now).map(({ player }) => player);
  const players = view.standings.length;
  const decided = now >= climax;
  const wasScored = !!(view.winner || view.rating);
  const [title, subtitle] = decided
    ? [waitingLine(view), view.rating ? ratingReason(view.rating) : tiesInBrief(view)]
    : now >= drumroll
      ? [t(view.rating ? "over.drumroll.together" : "over.drumroll"), ""]
      : presenting(view, entered[entered.length - 1]);
  return (
    <main
      class={`over ${view.mode} ${players > MANY ? "packed" : ""}`}
      data-beat={decided ? "decided" : now >= drumroll ? "drumroll" : "awards"}
    >
      {wasScored ? <Stripes view={view} board={board} /> : <Mosaic board={board} />}
      <section class={`stage ${players <= FEW ? "narrow" : players > FEW + 1 ? "wide" : ""}`}>
        <header class="row">
          <SmallInvite {...props} />
          <h1 class="grow" key={title}>
            <Fit class="headline">{title}</Fit>
            <Fit class="ties">{subtitle}</Fit>
          </h1>
          <Corner {...props} />
        </header>
        <Podium view={view} entered={wasScored ? entered : null} />
        {view.rating && <Ladder rating={view.rating} shown={decided} />}
        {view.mode === "crowd" && wasScored && players > CROWD_FINALISTS && (
          <AlsoRans view={view} />
        )}
        <footer class="row">
          <div class="grow remarks">
            <Fit block class="tally">
              {decided && <AudienceTally connection={connection} view={view} />}
              {decided && <p>{newcomersLine(view)}</p>}
            </Fit>
            <Caption {...props} />
          </div>
          {now >= done && <PlayAgain connection={connection} view={view} />}
          {now < done && can(view, "skip_show") && (
            <Button onClick={() => connection.act({ type: "skip_show" })}>
              {t("reveal.skip")}
            </Button>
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

/** The phones explain every tie. The TV has room for one line for each score and reason. */
function tiesInBrief(view: View): string {
  const ties = view.ties.filter(
    (tie) => tie === view.ties.find(({ score, by }) => score === tie.score && by === tie.by),
  );
  return tieLines({ ...view, ties }).join(" ");
}

/** Says who gets a seat in a rematch. */
function newcomersLine(view: View): string {
  const names = view.next_seats
    .map((id) => findPlayer(view, id))
    .filter(({ status }) => status !== "seated")
    .map(({ name }) => name);
  return names.length ? t("turn.joiningGame", { names: namesOrCount(names) }) : "";
}
