/** Teams on a phone: the usual screens, with the round of its own team laid over the view. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Columns } from "../../../common_ui/modes/teams/Columns";
import { Scoreboard } from "../../../common_ui/show/Scoreboard";
import { t } from "../../../common_ui/strings/i18n";
import { isGuessing, isOnlooker, phonesAreTheTv } from "../../../common_ui/view/view";
import { PawnsSoFar } from "../../board/PawnsSoFar";
import { Cues, EditCueButton } from "../../cue/Cues";
import { WriteInButton } from "../../cue/WriteIn";
import { Result } from "../../reveal/Result";
import { type MomentProps, outcomesOf, Reveal } from "../../reveal/Reveal";
import { useLaptopLayout } from "../../room/FarAway";
import { hasReactions, Reactions } from "../../room/Reactions";
import { type PhoneProps, Screen } from "../../room/Screen";
import { Giver } from "../../round/Giver";
import { Guess } from "../../round/Guess";
import { HandOver } from "../../round/Interludes";
import { watchingLine } from "../../round/Watch";
import { TakeSeat } from "../../seats/SeatButtons";
import { isGiver, type SeatProps, type SeatView } from "../../seats/seat";
import type { Seats } from "../../seats/seats";
import { phoneModeOf } from "..";
import { isBenched, teamsRound } from "./ownRound";
import { TeamCard } from "./TeamCard";

export function TeamRound(given: PhoneProps): JSX.Element {
  const { seats } = given;
  const seat = seatInUse(given);
  const view = useMemo(() => teamsRound(seat.view), [seat.view]);
  const props = { ...given, connection: seat.connection, view };
  const next = seats.toPassTo;
  if (holdsRivals(seats) && !seats.inOwnersHands && view.phase !== "reveal") {
    const neutral = {
      ...given,
      view: { ...given.view, you: { ...given.view.you, team: undefined } },
    };
    return next ? <HandOver {...neutral} to={next} /> : <Waiting {...neutral} />;
  }
  // Among teammates only the target is a secret, so the placer need not ask for the phone.
  if (next?.view && isGiver(next.view)) return <HandOver {...props} to={next} />;
  if (view.phase === "reveal") return <Reveal {...props} Show={WholeShow} />;
  if (isGiver(view) && view.you.target) return <Giver {...props} />;
  const hasNothingToDo = view.you.team?.ready && !isGuessing(view);
  return mayPoint(view) && !hasNothingToDo ? <Guess {...props} /> : <Waiting {...props} />;
}

/** The hub parts those who share a phone only if there could be no two teams otherwise. */
const holdsRivals = ({ joined }: Seats): boolean =>
  new Set(joined.map(({ view }) => view?.you.team?.id).filter(Boolean)).size > 1;

const mayPoint = (view: SeatView): boolean => !!view.you.team && !isGiver(view) && !isBenched(view);

/** A shared phone has one cursor. It is the placer's if they are here, so it can place the pawn too. */
function seatInUse({ seats, connection, view }: PhoneProps): SeatProps {
  if (seats.inOwnersHands) return { connection, view };
  const pointers = seats.joined.filter((seat) => seat.view && mayPoint(seat.view));
  const seat = pointers.find(({ view }) => view?.you.id === view?.you.team?.placer) ?? pointers[0];
  return seat?.view ? { connection: seat.connection, view: seat.view } : { connection, view };
}

/** For a team that has done its part, and for whoever has no part in this round. */
function Waiting(props: PhoneProps): JSX.Element {
  const { view } = props;
  const waiting = phoneModeOf(view).waitingLine(props);
  const line = isOnlooker(view.you) ? watchingLine(props) : waiting;
  return (
    <Screen
      class="team-waits"
      prompt={isBenched(view) ? t("myTeam.benched") : line}
      steady={view.cues.length > 0}
      buttons={hasReactions(view) && <Reactions {...props} />}
    >
      {view.cues.length ? (
        <>
          <Cues view={view}>
            <EditCueButton {...props} />
          </Cues>
          <PawnsSoFar {...props} framed={null} />
        </>
      ) : (
        <div class="centred">
          <TeamCard {...props} />
          {!view.you.team && !phonesAreTheTv(view) && <Scoreboard {...props} />}
          <p class="soft">{t(isBenched(view) ? "myTeam.benched.why" : "myTeam.secret")}</p>
          <TakeSeat {...props} />
        </div>
      )}
    </Screen>
  );
}

/** The reveal where the phone stands in for the TV. The scores come under the teams' cues. */
function WholeShow(props: MomentProps): JSX.Element {
  const { connection, view, board, times, now } = props;
  const outcomes = outcomesOf(props);
  const laptop = useLaptopLayout();
  return (
    <div class="team-show" style={{ "--count": view.teams.length }}>
      {outcomes.length > 0 && <Result {...props} outcomes={outcomes} asRow />}
      <Columns connection={connection} view={view} board={board} stacked={!laptop} />
      <EditCueButton {...props} />
      {now >= times.scores && <WriteInButton {...props} />}
      {now >= times.scores && (
        <div class="panel">
          <Scoreboard connection={connection} view={view} />
        </div>
      )}
    </div>
  );
}
