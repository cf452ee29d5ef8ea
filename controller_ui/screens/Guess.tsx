/**
 * The screen of everyone but the giver. They can choose a cell early, and place it on their turn.
 */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Outline } from "../../common_ui/board/Board";
import { moveTo } from "../../common_ui/board/geometry";
import { Pawns } from "../../common_ui/board/Pawn";
import { Button, ConfirmButton } from "../../common_ui/controls";
import { t } from "../../common_ui/i18n";
import { can, nameOf, waitingLine } from "../../common_ui/view";
import { useAim } from "../board/aim";
import { useFinger } from "../board/finger";
import { Nudges, Picker } from "../board/Picker";
import type { PhoneProps } from "../props";
import { useRoundState } from "../roundState";
import { Cues, Screen } from "../Screen";
import type { SeatView } from "../seat";
import { FixCueButton } from "./FixCue";
import { TakeSeat } from "./TakeSeat";

export function Guess(props: PhoneProps): JSX.Element {
  const { seats, connection, view, board } = props;
  // On a shared phone, the cell that a player chose must not be shown to whoever holds it next.
  const [cell, choose] = useRoundState<string | null>(
    seats.inOwnersHands ? "cell" : "browsing",
    view,
    null,
  );
  const { id, status, hidden_guess: hidden } = view.you;
  const seated = status === "seated";
  const myTurn = can(view, "guess");
  const inAudience = can(view, "audience_guess");
  const occupant = view.pawns.find((pawn) => pawn.cell === cell);
  const allowed = inAudience ? cell !== hidden : myTurn && !occupant;
  const finger = useFinger(choose);
  useAim(connection, view.turn === id, finger, cell);

  const pawns = useMemo(() => {
    const own = hidden ? [{ player: id, cell: hidden, cue: 0, points: null, unsure: false }] : [];
    return <Pawns view={view} pawns={[...view.pawns, ...own]} />;
  }, [view, id, hidden]);
  const place = (): void => {
    const shown = finger.hovered ?? cell;
    if (shown) connection.act({ type: inAudience ? "audience_guess" : "guess", cell: shown });
  };
  return (
    <Screen
      prompt={prompt(view, inAudience)}
      yourMove={myTurn}
      steady
      buttons={
        <>
          <Nudges cell={cell} onChoose={choose} />
          {(seated || view.options.audience) && (
            <Button kind="main" disabled={!cell || !allowed || connection.busy} onClick={place}>
              {t(connection.busy ? "guess.sending" : "guess.place")}
            </Button>
          )}
        </>
      }
    >
      <Cues view={view}>
        <SideAction {...props} />
      </Cues>
      <Picker
        board={board}
        finger={finger}
        cell={cell}
        onChoose={choose}
        note={occupant && takenBy(view, occupant.player)}
      >
        {pawns}
        {view.options.far_away &&
          Object.entries(connection.aims).map(([player, aim]) => (
            <g key={player} transform={moveTo(aim)} data-aim={aim}>
              <Outline cells={1.4} class="considered" />
            </g>
          ))}
      </Picker>
    </Screen>
  );
}

/** The button beside the cues. There is room for only one. */
function SideAction(props: PhoneProps): JSX.Element | null {
  const { seats, connection, view } = props;
  if (can(view, "take_seat")) return <TakeSeat connection={connection} view={view} />;
  if (seats.whoCan("fix_cue") && !can(view, "guess")) return <FixCueButton {...props} />;
  if (!can(view, "object")) return null;
  return (
    <span class="object">
      <ConfirmButton onClick={() => connection.act({ type: "object" })}>
        {t("objection.raise")}
      </ConfirmButton>
    </span>
  );
}

function takenBy(view: SeatView, player: string): string {
  return player === view.you.id ? t("guess.own") : t("guess.taken", { name: nameOf(view, player) });
}

function prompt(view: SeatView, inAudience: boolean): string {
  const { id, status, hidden_guess: hidden } = view.you;
  if (inAudience) return hidden ? t("audience.placed", { cell: hidden }) : t("audience.prompt");
  if (status === "waiting") return t(view.next_giver ? "guess.nextRound" : "guess.nextGame");
  if (can(view, "guess")) {
    if (view.clashed.includes(id)) return t("guess.clash");
    return t(view.phase === "guess1" ? "guess.first" : "guess.second");
  }
  const upNext = view.turn && view.queue[1] === id;
  return upNext ? t("guess.upNext", { name: nameOf(view, view.turn) }) : waitingLine(view);
}
