/**
 * The parts of the TV that a phone does not otherwise show, for a friend on a video call or a room
 * with no TV.
 */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { useSignal } from "../../common_ui/browser/signal";
import type { Connection } from "../../common_ui/hub/connection";
import { modeOf } from "../../common_ui/modes";
import { Fit } from "../../common_ui/pieces/Fit";
import { FlyingReactions } from "../../common_ui/show/Reactions";
import { type Count, isPlaceShown, listed, scoreAfter } from "../../common_ui/show/ranking";
import { AudienceTally, Scoreboard } from "../../common_ui/show/Scoreboard";
import { t } from "../../common_ui/strings/i18n";
import { isBeforeReveal, isPlaying, nameOf, type View } from "../../common_ui/view/view";
import { joiningLine, nextLine } from "../../common_ui/view/wording";
import { Announcer } from "../../common_ui/voice/announcer";
import { phoneModeOf } from "../modes";
import { preferences } from "../preferences";
import { isMyMove, type SeatView } from "../seats/seat";
import { useHasOpened } from "./Header";
import type { PhoneProps } from "./Screen";
import "./FarAway.css";

/** This must match the media query in FarAway.css. */
const LAPTOP = matchMedia("(min-width: 900px) and (min-height: 521px)");

/** Names that come to more than this would be too small to read, so the pawns stand for them. */
const MOST_LETTERS = 60;

const NOT_COUNTING: Count = { begun: false, finished: false, scoreOf: scoreAfter };

export function FarAway({ seats, connection: shown, view }: PhoneProps): JSX.Element {
  // A shared phone keeps to one of its sockets, or each hand-over would start the announcer again.
  const connection = seats.joined[0]?.connection ?? shown;
  const caption = useCaption(connection);
  const laptop = useLaptopLayout();
  const hasOpened = useHasOpened(connection, view);
  const room = { connection, view };
  // A reveal and an ending show the scores themselves, each at its own moment.
  const withScores = isBeforeReveal(view);
  const scores =
    phoneModeOf(view).scoreStrip(view) ??
    (laptop ? <Scoreboard {...room} /> : <ScoreStrip view={view} />);
  return (
    <div class="far-away">
      {withScores && scores}
      <Fit block class="notes">
        <p class="caption">{caption}</p>
        {isPlaying(view) && hasOpened && <p class="soft">{notes(shown, view)}</p>}
        {withScores && <AudienceTally {...room} />}
      </Fit>
      <FlyingReactions {...room} />
    </div>
  );
}

/** What comes next, and who is waited for unless the phone's own prompt says so. */
function notes(connection: Connection, view: SeatView): string {
  const playsApart = phoneModeOf(view).ownRound(view) !== view;
  const hasOwnPrompt =
    playsApart || view.you.status !== "seated" || (isMyMove(view) && view.waiting.length > 1);
  const waiting =
    hasOwnPrompt && isBeforeReveal(view) && !view.paused && !view.needed
      ? phoneModeOf(view).waitingLine({ connection, view })
      : "";
  const nextGiver = view.next_giver && t("turn.nextGiver", { name: nameOf(view, view.next_giver) });
  const lines = [waiting, nextLine(view), nextGiver ?? "", joiningLine(view)];
  return [...new Set(lines)].filter(Boolean).join(" · ").replace(". · ", ". ");
}

/** The scores as running text, best first, where there is no room for a row each. */
function ScoreStrip({ view }: { view: View }): JSX.Element {
  const shown = listed(view).slice(0, modeOf(view).mostLeaders);
  const shared = phoneModeOf(view).sharedScore(view);
  const lit = modeOf(view).litRows(view);
  const named = shown.map(({ name }) => name).join("").length <= MOST_LETTERS;
  return (
    <Fit block class={named ? "score-strip" : "score-strip pawns-only"}>
      {!shared && modeOf(view).aboveScores(view, NOT_COUNTING)}
      <ol aria-label={t("scores")}>
        {shared && <li>{shared}</li>}
        {shown.map((player) => (
          <li
            key={player.id}
            class={`${player.connected ? "" : "soft"} ${lit.includes(player.id) ? "active" : ""}`}
          >
            <PawnIcon player={player} />{" "}
            <bdi class={named ? "name" : "name unseen"}>{player.name}</bdi>{" "}
            {player.id === view.giver && <small class="tags">{t("tag.giver")} </small>}
            {!player.connected && <small class="tags">{t("tag.away")} </small>}
            {!shared && isPlaceShown(view, player.id) && <b class="score">{player.score}</b>}
          </li>
        ))}
      </ol>
    </Fit>
  );
}

/** Runs the announcer, which speaks only if the phone's owner has turned the voice on. */
function useCaption(connection: Connection): string {
  const aloud = preferences.voice;
  const announcer = useMemo(() => new Announcer(connection, aloud), [connection]);
  useEffect(() => () => announcer.close(), [announcer]);
  useEffect(() => announcer.setAloud(aloud), [announcer, aloud]);
  useSignal(announcer);
  return announcer.caption;
}

export function useLaptopLayout(): boolean {
  const [, redraw] = useState<Event>();
  useEffect(() => {
    LAPTOP.addEventListener("change", redraw);
    return () => LAPTOP.removeEventListener("change", redraw);
  }, []);
  return LAPTOP.matches;
}
