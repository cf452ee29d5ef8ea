/** The screen of everyone but the giver. They can choose a cell early, and place it in turn. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ConfirmButton } from "../../common_ui/controls/ConfirmButton";
import { Button } from "../../common_ui/controls/controls";
import { useTyping } from "../../common_ui/hub/typing";
import { t } from "../../common_ui/strings/i18n";
import { can, findPlayer, isGuessing, nameOf, phonesAreTheTv } from "../../common_ui/view/view";
import { useAim, useFinger } from "../board/finger";
import { Nudges, Picker } from "../board/Picker";
import { OthersAims, PlacedPawns } from "../board/views";
import { Cues, cueSheet, EditCueButton } from "../cue/Cues";
import { phoneModeOf } from "../modes";
import { Reactions, useStillReacting } from "../room/Reactions";
import { type PhoneProps, Screen } from "../room/Screen";
import { TakeSeat } from "../seats/SeatButtons";
import { useRoundState } from "./roundState";
import "./Guess.css";

export function Guess(props: PhoneProps): JSX.Element {
  const { seats, connection, view, board } = props;
  const mode = phoneModeOf(view);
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
  const aiming = mode.sendsAims(view, seats.inOwnersHands);
  const occasion = aiming ? `${view.step} ${seats.shown?.entries}` : null;
  useAim(connection, occasion, finger, cell && mode.aimFor(view, cell));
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
      prompt={typing ? t("wait.typing", { name: nameOf(view, view.giver) }) : prompt(props)}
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
        note={isBlocked ? mode.whyBlocked(view, cell) : undefined}
      >
        <PlacedPawns view={view} extra={own} />
        <OthersAims connection={connection} view={view} finger={finger} />
      </Picker>
    </Screen>
  );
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

function prompt(props: PhoneProps): string {
  const { view } = props;
  const { id, status, hidden_guess: hidden } = view.you;
  if (can(view, "audience_guess")) {
    return hidden ? t("audience.placed", { cell: hidden }) : t("audience.prompt");
  }
  if (status === "waiting") return t(`guess.next.${view.joins_at}`);
  if (!can(view, "guess")) return phoneModeOf(view).promptOutOfTurn(props);
  return view.clashed.includes(id) ? t("guess.clash") : phoneModeOf(view).promptInTurn(view);
}
