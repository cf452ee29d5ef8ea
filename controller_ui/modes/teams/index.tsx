/** What Teams changes in the screens that all modes share. `TeamRound` chooses among them. */

import type { JSX } from "preact";
import { Aims } from "../../../common_ui/board/Aims";
import type { RoomProps } from "../../../common_ui/hub/connection";
import { podiumTimes } from "../../../common_ui/modes/teams/beats";
import { Mascot } from "../../../common_ui/modes/teams/Mascot";
import {
  isReady,
  teamName,
  teamNames,
  teamOf,
  winningTeams,
} from "../../../common_ui/modes/teams/teams";
import type { PawnView, PlayerView, RoundView } from "../../../common_ui/protocol";
import type { EndingTimes } from "../../../common_ui/show/timeline";
import { t } from "../../../common_ui/strings/i18n";
import { isBeforeReveal, isGuessing, nameOf, type View } from "../../../common_ui/view/view";
import type { SeatProps, SeatView } from "../../seats/seat";
import { ClassicPhone, type Entrance, type GivenCues } from "../classic";
import { teamsRound } from "./ownRound";
import { TeamStrip } from "./TeamStrip";

/** More names than this would not fit in a prompt. */
const MOST_NAMED = 2;

export class TeamsPhone extends ClassicPhone {
  override ownRound(view: SeatView): SeatView {
    return teamsRound(view);
  }

  override canBeOverheard(view: View): boolean {
    return isBeforeReveal(view);
  }

  override cuesHeard(view: View): GivenCues[] {
    if (isBeforeReveal(view)) return view.you?.team ? [view.you.team] : [];
    return view.teams.map(({ id, giver, cues }) => ({ giver, cues, address: { team: id } }));
  }

  override sideIcon(view: View, player: PlayerView): JSX.Element {
    const team = teamOf(view, player.id);
    return team ? <Mascot team={team.id} /> : super.sideIcon(view, player);
  }

  override sideName(view: View, player: PlayerView): string {
    const team = teamOf(view, player.id);
    return team ? teamName(team.id) : player.name;
  }

  /** A latecomer, or somebody who was moved, must be able to see which team is theirs. */
  override rankInHeader({ you }: View): string {
    return you?.team ? teamName(you.team.id) : "";
  }

  override scoreStrip(view: View): JSX.Element {
    return <TeamStrip view={view} />;
  }

  override skipCueLabel(): string {
    return t("myTeam.skip");
  }

  override spokenCueLabel(): string {
    return t("myTeam.whispered");
  }

  override insteadOfCues(view: View): JSX.Element {
    if (view.phase !== "reveal") return super.insteadOfCues(view);
    const count = view.teams.filter(({ cues }) => cues.length).length;
    return (
      <span class="no-cue">{view.you?.team ? t("teams.noCue") : t("teams.reveal", { count })}</span>
    );
  }

  /** The view has a giver only where a team's own round has been laid over it. */
  override waitingLine(props: RoomProps): string {
    const { view } = props;
    const team = view.giver && view.you?.team;
    if (!team) return super.waitingLine(props);
    if (isGuessing(view)) return t("myTeam.choosing", { name: nameOf(view, view.turn) });
    const waiting = view.awaiting_approval?.cues ? super.waitingLine(props) : "";
    if (!team.ready) {
      return (
        waiting ||
        t(view.cues.length ? "wait.cue2" : "wait.cue1", { name: nameOf(view, view.giver) })
      );
    }
    const part = !view.cues.length
      ? "myTeam.noCue"
      : view.pawns.length
        ? "myTeam.placed"
        : "myTeam.noPawn";
    return `${t(part)} ${waiting || othersLine(props)}`;
  }

  override promptInTurn(): string {
    return t("myTeam.place");
  }

  override promptOutOfTurn(props: SeatProps): string {
    const { view } = props;
    return view.turn === view.you.id ? t("myTeam.place.soon") : this.promptForAnybody(props);
  }

  override promptForAnybody(props: SeatProps): string {
    const { view } = props;
    return isGuessing(view)
      ? t("myTeam.point", { name: nameOf(view, view.turn) })
      : this.waitingLine(props);
  }

  override whyBlocked(): string {
    return t("guess.ours");
  }

  override sendsAims(view: SeatView): boolean {
    return isGuessing(view);
  }

  override aimsForGuesser(props: RoomProps): JSX.Element {
    return <Aims {...props} />;
  }

  override pawnsOf(view: View, id: string): PawnView[] {
    return teamOf(view, id)?.pawns ?? [];
  }

  override giversHeadline(): string {
    return "";
  }

  override standingLine(view: View, player: PlayerView): string {
    return `${this.sideName(view, player)}: ${super.standingLine(view, player)}`;
  }

  override placings(view: View, times: EndingTimes): Entrance[] {
    return podiumTimes(view, times).map(({ team, at }) => ({ player: team.players[0] ?? "", at }));
  }

  override drumrollLine(): string {
    return t("myTeam.winnerIs");
  }

  override ownWinLine(view: View): string {
    return t(winningTeams(view).length > 1 ? "myTeam.sharesWin" : "myTeam.wins");
  }

  override giverInRecap(view: View, round: RoundView): string {
    const giver = super.giverInRecap(view, round);
    return round.team ? `${teamName(round.team)} · ${giver}` : giver;
  }
}

function othersLine({ view }: RoomProps): string {
  const busy = view.teams.filter((team) => !isReady(view, team));
  if (busy.length > MOST_NAMED) return t("myTeam.waitFor.count", { count: busy.length });
  return busy.length ? t("myTeam.waitFor", { teams: teamNames(busy) }) : "";
}
