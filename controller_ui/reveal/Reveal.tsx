/**
 * The reveal on a phone. It follows the TV's timeline, so it gives nothing away. Where the phones
 * stand in for the TV, it shows the close-up, the wild miss and the scores too.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Frame } from "../../common_ui/board/Board";
import { describe } from "../../common_ui/board/colours";
import { squareWidth } from "../../common_ui/board/geometry";
import { Mosaic } from "../../common_ui/board/Mosaic";
import { Button } from "../../common_ui/controls/controls";
import { modeOf } from "../../common_ui/modes";
import { Fit } from "../../common_ui/pieces/Fit";
import { CloseUp } from "../../common_ui/show/CloseUp";
import { Hearts } from "../../common_ui/show/Reactions";
import { AudienceTally, Scoreboard } from "../../common_ui/show/Scoreboard";
import { type RevealTimes, revealTimes } from "../../common_ui/show/timeline";
import { WildMiss } from "../../common_ui/show/WildMiss";
import { t } from "../../common_ui/strings/i18n";
import { isAloud } from "../../common_ui/view/cues";
import { useBeats } from "../../common_ui/view/time";
import { nameOf, phonesAreTheTv } from "../../common_ui/view/view";
import { goOnLabel, waitingLine } from "../../common_ui/view/wording";
import { answerInWords, RoundInWords } from "../board/inWords";
import { Description, Neighbourhood, Overview, PlacedPawns } from "../board/views";
import { Cues, cueSheet, EditCueButton, GiversPortrait } from "../cue/Cues";
import { WriteInButton } from "../cue/WriteIn";
import { Say } from "../readToMe/narrator";
import { Picture } from "../readToMe/pictures";
import { Reactions } from "../room/Reactions";
import { type PhoneProps, Screen, SkipShow } from "../room/Screen";
import { audiencePawns, type Outcome, oneOfEachSide, outcomeOf } from "./outcome";
import { Heart, Result } from "./Result";
import "./Reveal.css";

export interface MomentProps extends PhoneProps {
  times: RevealTimes;
  now: number;
}

interface Props extends PhoneProps {
  /** What the TV shows, if the mode lays that out in its own way. */
  Show?: (props: MomentProps) => JSX.Element;
}

export function Reveal(props: Props): JSX.Element {
  const { seats, connection, view, board, Show } = props;
  const times = revealTimes(view);
  const now = useBeats(connection, [
    times.landed,
    times.best,
    times.miss,
    times.scores,
    times.ranks,
    times.done,
  ]);
  const [onBoard, showBoard] = useState(false);
  const [landed, done] = [now >= times.landed, now >= times.done];
  const closer = seats.whoCan("next")?.connection;
  const target = view.target ?? "";

  const cheering =
    !Show && phonesAreTheTv(view) && now >= times.best && now < (times.miss ?? times.scores);
  const verdict = cheering && modeOf(view).verdict(view);
  const answer = verdict
    ? `${verdict.cheer} ${verdict.who}`
    : t(view.giver && !Show ? "reveal.answer" : "reveal.answer.shared", {
        name: nameOf(view, view.giver),
        cell: target,
      });
  const afterwards = closer ? t("reveal.yours") : waitingLine(view);
  const flip = (
    <Button key="flip" onClick={() => showBoard(!onBoard)}>
      {t(onBoard ? "reveal.result" : "reveal.board")}
    </Button>
  );
  const Moment = phonesAreTheTv(view) ? (Show ?? WholeShow) : OwnPart;
  return (
    <Screen
      class={Moment === WholeShow && !onBoard ? "reveal whole-show" : "reveal"}
      prompt={done ? afterwards : landed ? answer : t("reveal.drumroll")}
      spoken={landed && !done ? "" : undefined}
      how={done && !!closer && t("read.how.next")}
      yourMove={done && !!closer}
      colour={landed ? board.cells[target] : null}
      // A mode's own show may be longer than the screen.
      steady={Moment !== Show}
      // Skip is at the top and Next at the bottom, so that a double tap cannot press both.
      beside={done ? flip : <SkipShow seats={seats} />}
      buttons={
        <>
          <Reactions connection={connection} view={view} />
          {!seats.shared && <Heart connection={connection} view={view} />}
          {closer && (
            <Button kind="main" disabled={!done} onClick={() => closer.act({ type: "next" })}>
              <Picture of="arrow" />
              {goOnLabel(view)}
            </Button>
          )}
        </>
      }
    >
      <Say text={landed && answerInWords(view, board)} />
      {onBoard && done ? <ScoredBoard {...props} /> : <Moment {...props} times={times} now={now} />}
      {now >= times.ranks && <RoundInWords view={view} board={board} own={seats.ids} />}
    </Screen>
  );
}

/** With a TV in sight: suspense, then the colour and its cues, then the owner's result. */
function OwnPart(props: MomentProps): JSX.Element {
  const { times, now } = props;
  const outcomes = outcomesOf(props);
  if (outcomes.length) {
    return (
      <>
        <CuesAndColour {...props} />
        <Result {...props} outcomes={outcomes} />
      </>
    );
  }
  return <Suspense {...props} landed={now >= times.landed} />;
}

/** The cues, on a mosaic during the drumroll and then on the page's colour. */
export function Suspense(props: PhoneProps & { landed: boolean }): JSX.Element {
  const { view, board, landed } = props;
  const headline = landed ? colourAsHeadline(props) : "";
  return (
    <div class={landed ? "answer" : "answer suspense"}>
      {!landed && <Mosaic board={board} whole />}
      <div class="centred large-cues">
        <GiversPortrait view={view} />
        <Cues view={view} headline={headline} />
        {landed && !headline && view.target && <Description board={board} cell={view.target} />}
        <EditCueButton {...props} />
      </div>
    </div>
  );
}

function WholeShow(props: MomentProps): JSX.Element {
  const { connection, view, board, times, now } = props;
  const room = { connection, view };
  const outcomes = outcomesOf(props);
  const showsMiss = times.miss !== null && now >= times.miss;
  if (now >= times.scores) {
    return (
      <>
        <CuesAndColour {...props} />
        <div class="beside-scores">
          <Fit class="earned">{modeOf(view).earnedLine(view)}</Fit>
          {outcomes.length > 0 && <Result {...props} outcomes={outcomes} asRow />}
        </div>
        <div class="panel">
          <Scoreboard {...room} />
          <AudienceTally {...room} />
        </div>
      </>
    );
  }
  return (
    <>
      <div class="large-cues">
        <Cues view={view}>
          <EditCueButton {...props} />
          <Hearts view={view} />
        </Cues>
      </div>
      <div class="stage" aria-hidden={!showsMiss}>
        {showsMiss ? <WildMiss view={view} board={board} /> : <CloseUp {...room} board={board} />}
      </div>
    </>
  );
}

/** The results of this phone's guests. There are none until the TV has shown the new ranks. */
export function outcomesOf({ seats, view, times, now }: MomentProps): Outcome[] {
  if (now < times.ranks) return [];
  return oneOfEachSide(view, seats.ids)
    .map((id) => outcomeOf(view, id))
    .filter((outcome) => outcome !== null);
}

/** A round that was all said aloud has no words to show, so its colour's name leads. */
function colourAsHeadline({ view: { cues, target }, board }: PhoneProps): string {
  return target && cues.length && cues.every(isAloud) ? describe(board, target) : "";
}

export function CuesAndColour(props: PhoneProps): JSX.Element {
  const { view, board } = props;
  const headline = colourAsHeadline(props);
  return (
    <div class="said-before">
      <Cues view={view} headline={headline}>
        <EditCueButton {...props} />
        {!view.act && !cueSheet(props) && <WriteInButton {...props} />}
        {phonesAreTheTv(view) && <Hearts view={view} />}
        <b>{view.target}</b>
      </Cues>
      {view.target && !headline && <Description board={board} cell={view.target} />}
    </div>
  );
}

/** A close-up of the target and the whole board, each with the frame and the pawns' points. */
function ScoredBoard(props: PhoneProps): JSX.Element {
  const { seats, view, board } = props;
  const target = view.target ?? "";
  const marks = (
    <>
      <Frame target={target} rules={view.rules} />
      <PlacedPawns view={view} extra={audiencePawns(view, seats.ids)} scored />
    </>
  );
  return (
    <>
      <CuesAndColour {...props} />
      <div class="panel scored-board">
        <div class="panes">
          <div class="magnifier">
            <Neighbourhood
              board={board}
              centre={target}
              span={squareWidth(view.rules.points.length - 1) + 0.6}
            >
              {marks}
            </Neighbourhood>
          </div>
          <div class="overview">
            <Overview board={board}>{marks}</Overview>
          </div>
        </div>
      </div>
    </>
  );
}
