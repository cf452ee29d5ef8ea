/** Teams: a giver from each team describes the same colour, and the teams are what score. */

import type { JSX } from "preact";
import type { TeamView } from "../../protocol";
import type { EndingPlan, RevealPlan } from "../../show/pace";
import type { Count } from "../../show/ranking";
import { t } from "../../strings/i18n";
import { isGuessing, isLastRound, type RoomView, type View } from "../../view/view";
import {
  Classic,
  type ExamplePawn,
  type RuleTexts,
  type RuleTopic,
  type Slide,
  type Verdict,
} from "../classic";
import { pawnsOnCursors } from "../together";
import { planTeamsEnding, planTeamsReveal } from "./beats";
import { TeamsBook } from "./book";
import { TeamsCommentary } from "./commentary";
import { Mascot } from "./Mascot";
import { TeamsManagement } from "./management";
import { TeamsPoster } from "./poster";
import { ScoreRows } from "./ScoreRows";
import { isReady, teamName, teamNames, winningTeams } from "./teams";
import "./teams.css";

/** With more teams than this, a sentence does not name them. */
const MOST_NAMED = 3;
const EXAMPLE_TEAMS = ["foxes", "owls", "bees", "frogs"] as const;

export class Teams extends Classic {
  override readonly commentary = new TeamsCommentary();
  override readonly management = new TeamsManagement();
  override readonly poster = new TeamsPoster();
  override readonly book = new TeamsBook();
  override readonly colour = "#5fb4ff";
  override readonly examplePawns: ExamplePawn[] = [
    [0, "C16", 1],
    [0, "F17", 2],
  ];

  override revealPlan(view: RoomView): RevealPlan {
    return planTeamsReveal(view);
  }

  override endingPlan(view: RoomView): EndingPlan {
    return planTeamsEnding(view);
  }

  override cursorLabels(view: RoomView, aims: [string, string][]): JSX.Element[] {
    return pawnsOnCursors(view, aims);
  }

  override scoreRows(view: View, count: Count): JSX.Element {
    return <ScoreRows view={view} count={count} />;
  }

  override stageLine(view: RoomView): string | null {
    const isCueing = view.phase === "cue1" || view.phase === "cue2";
    if (!isCueing && !isGuessing(view)) return null;
    const due = view.teams.filter((team) => !isReady(view, team));
    if (due.length && due.length < view.teams.length && due.length <= MOST_NAMED) {
      return t(isCueing ? "teams.wait.cues" : "teams.wait.pawns", { teams: teamNames(due) });
    }
    if (!isCueing) return t("teams.wait.guess");
    return t(view.phase === "cue1" ? "teams.wait.cue1" : "teams.wait.cue2");
  }

  override comingLine(view: RoomView): string | null {
    if (isGuessing(view)) return null;
    return view.phase === "reveal" && isLastRound(view) ? t("turn.last") : "";
  }

  override unattendedLine(): string {
    return t("act.unattended");
  }

  override verdict(view: RoomView): Verdict | null {
    const named = (teams: TeamView[]): string =>
      teams.length === view.teams.length ? t("teams.reveal.everybody") : teamNames(teams);
    const hit = view.teams.filter(({ pawns }) => pawns.some(({ cell }) => cell === view.target));
    if (hit.length) return { cheer: t("reveal.bullseye"), who: named(hit) };
    const most = Math.max(...view.teams.map(({ gained }) => gained ?? 0));
    const best = view.teams.filter(({ gained }) => gained === most);
    return most > 0 ? { cheer: t("teams.reveal.best"), who: named(best) } : null;
  }

  override earnedLine(): string {
    return "";
  }

  override resultLine(view: RoomView): string {
    const winners = winningTeams(view);
    if (!winners.length) return t("over.noWinner");
    if (winners.length === 1) return t("teams.wins", { team: teamNames(winners) });
    if (winners.length === view.teams.length) return t("teams.allWin");
    return t("teams.shareWin", { teams: teamNames(winners) });
  }

  override resultReason(view: RoomView): string {
    const [winner, ...sharers] = winningTeams(view);
    if (!winner) return "";
    if (sharers.length) return t("teams.tie.shared", { score: winner.score });
    return view.tie_break ? t("teams.tie.broken", { score: winner.score }) : "";
  }

  override resultsWords({ teams }: RoomView): Record<string, string> {
    const words: Record<string, string> = {};
    for (const { id } of teams) words[id] = teamName(id);
    return words;
  }

  override ruleTexts(_view: RoomView, usual: RuleTexts): RuleTexts {
    return { ...usual, pick: t("rules.pick.teams"), timer: t("rules.timer.teams") };
  }

  override ownSlide(topic: RuleTopic): Slide | null {
    if (topic !== "pick") return null;
    const picture = (
      <ul class="same-secret">
        {EXAMPLE_TEAMS.map((team) => (
          <li key={team}>
            <Mascot team={team} />
            <i />
          </li>
        ))}
      </ul>
    );
    return { title: t("teams.howTo.pick"), picture };
  }
}
