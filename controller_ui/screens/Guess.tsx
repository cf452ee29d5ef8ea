/**
 * The screen of everyone but the giver. They can choose a cell early, and place it on their turn.
 */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Button, ConfirmButton } from "../../common_ui/controls/controls";
import type { Connection } from "../../common_ui/hub/connection";
import { useTyping } from "../../common_ui/hub/typing";
import { t } from "../../common_ui/strings/i18n";
import { can, findPlayer, isGuessing, nameOf, phonesAreTheTv } from "../../common_ui/view/view";
import { useAim } from "../board/aim";
import { useFinger } from "../board/finger";
import { OthersAims } from "../board/OthersAims";
import { Nudges, Picker } from "../board/Picker";
import { PlacedPawns } from "../board/views";
import type { PhoneProps } from "../props";
import { Reactions, useStillReacting } from "../Reactions";
import { useRoundState } from "../roundState";
import { Cues, Screen } from "../Screen";
import type { SeatView } from "../seat";
import { waitingNow } from "../waiting";
import { cueSheet, EditCueButton } from "./EditCueButton";
import { TakeSeat } from "./TakeSeat";

export function Guess(props: PhoneProps): JSX.Element {
  const { seats, connection, view, board } = props;
  // On a shared phone, the cell that a player chose must not be shown to whoever holds it next.
  const [cell, choose] = useRoundState<string | null>(
    seats.inOwnersHands ? "cell" : "browsing",
    view,
    null,
  );
  const { id, status, hidden_guess: hidden, blocked } = view.you;
  const myTurn = can(view, "guess");
  const inAudience = can(view, "audience_guess");
  const isBlocked = !!cell && blocked.includes(cell);
  const allowed = inAudience ? cell !== hidden : myTurn && !isBlocked;
  const finger = useFinger(choose);
  const aiming = sendsAims(view) && (view.mode === "together" || seats.inOwnersHands);
  // In Together the cursor is usually still on the first pawn, and that is no opinion on the second.
  const aim = isBlocked && view.mode === "together" ? null : cell;
  useAim(connection, aiming ? `${view.step} ${seats.shown?.entries}` : null, finger, aim);
  const cueIsDue = view.phase === "cue1" || view.phase === "cue2";
  const typing = useTyping(connection) && cueIsDue && phonesAreTheTv(view);
  const reacting = useStillReacting(connection);

  const own = useMemo(
    () => (hidden ? [{ player: id, cell: hidden, cue: 0, points: null, unsure: false }] : []),
    [id, hidden],
  );
  const place = (): void => {
    const shown = finger.hovered ?? cell;
    if (shown) connection.act({ type: inAudience ? "audience_guess" : "guess", cell: shown });
  };
  // The reactions and the pawn's buttons take turns in one row, so that the board keeps its place.
  const placing = myTurn || (inAudience && (!hidden || cell !== hidden));
  const buttons =
    placing || !view.options.reactions ? (
      <>
        <Nudges cell={cell} onChoose={choose} />
        {(status === "seated" || view.options.audience) && (
          <Button
            kind="main"
            disabled={!cell || !allowed || connection.busy || reacting}
            onClick={place}
          >
            {t(connection.busy ? "guess.sending" : "guess.place")}
          </Button>
        )}
      </>
    ) : (
      <Reactions connection={connection} view={view} />
    );
  const mover = view.turn ?? (isGuessing(view) ? null : view.giver);
  return (
    <Screen
      class="guessing"
      prompt={
        typing ? t("wait.typing", { name: nameOf(view, view.giver) }) : prompt(connection, view)
      }
      who={mover && !view.objection ? findPlayer(view, mover) : undefined}
      yourMove={myTurn}
      steady
      buttons={buttons}
    >
      <Cues view={view}>
        <SideAction {...props} />
      </Cues>
      <Picker
        board={board}
        finger={finger}
        cell={cell}
        onChoose={choose}
        thinker={view.cues.length ? undefined : findPlayer(view, view.giver)}
        note={isBlocked ? takenBy(view, cell) : undefined}
      >
        <PlacedPawns view={view} extra={own} />
        {(view.mode === "together" || phonesAreTheTv(view)) && (
          <OthersAims connection={connection} view={view} finger={finger} />
        )}
      </Picker>
    </Screen>
  );
}

/** In Together every guesser's cursor is shown. In a crowd, the aim is the guess if time runs out. */
function sendsAims(view: SeatView): boolean {
  if (view.mode === "together") return isGuessing(view) && view.you.status === "seated";
  return view.mode === "crowd" ? can(view, "guess") : view.turn === view.you.id;
}

/** The button beside the cues. There is room for only one. */
function SideAction(props: PhoneProps): JSX.Element | null {
  const { connection, view } = props;
  if (can(view, "take_seat")) return <TakeSeat connection={connection} view={view} />;
  if (cueSheet(props) && !can(view, "guess")) return <EditCueButton {...props} />;
  if (!can(view, "object")) return null;
  return (
    <span class="object">
      <ConfirmButton onClick={() => connection.act({ type: "object" })}>
        {t("objection.raise")}
      </ConfirmButton>
    </span>
  );
}

function takenBy(view: SeatView, cell: string): string {
  const there = view.pawns.filter((pawn) => pawn.cell === cell).map(({ player }) => player);
  if (view.mode === "together") return t("guess.ours");
  if (!there.length || there.includes(view.you.id)) return t("guess.own");
  return t("guess.taken", { name: nameOf(view, there[0]) });
}

function prompt(connection: Connection, view: SeatView): string {
  const { id, status, hidden_guess: hidden } = view.you;
  const second = view.phase === "guess2";
  if (can(view, "audience_guess")) {
    return hidden ? t("audience.placed", { cell: hidden }) : t("audience.prompt");
  }
  if (status === "waiting") return t(`guess.next.${view.joins_at}`);
  if (can(view, "guess")) {
    if (view.clashed.includes(id)) return t("guess.clash");
    if (view.mode === "crowd") return t(second ? "guess.crowd.second" : "guess.crowd");
    if (view.mode === "together" && view.players.length > 2) return t("guess.together");
    return t(second ? "guess.second" : "guess.first");
  }
  if (view.mode === "crowd" && hidden && !view.objection) {
    return t("guess.crowd.placed", { count: connection.waiting });
  }
  const placer = findPlayer(view, view.turn);
  if (view.mode === "together" && placer.bot && status === "seated") {
    return t("guess.forComputer", { name: placer.name });
  }
  const upNext = view.turn && view.queue[1] === id;
  return upNext
    ? t("guess.upNext", { name: nameOf(view, view.turn) })
    : waitingNow(connection, view);
}
