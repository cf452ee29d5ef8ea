/** The screen of everyone but the giver. They can choose a cell early, and place it in turn. */

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ConfirmButton } from "../../common_ui/controls/ConfirmButton";
import { Button } from "../../common_ui/controls/controls";
import { useTyping } from "../../common_ui/hub/typing";
import { t } from "../../common_ui/strings/i18n";
import {
  can,
  findPlayer,
  isGuessing,
  isOnlooker,
  nameOf,
  phonesAreTheTv,
} from "../../common_ui/view/view";
import { Nudges, Picker } from "../board/Picker";
import { OthersAims, PlacedPawns } from "../board/views";
import { Cues, cueSheet, EditCueButton } from "../cue/Cues";
import { phoneModeOf } from "../modes";
import { isAlone } from "../room/alone";
import { hasReactions, Reactions } from "../room/Reactions";
import { type PhoneProps, Screen } from "../room/Screen";
import { TakeSeat } from "../seats/SeatButtons";
import { type Cursor, useCursor } from "./cursor";
import { LockButton, LockedCell, useLockLine } from "./Lock";
import { choosers, SharedLock, sharedPrompt } from "./SharedLock";
import { watchingLine } from "./Watch";
import "./Guess.css";

/** A guess that covers the cells round the chosen one too. */
interface NetChoice {
  reach: number;
  /** The control for its size, which takes the place of the arrows. */
  chooser: JSX.Element;
  prompt: string;
  /** What the button that sends it says. */
  label: string;
}

interface GuessProps extends PhoneProps {
  net?: NetChoice;
  /** Further marks on the board. */
  children?: ComponentChildren;
}

export function Guess(props: GuessProps): JSX.Element {
  const { seats, connection, view, board, net, children } = props;
  const cursor = useCursor(props, net?.reach);
  const { cell, choose, finger } = cursor;
  const { id, hidden_guess: hidden, blocked } = view.you;
  const cueIsDue = view.phase === "cue1" || view.phase === "cue2";
  const typing = useTyping(connection, view.giver ?? undefined) && cueIsDue && phonesAreTheTv(view);
  const lockLine = useLockLine(props);
  const own = useMemo(
    () => (hidden ? [{ player: id, cell: hidden, cue: 0, points: null, unsure: false }] : []),
    [id, hidden],
  );
  const mover = view.turn ?? (isGuessing(view) ? null : view.giver);
  const aboutMover =
    mover && !view.objection && !lockLine && !isOnlooker(view.you) && seats.inOwnersHands;
  return (
    <Screen
      class="guessing"
      prompt={
        typing ? t("wait.typing", { name: nameOf(view, view.giver) }) : lockLine || prompt(props)
      }
      who={aboutMover ? findPlayer(view, mover) : undefined}
      yourMove={can(view, "guess")}
      steady
      buttons={<Buttons {...props} cursor={cursor} />}
    >
      <Cues view={view}>
        <SideAction {...props} />
      </Cues>
      <Picker
        board={board}
        finger={finger}
        cell={cell}
        onChoose={choose}
        reach={net?.reach}
        thinker={view.cues.length || !view.giver ? undefined : findPlayer(view, view.giver)}
        note={cell && blocked.includes(cell) ? phoneModeOf(view).whyBlocked(view, cell) : undefined}
      >
        {children}
        <PlacedPawns view={view} extra={own} />
        <LockedCell {...props} />
        <OthersAims connection={connection} view={view} finger={finger} />
      </Picker>
    </Screen>
  );
}

/** The reactions and the pawn's buttons take turns in one row, so that the board keeps its place. */
function Buttons(props: GuessProps & { cursor: Cursor }): JSX.Element {
  const { seats, connection, view, cursor, net } = props;
  const { cell, choose, finger } = cursor;
  const { hidden_guess: hidden, blocked } = view.you;
  const myTurn = can(view, "guess");
  const inAudience = seats.inOwnersHands && can(view, "audience_guess");
  const placing = myTurn || (inAudience && (!hidden || (!!cell && cell !== hidden)));
  const mayLock = seats.inOwnersHands ? can(view, "lock") : choosers(seats).length > 0;
  const locking = !placing && mayLock;
  const Lock = seats.inOwnersHands ? LockButton : SharedLock;
  const nudging = placing || !hasReactions(view);
  const allowed = placing && cell && (inAudience || !blocked.includes(cell));
  const place = (): void => {
    const shown = finger.hovered ?? cell;
    if (!shown) return;
    if (inAudience) connection.act({ type: "audience_guess", cell: shown });
    else connection.act({ type: "guess", cell: shown, net: net?.reach });
  };
  return (
    <>
      {nudging ? (
        (net?.chooser ?? <Nudges cell={cell} onChoose={choose} />)
      ) : (
        <Reactions {...props} />
      )}
      {locking && <Lock {...props} />}
      {nudging && !locking && (
        <Button kind="main" disabled={!allowed || connection.busy} onClick={place}>
          {connection.busy ? t("guess.sending") : (net?.label ?? t("guess.place"))}
        </Button>
      )}
    </>
  );
}

/** The button beside the cues. There is room for only one. */
function SideAction(props: PhoneProps): JSX.Element | null {
  const { connection, view } = props;
  if (can(view, "take_seat")) return <TakeSeat connection={connection} view={view} />;
  if (cueSheet(props) && !can(view, "guess")) return <EditCueButton {...props} />;
  if (!can(view, "object") || isAlone(view)) return null;
  return (
    <span class="object">
      <ConfirmButton onClick={() => connection.act({ type: "object" })}>
        {t("objection.raise")}
      </ConfirmButton>
    </span>
  );
}

function prompt(props: GuessProps): string {
  const { seats, view, net } = props;
  if (net) return net.prompt;
  if (!seats.inOwnersHands) return sharedPrompt(props);
  if (isOnlooker(view.you)) return watchingLine(props);
  const mode = phoneModeOf(view);
  if (!can(view, "guess")) return mode.promptOutOfTurn(props);
  return view.clashed.includes(view.you.id) ? t("guess.clash") : mode.promptInTurn(view);
}
