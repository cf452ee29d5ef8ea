/** The ending on a phone. It follows the TV's timeline, so it names no place before the TV does. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Mosaic } from "../../common_ui/board/Mosaic";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls/controls";
import { PlayAgain } from "../../common_ui/manage/GameControls";
import { modeOf } from "../../common_ui/modes";
import { type Side, sidesOf } from "../../common_ui/modes/sides";
import { Fit } from "../../common_ui/pieces/Fit";
import { Name } from "../../common_ui/pieces/Player";
import { awardOf, awardReason, awardTitle, playedRounds } from "../../common_ui/show/awards";
import { Burst } from "../../common_ui/show/CloseUp";
import { nextGameLines, nextMode } from "../../common_ui/show/nextGame";
import {
  hasWon,
  isPlaceShown,
  listedSides,
  placeOf,
  winnersOf,
} from "../../common_ui/show/ranking";
import { AudienceTally } from "../../common_ui/show/Scoreboard";
import { endingTimes } from "../../common_ui/show/timeline";
import { ordinal, t } from "../../common_ui/strings/i18n";
import { useBeats } from "../../common_ui/view/time";
import {
  can,
  findPlayer,
  hasResult,
  nameOf,
  namesOf,
  phonesAreTheTv,
} from "../../common_ui/view/view";
import { waitingLine } from "../../common_ui/view/wording";
import { phoneModeOf } from "../modes";
import type { Entrance } from "../modes/classic";
import { Reactions } from "../room/Reactions";
import { type PhoneProps, Screen, SkipShow } from "../room/Screen";
import { SitOut, TakeSeat } from "../seats/SeatButtons";
import type { SeatView } from "../seats/seat";
import { keepLastGame } from "./lastGame";
import { Rounds, Standings } from "./Recap";
import "../reveal/Result.css";
import "./Over.css";

export function Over(props: PhoneProps): JSX.Element {
  const { seats, connection, view, board, captain, open } = props;
  useEffect(() => keepLastGame(view), [view.version]);
  const [mode, times] = [phoneModeOf(view), endingTimes(view)];
  const placings = mode.placings(view, times);
  const entrances = [...new Set([...times.entrances, ...placings])];
  const beats = [...entrances.map(({ at }) => at), times.drumroll, times.climax, times.done];
  const now = useBeats(connection, beats);
  const [decided, done] = [now >= times.climax, now >= times.done];
  const presenting = phonesAreTheTv(view) && !done;
  const won = decided && seats.ids.every((id) => winnersOf(view).includes(id));
  const suspense = now < times.drumroll ? t("over.opening") : mode.drumrollLine(view);
  const card = decided && mode.resultCard(view, board);
  const verdict = won ? mode.ownWinLine(view) : waitingLine(view);
  const staged = presenting ? onStage(entrances, times.drumroll, now) : [];
  const honoured = staged.find((entrance) => !placings.includes(entrance));
  const isFeatured = ({ players }: Side): boolean => {
    const placing = placings.find(({ player }) => players.includes(player));
    if (presenting) return !!placing && staged.includes(placing);
    return players.some((id) => seats.ids.includes(id)) && (placing?.at ?? times.climax) <= now;
  };
  const featured = hasResult(view) ? listedSides(view).filter(isFeatured) : [];
  return (
    <Screen
      class={decided && !presenting ? "ending" : "ending building"}
      prompt={decided && !card ? verdict : suspense}
      yourMove={won}
      beside={!done && <SkipShow seats={seats} />}
      buttons={
        <>
          {done && <NextGame view={view} />}
          <Reactions connection={connection} view={view} />
          {done && captain && <PlayAgain {...captain} />}
        </>
      }
    >
      <Stripes {...props}>
        {card}
        {featured.map((side) => (
          <Placing key={side.id} {...props} side={side} />
        ))}
        {honoured && <Honoured key={honoured.player} view={view} id={honoured.player} />}
        {!featured.length && !honoured && !card && <Waiting {...props} decided={decided} />}
      </Stripes>
      {decided && !presenting && (
        <div class="stack">
          <NextSeat {...props} />
          {hasResult(view) && (
            <>
              <Button onClick={() => open("picture")}>
                {t(seats.asHost ? "takeAway.title" : "recap.save")}
              </Button>
              {mode.underResult(view)}
              <Standings view={view} own={seats.ids} />
              {view.tie_break && <p class="soft">{modeOf(view).resultReason(view)}</p>}
              <AudienceTally connection={connection} view={view} />
              <Rounds view={view} board={board} />
            </>
          )}
        </div>
      )}
    </Screen>
  );
}

/** With no TV, the phone presents whoever came on last. The drumroll clears the stage. */
function onStage(entrances: Entrance[], drumroll: number, now: number): Entrance[] {
  const entered = entrances.filter(({ at }) => at <= now && (now < drumroll || at >= drumroll));
  const latest = Math.max(...entered.map(({ at }) => at));
  return entered.filter(({ at }) => at === latest);
}

/** The game's colours, in the order in which they were played, behind a card. */
function Stripes(props: PhoneProps & { children: ComponentChildren }): JSX.Element {
  const { view, board, children } = props;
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
      <div class="plaque stack" aria-live="polite" data-read="">
        {children}
      </div>
    </div>
  );
}

/** A side's place, with a lone player's award, or those of its members who are on this phone. */
function Placing({ seats, view, board, side }: PhoneProps & { side: Side }): JSX.Element {
  const { players, score } = side;
  const [mode, player] = [phoneModeOf(view), findPlayer(view, players[0])];
  const isGroup = side.id !== player.id;
  const awarded = players.filter((id) => !isGroup || seats.ids.includes(id));
  const place = { place: ordinal(placeOf(view, player.id)), of: sidesOf(view).length };
  return (
    <div class={hasWon(side) ? "placing winner" : "placing"}>
      <div class="character">
        {hasWon(side) && <Burst board={board} />}
        {mode.sideIcon(view, player)}
      </div>
      <Name player={{ ...player, name: mode.sideName(view, player) }} />
      {winnersOf(view).length > 0 && (
        <>
          <Fit class="headline">
            {isPlaceShown(view, player.id) ? t("place", place) : t("over.wellPlayed")}
          </Fit>
          <p>{t("points", { count: score })}</p>
        </>
      )}
      {isGroup && !awarded.length && <small>{namesOf(view, players)}</small>}
      {awarded.map((id) => (
        <Awarded key={id} view={view} id={id} named={awarded.length > 1} />
      ))}
    </div>
  );
}

/** A guest who is presented for their award, while their side's place is still a secret. */
function Honoured({ view, id }: { view: SeatView; id: string }): JSX.Element {
  return (
    <div class="placing">
      <div class="character">
        <PawnIcon player={findPlayer(view, id)} />
      </div>
      <Awarded view={view} id={id} named />
    </div>
  );
}

function Awarded(props: { view: SeatView; id: string; named: boolean }): JSX.Element | null {
  const { view, id, named } = props;
  const award = awardOf(view, id);
  if (!award) return null;
  return (
    <p class="award">
      {named && <Name player={findPlayer(view, id)} />}
      <b>{awardTitle(view, award)}</b>
      <small>{awardReason(view, award)}</small>
    </p>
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

/** It stands over the buttons, so that nobody must scroll to learn what Rematch would do. */
function NextGame({ view }: { view: SeatView }): JSX.Element | null {
  const lines = nextGameLines(view);
  if (!lines.length) return null;
  return (
    <p class="next-game" role="status">
      {lines.map((line) => (
        <span key={line}>{line}</span>
      ))}
    </p>
  );
}

/** Tells each guest on this phone if a rematch would give them a seat, or take theirs away. */
function NextSeat({ seats }: PhoneProps): JSX.Element {
  return (
    <>
      {seats.joined.map(({ connection, view }) => {
        const line = view && seatLine(view);
        if (!view || !line) return null;
        return (
          <div key={view.you.id} class="tip next-seat stack">
            <p role="status">
              {seats.shared && <bdi>{nameOf(view, view.you.id)}: </bdi>}
              {line}
            </p>
            <TakeSeat connection={connection} view={view} />
            {view.next_seats.includes(view.you.id) && (
              <SitOut connection={connection} view={view} />
            )}
          </div>
        );
      })}
    </>
  );
}

function seatLine(view: SeatView): string {
  const { id, status } = view.you;
  if (view.next_seats.includes(id)) return status === "seated" ? "" : t("over.seat.offered");
  if (status !== "seated" || can(view, "take_seat")) return t("over.seat.none");
  const count = nextMode(view)?.max_players ?? 0;
  if (view.players.length <= count) return t("over.seat.yielded");
  return t("over.seat.tooFew", { mode: t(`mode.${view.options.mode}`), count });
}
