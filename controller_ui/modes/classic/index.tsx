/** What the phone draws and says in Classic. Another mode overrides whatever differs in it. */

import type { JSX } from "preact";
import { Outline } from "../../../common_ui/board/Board";
import { moveTo } from "../../../common_ui/board/geometry";
import { PawnIcon, Pawns } from "../../../common_ui/board/Pawn";
import type { RoomProps } from "../../../common_ui/hub/connection";
import type {
  Board,
  CueView,
  PawnView,
  PlayerView,
  RoundView,
  WriteCueAction,
} from "../../../common_ui/protocol";
import { isPlaceShown, placeOf, placesClimbed, scoreBefore } from "../../../common_ui/show/ranking";
import type { EndingTimes } from "../../../common_ui/show/timeline";
import { ordinal, t } from "../../../common_ui/strings/i18n";
import { onTarget } from "../../../common_ui/view/pawns";
import { nameOf, phonesAreTheTv, type View } from "../../../common_ui/view/view";
import { clockedRoundLine, waitingLine } from "../../../common_ui/view/wording";
import type { SeatProps, SeatView } from "../../seats/seat";

export type Entrance = Pick<EndingTimes["entrances"][number], "player" | "at">;

/** One giver's cues, and the fields by which the hub tells them from another's in the same round. */
export interface GivenCues {
  giver: string | null;
  cues: CueView[];
  address?: Pick<WriteCueAction, "team">;
}

export class ClassicPhone {
  /** The view with the round that this guest plays, where there are several at once. */
  ownRound(view: SeatView): SeatView {
    return view;
  }

  /** Whether this guest's cues and pawns are kept from others, who must not hear them read out. */
  canBeOverheard(_view: View): boolean {
    return false;
  }

  /** The round's cues as far as this guest knows them, by giver. */
  cuesHeard({ giver, cues }: View): GivenCues[] {
    return [{ giver, cues }];
  }

  /** The picture and the name under which this player's points are scored. */
  sideIcon(_view: View, player: PlayerView): JSX.Element {
    return <PawnIcon player={player} />;
  }

  sideName(_view: View, player: PlayerView): string {
    return player.name;
  }

  /** Where the game has got to, for the header. */
  roundLabel(view: View): string {
    return clockedRoundLine(view) || t("round.short", { round: view.round, rounds: view.rounds });
  }

  showsCountdown(_view: View): boolean {
    return true;
  }

  /** It is empty where the TV lists everybody. */
  rankInHeader(_view: View, _player: PlayerView): string {
    return "";
  }

  /** The score that takes the place of the players' own, in the strip that stands in for a TV. */
  sharedScore(_view: View): JSX.Element | null {
    return null;
  }

  /** The whole of that strip, if it is not a list of players. */
  scoreStrip(_view: View): JSX.Element | null {
    return null;
  }

  skipCueLabel(): string {
    return t("cue.skip");
  }

  spokenCueLabel(): string {
    return t("cue.said");
  }

  /** What a cue has to be about, for whoever writes or judges one. */
  cueTopic(_view: View): JSX.Element | null {
    return null;
  }

  /** The label of the button that upholds an objection. */
  withdrawCueLabel(): string {
    return t("objection.new");
  }

  /** What a shared phone must tell its giver, while it asks to be passed to somebody else. */
  reminderForGiver(_view: View): string {
    return "";
  }

  /** What stands in the cues' place while there is none. */
  insteadOfCues(_view: View): JSX.Element {
    return <span class="no-cue">{t("cue.none")}</span>;
  }

  /** A sentence that says who or what the round is waiting for. */
  waitingLine({ view }: RoomProps): string {
    return waitingLine(view);
  }

  /** The prompt of a guesser who may place a pawn. */
  promptInTurn(view: SeatView): string {
    return t(view.phase === "guess2" ? "guess.second" : "guess.first");
  }

  promptOutOfTurn(props: SeatProps): string {
    const { view } = props;
    const upNext = view.turn && view.queue[1] === view.you.id;
    return upNext ? t("guess.upNext", { name: nameOf(view, view.turn) }) : this.waitingLine(props);
  }

  /** The same on a shared phone, which any of its guests may be holding. */
  promptForAnybody(props: SeatProps): string {
    return this.waitingLine(props);
  }

  /** The note beside a cell on which this guesser's pawn may not go. */
  whyBlocked(view: SeatView, cell: string): string {
    const there = view.pawns.filter((pawn) => pawn.cell === cell).map(({ player }) => player);
    if (!there.length || there.includes(view.you.id)) return t("guess.own");
    return t("guess.taken", { name: nameOf(view, there[0]) });
  }

  /** Whether the hub is told which cell this guesser is considering. */
  sendsAims(view: SeatView, inOwnersHands: boolean): boolean {
    return inOwnersHands && view.turn === view.you.id;
  }

  /** The others' cursors on a guesser's board. They are dashed, to differ from the owner's. */
  aimsForGuesser({ connection, view }: RoomProps): JSX.Element | JSX.Element[] {
    if (!phonesAreTheTv(view)) return [];
    return Object.entries(connection.aims).map(([player, aim]) => (
      <g key={player} transform={moveTo(aim)} data-aim={aim}>
        <Outline cells={1.4} class="considered" />
      </g>
    ));
  }

  /** The round's pawns, and the `extra` ones that only this phone shows. */
  pawns(view: SeatView, extra: PawnView[], scored?: boolean): JSX.Element {
    return <Pawns view={view} pawns={[...view.pawns, ...extra]} scored={scored} />;
  }

  /** The pawns that a seated player's result shows. */
  pawnsOf(view: View, id: string): PawnView[] {
    return view.pawns.filter(({ player }) => player === id);
  }

  /** If it is empty, the giver gets the same headline as the guessers. */
  giversHeadline(view: View, gained: number): string {
    if (onTarget(view).length) return t("result.giver.bullseye");
    return t(gained ? "result.giver.good" : "result.giver.hard");
  }

  /** A player's score after a reveal, with their rank and its change. */
  standingLine(view: View, player: PlayerView): string {
    if (!isPlaceShown(view, player.id)) return t("result.unplaced", { count: player.score });
    // Until somebody has scored, all share the first place, and leaving it is no fall.
    const climbed = view.players.some(scoreBefore) ? placesClimbed(view, player) : 0;
    const key = climbed > 0 ? "result.up" : climbed < 0 ? "result.down" : "result.same";
    return t(key, { place: this.place(view, player), score: player.score });
  }

  /** When the ending tells each side's place. A side goes by any one of its players. */
  placings(_view: View, times: EndingTimes): Entrance[] {
    return times.entrances;
  }

  /** The ending's prompt, just before the result. */
  drumrollLine(_view: View): string {
    return t("over.winnerIs");
  }

  /** The ending's prompt on a winner's own phone. */
  ownWinLine(_view: View): string {
    return t("over.youWin");
  }

  /** Who gave a round's cues, in the recap. */
  giverInRecap(view: View, round: RoundView): string {
    return nameOf(view, round.giver);
  }

  /** A result that is no one player's. It stands above their own cards at the ending. */
  resultCard(_view: View, _board: Board): JSX.Element | null {
    return null;
  }

  /** What explains that result, above the standings. */
  underResult(_view: View): JSX.Element | null {
    return null;
  }

  protected place(view: View, player: PlayerView): string {
    return ordinal(placeOf(view, player.id));
  }
}
