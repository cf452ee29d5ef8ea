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
import { PawnLog } from "../board/inWords";
import { Nudges, Picker } from "../board/Picker";
import { OthersAims, PlacedPawns } from "../board/views";
import { Cues, cueSheet, EditCueButton } from "../cue/Cues";
import { WriteInButton } from "../cue/WriteIn";
import { phoneModeOf } from "../modes";
import { asSentences, useReadingAloud } from "../readToMe/narrator";
import { Picture, PictureButton } from "../readToMe/pictures";
import { TwoTaps, useColourUnderFinger } from "../readToMe/TwoTaps";
import { isAlone } from "../room/alone";
import { hasReactions, Reactions } from "../room/Reactions";
import { type PhoneProps, Screen } from "../room/Screen";
import { TakeSeat } from "../seats/SeatButtons";
import { type Cursor, useCursor } from "./cursor";
import { heldBy, LockButton, LockedCell, useLockLine } from "./Lock";
import { useRoundState } from "./roundState";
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
  const aloud = useReadingAloud();
  const [wholeBoard, showWholeBoard] = useRoundState("wholeBoard", view, false);
  const inTwoTaps = aloud && !wholeBoard;
  // A colour is said out loud only for a pawn that the whole room is about to see.
  const softly = view.turn !== id || phoneModeOf(view).canBeOverheard(view);
  useColourUnderFinger(board, cell, aloud && wholeBoard, softly);
  const isDue = can(view, "guess") || (can(view, "audience_guess") && !hidden);
  const mover = view.turn ?? (isGuessing(view) ? null : view.giver);
  const aboutMover =
    mover && !view.objection && !lockLine && !isOnlooker(view.you) && seats.inOwnersHands;
  return (
    <Screen
      class="guessing"
      prompt={
        typing ? t("wait.typing", { name: nameOf(view, view.giver) }) : lockLine || prompt(props)
      }
      spoken={spokenPrompt(props, lockLine)}
      how={isDue && inTwoTaps && t(net ? "read.how.net" : "read.how.guess")}
      beside={
        <PictureButton
          of={wholeBoard ? "tiles" : "board"}
          label={t(wholeBoard ? "read.tiles" : "read.board")}
          onClick={() => showWholeBoard(!wholeBoard)}
        />
      }
      who={!aloud && aboutMover ? findPlayer(view, mover) : undefined}
      yourMove={can(view, "guess")}
      steady
      buttons={<Buttons {...props} cursor={cursor} inTwoTaps={inTwoTaps} />}
    >
      <Cues view={view}>
        <SideAction {...props} />
      </Cues>
      {inTwoTaps ? (
        <TwoTaps key={view.cues.length} {...props} cell={cell} onChoose={choose} softly={softly} />
      ) : (
        <Picker
          board={board}
          finger={finger}
          cell={cell}
          onChoose={choose}
          reach={net?.reach}
          thinker={view.cues.length || !view.giver ? undefined : findPlayer(view, view.giver)}
          note={
            cell && blocked.includes(cell) ? phoneModeOf(view).whyBlocked(view, cell) : undefined
          }
        >
          {children}
          <PlacedPawns view={view} extra={own} />
          <LockedCell {...props} />
          <OthersAims connection={connection} view={view} finger={finger} />
        </Picker>
      )}
      <PawnLog view={view} board={board} />
    </Screen>
  );
}

/** The reactions and the pawn's buttons take turns in one row, so that the board keeps its place. */
function Buttons(props: GuessProps & { cursor: Cursor; inTwoTaps: boolean }): JSX.Element {
  const { seats, connection, view, cursor, net, inTwoTaps } = props;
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
        (net?.chooser ?? (!inTwoTaps && <Nudges cell={cell} onChoose={choose} />))
      ) : (
        <Reactions {...props} />
      )}
      {locking && <Lock {...props} />}
      {nudging && !locking && (
        <Button kind="main" disabled={!allowed || connection.busy} onClick={place}>
          <Picture of="tick" />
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
  if (!can(view, "object") || isAlone(view)) {
    return can(view, "guess") ? null : <WriteInButton {...props} />;
  }
  return (
    <span class="object">
      <ConfirmButton onClick={() => connection.act({ type: "object" })}>
        {t("objection.raise")}
      </ConfirmButton>
    </span>
  );
}

/** A cell that is locked or guessed from the audience is its owner's secret, so it is left out. */
function spokenPrompt(props: GuessProps, lockLine: string): string {
  const { view } = props;
  if (lockLine) return t(heldBy(view) ? "read.locked" : "read.taken");
  if (isOnlooker(view.you) && view.you.hidden_guess) return t("read.guessed");
  return asSentences(prompt(props).split("·"));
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
