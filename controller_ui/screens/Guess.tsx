/**
 * The screen of everyone but the giver. They can choose a cell early, and place it on their turn.
 */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Outline } from "../../common_ui/board/Board";
import { moveTo } from "../../common_ui/board/geometry";
import { Pawns } from "../../common_ui/board/Pawn";
import { Button, CarefulButton } from "../../common_ui/controls";
import { can, nameOf, waitingLine } from "../../common_ui/view";
import { t } from "../../common_ui/words";
import { useAim } from "../board/aim";
import { useFinger } from "../board/finger";
import { Nudges, Picker } from "../board/Picker";
import { useKept } from "../kept";
import type { Playing } from "../playing";
import { Cues, Screen } from "../Screen";
import type { PlayerView } from "../seat";
import { FixCueButton } from "./FixCue";
import { TakeSeat } from "./TakeSeat";

export function Guess(props: Playing): JSX.Element {
  const { seats, link, view, board } = props;
  // On a shared phone, the cell that a player chose must not be shown to whoever holds it next.
  const [cell, choose] = useKept<string | null>(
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
  useAim(link, view.turn === id, finger, cell);

  const pawns = useMemo(() => {
    const own = hidden ? [{ player: id, cell: hidden, cue: 0, points: null, unsure: false }] : [];
    return <Pawns view={view} pawns={[...view.pawns, ...own]} />;
  }, [view, id, hidden]);
  const place = (): void => {
    const shown = finger.passing ?? cell;
    if (shown) link.act({ type: inAudience ? "audience_guess" : "guess", cell: shown });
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
            <Button kind="main" disabled={!cell || !allowed || link.busy} onClick={place}>
              {t(link.busy ? "guess.sending" : "guess.place")}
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
        {view.options.far_away && link.aim && (
          <g transform={moveTo(link.aim.cell)} data-aim={link.aim.cell}>
            <Outline cells={1.4} class="considered" />
          </g>
        )}
      </Picker>
    </Screen>
  );
}

/** The button beside the cues. There is room for only one. */
function SideAction(props: Playing): JSX.Element | null {
  const { seats, link, view } = props;
  if (can(view, "take_seat")) return <TakeSeat link={link} view={view} />;
  if (seats.whoCan("fix_cue") && !can(view, "guess")) return <FixCueButton {...props} />;
  if (!can(view, "object")) return null;
  return (
    <span class="object">
      <CarefulButton onClick={() => link.act({ type: "object" })}>
        {t("objection.raise")}
      </CarefulButton>
    </span>
  );
}

function takenBy(view: PlayerView, player: string): string {
  return player === view.you.id ? t("guess.own") : t("guess.taken", { name: nameOf(view, player) });
}

function prompt(view: PlayerView, inAudience: boolean): string {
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
