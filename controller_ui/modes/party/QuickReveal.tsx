/**
 * A reveal that goes on by itself after a few seconds. With a TV in sight it has only the owner's
 * result. Where the phone stands in for the TV, the picture stays up and the result joins it.
 */

import type { ComponentChildren, JSX } from "preact";
import { PawnIcon } from "../../../common_ui/board/Pawn";
import { modeOf } from "../../../common_ui/modes";
import { actOf } from "../../../common_ui/modes/party/acts";
import { Fit } from "../../../common_ui/pieces/Fit";
import { CloseUp } from "../../../common_ui/show/CloseUp";
import { isPlaceShown, listed } from "../../../common_ui/show/ranking";
import { revealTimes } from "../../../common_ui/show/timeline";
import { t } from "../../../common_ui/strings/i18n";
import { useBeats } from "../../../common_ui/view/time";
import { nameOf, phonesAreTheTv, type View } from "../../../common_ui/view/view";
import { answerInWords, RoundInWords } from "../../board/inWords";
import { Cues } from "../../cue/Cues";
import { Say } from "../../readToMe/narrator";
import { type Outcome, outcomeOf } from "../../reveal/outcome";
import { Heart, Result } from "../../reveal/Result";
import { CuesAndColour, Suspense } from "../../reveal/Reveal";
import { Reactions } from "../../room/Reactions";
import { type PhoneProps, Screen } from "../../room/Screen";
import "./QuickReveal.css";

interface Props extends PhoneProps {
  /** The prompt, once the drumroll is over. With no colour to announce, it is there at once. */
  line: string;
  /** What the TV shows. */
  children: ComponentChildren;
  /** When this guest's result may be shown. By default it is when the best pawns score. */
  resultAt?: (id: string) => number | undefined;
  /** It replaces the usual headline of a guest who placed a pawn. */
  headline?: (outcome: Outcome) => string;
}

export function QuickReveal(props: Props): JSX.Element {
  const { seats, connection, view, board, line, children, resultAt, headline } = props;
  const { landed, best, ranks } = revealTimes(view);
  const dueFor = (id: string): number => resultAt?.(id) ?? best;
  const now = useBeats(connection, [landed, ranks, ...seats.ids.map(dueFor)]);
  const outcomes = seats.ids
    .map((id) => (now >= dueFor(id) ? outcomeOf(view, id) : null))
    .filter((outcome) => outcome !== null)
    .map((one) => (headline && one.pawns.length ? { ...one, headline: headline(one) } : one));
  const standsIn = phonesAreTheTv(view);
  const hasLanded = now >= landed;
  const result = outcomes.length > 0 && <Result {...props} outcomes={outcomes} asRow={standsIn} />;
  const heading = hasLanded ? <CuesAndColour {...props} /> : <Cues view={view} />;
  return (
    <Screen
      class={`reveal quick ${standsIn ? "stands-in" : ""} ${now < ranks ? "uncounted" : ""}`}
      prompt={hasLanded || !view.target ? line : t("reveal.drumroll")}
      // A reveal this short has time only for the result, and then the colour.
      spoken=""
      colour={hasLanded ? board.cells[view.target ?? ""] : null}
      steady
      buttons={
        <>
          <Reactions {...props} />
          {!seats.shared && <Heart {...props} small={standsIn} />}
        </>
      }
    >
      {standsIn ? (
        <>
          {heading}
          {children}
          <div class="own-result">{result}</div>
        </>
      ) : result ? (
        <>
          {heading}
          {result}
        </>
      ) : (
        <Suspense {...props} landed={hasLanded} />
      )}
      {now >= ranks && <RoundInWords view={view} board={board} own={seats.ids} />}
      <Say text={now >= ranks && answerInWords(view, board)} />
    </Screen>
  );
}

/** The reveal of a round that has a right answer. */
export function TargetReveal(props: PhoneProps): JSX.Element {
  const { connection, view, board } = props;
  const { best, scores, ranks } = revealTimes(view);
  const now = useBeats(connection, [best, scores, ranks]);
  const [mode, cell] = [modeOf(view), view.target ?? ""];
  const answer = view.giver
    ? t("reveal.answer", { name: nameOf(view, view.giver), cell })
    : [actOf(view).source(view), `${t("act.answer")} ${cell}.`].filter(Boolean).join(" · ");
  const verdict = now >= best && mode.verdict(view);
  const fromTv = [
    verdict && `${verdict.cheer} ${verdict.who}`,
    now >= scores && mode.earnedLine(view),
  ];
  const line = (phonesAreTheTv(view) && fromTv.filter(Boolean).join(" · ")) || answer;
  return (
    <QuickReveal {...props} line={line}>
      <div class="stage" aria-hidden="true">
        <CloseUp connection={connection} view={view} board={board} />
      </div>
      <Fit block class="totals">
        {now >= ranks && <Totals view={view} />}
      </Fit>
    </QuickReveal>
  );
}

/** The scoreboard as running text, since a reveal this short leaves no time to scroll. */
function Totals({ view }: { view: View }): JSX.Element {
  return (
    <ol aria-label={t("scores")}>
      {listed(view).map((player) => (
        <li key={player.id}>
          <PawnIcon player={player} plain />
          <span class="unseen">{player.name}</span>{" "}
          {isPlaceShown(view, player.id) && <b>{player.score}</b>}
          {!!player.gained && ` (+${player.gained})`}
        </li>
      ))}
    </ol>
  );
}
