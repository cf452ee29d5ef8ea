/** The ending on a phone. It follows the TV's timeline, so it names no place before the TV does. */

import type { ComponentChildren, JSX } from "preact";
import { Mosaic } from "../../common_ui/board/Mosaic";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls/controls";
import { PlayAgain } from "../../common_ui/manage/PlayAgain";
import { AudienceTally } from "../../common_ui/pieces/AudienceTally";
import { Fit } from "../../common_ui/pieces/Fit";
import { Name } from "../../common_ui/pieces/Player";
import {
  awardOf,
  awardReason,
  awardTitle,
  ratingReason,
  ratingTitle,
} from "../../common_ui/show/awards";
import { Burst } from "../../common_ui/show/Burst";
import { type EndingTimes, endingTimes } from "../../common_ui/show/timeline";
import { t } from "../../common_ui/strings/i18n";
import { playedRounds } from "../../common_ui/view/recap";
import { useBeats } from "../../common_ui/view/time";
import { findPlayer, phonesAreTheTv } from "../../common_ui/view/view";
import { tieLines, waitingLine } from "../../common_ui/view/wording";
import { ordinal } from "../ordinal";
import type { PhoneProps } from "../props";
import { Reactions } from "../Reactions";
import { Screen } from "../Screen";
import { NextSeat } from "./NextSeat";
import { Rounds, Standings } from "./Recap";
import { SkipShow } from "./SkipShow";

export function Over(props: PhoneProps): JSX.Element {
  const { seats, connection, view, board, captain, open } = props;
  const times = endingTimes(view);
  const beats = [...times.entrances.map(({ at }) => at), times.drumroll, times.climax, times.done];
  const now = useBeats(connection, beats);
  const [decided, done] = [now >= times.climax, now >= times.done];
  const presenting = phonesAreTheTv(view) && !done;
  const scored = !!(view.winner ?? view.rating);
  const won = decided && !seats.shared && view.winner === view.you.id;
  const suspense = t(
    now < times.drumroll ? "over.opening" : view.rating ? "over.ratingIs" : "over.winnerIs",
  );
  const verdict = won ? t("over.youWin") : waitingLine(view);
  const featured = presenting ? onStage(times, now) : ownPlaced(props, times, now);
  return (
    <Screen
      class={decided && !presenting ? "ending" : "ending building"}
      prompt={decided && !view.rating ? verdict : suspense}
      yourMove={won}
      beside={!done && <SkipShow seats={seats} />}
      buttons={
        <>
          <Reactions connection={connection} view={view} />
          {done && captain && <PlayAgain {...captain} />}
        </>
      }
    >
      <Stripes {...props}>
        {decided && view.rating && (
          <div class="placing">
            <Burst board={board} />
            <Fit class="headline rating">{ratingTitle(view.rating)}</Fit>
            <p>{ratingReason(view.rating)}</p>
          </div>
        )}
        {featured.map((id) => (
          <Placing key={id} {...props} id={id} />
        ))}
        {!featured.length && !(decided && view.rating) && <Waiting {...props} decided={decided} />}
      </Stripes>
      {decided && !presenting && (
        <div class="stack">
          <NextSeat {...props} />
          {scored && (
            <>
              <Button onClick={() => open("picture")}>{t("recap.save")}</Button>
              <Standings view={view} own={seats.ids} />
              {tieLines(view).map((line) => (
                <p key={line} class="soft">
                  {line}
                </p>
              ))}
              <AudienceTally connection={connection} view={view} />
              <Rounds view={view} board={board} />
            </>
          )}
        </div>
      )}
    </Screen>
  );
}

/** With no TV, the phone presents each player in turn. The drumroll clears the stage. */
function onStage({ entrances, drumroll }: EndingTimes, now: number): string[] {
  const entered = entrances.filter(({ at }) => at <= now && (now < drumroll || at >= drumroll));
  return entered.slice(-1).map(({ player }) => player);
}

/** This phone's players whose place the TV has shown, best first. */
function ownPlaced({ seats, view }: PhoneProps, times: EndingTimes, now: number): string[] {
  if (!view.winner && !view.rating) return [];
  const entrance = (id: string): number =>
    times.entrances.find(({ player }) => player === id)?.at ?? times.climax;
  return view.standings
    .map(({ player }) => player)
    .filter((id) => seats.ids.includes(id) && entrance(id) <= now);
}

/** The game's colours, in the order in which they were played, behind a card. */
function Stripes({
  view,
  board,
  children,
}: PhoneProps & { children: ComponentChildren }): JSX.Element {
  const rounds = playedRounds(view);
  return (
    <div class="stripes">
      {rounds.length > 1 ? (
        <div class="colours">
          {rounds.map(({ target }, round) => (
            <i key={round} style={{ backgroundColor: board.cells[target] }} />
          ))}
        </div>
      ) : (
        <Mosaic board={board} whole />
      )}
      <div class="plaque" aria-live="polite">
        {children}
      </div>
    </div>
  );
}

function Placing({ view, board, id }: PhoneProps & { id: string }): JSX.Element {
  const [player, award] = [findPlayer(view, id), awardOf(view, id)];
  const place = view.standings.findIndex((one) => one.player === id);
  const count = view.standings[place]?.score ?? 0;
  return (
    <div class={id === view.winner ? "placing winner" : "placing"}>
      <div class="character">
        {id === view.winner && <Burst board={board} />}
        <PawnIcon player={player} />
      </div>
      <Name player={player} />
      {view.winner && (
        <>
          <Fit class="headline">
            {t("place", { place: ordinal(place + 1), of: view.standings.length })}
          </Fit>
          <p>{t("points", { count })}</p>
        </>
      )}
      {award && (
        <p class="award">
          <b>{awardTitle(view, award)}</b>
          <small>{awardReason(view, award)}</small>
        </p>
      )}
    </div>
  );
}

/** The card before there is anything to tell, and for a guest who had no seat. */
function Waiting({ view, decided }: PhoneProps & { decided: boolean }): JSX.Element {
  const line = decided ? "over.thanks" : phonesAreTheTv(view) ? "over.wait" : "over.watchTv";
  return (
    <div class={decided ? "placing" : "placing suspense"}>
      <div class="character">
        <PawnIcon player={findPlayer(view, view.you.id)} />
      </div>
      <Fit class="headline">{t(line)}</Fit>
    </div>
  );
}
