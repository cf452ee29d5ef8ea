/** Reads games as JSON from standard input, and prints each with what the announcer says. */

import { json } from "node:stream/consumers";
import { describe } from "../../common_ui/board/colours";
import { speakingTime } from "../../common_ui/commentary/schedule";
import { actLabel } from "../../common_ui/modes/party/acts";
import { teamTimes } from "../../common_ui/modes/teams/beats";
import { teamName } from "../../common_ui/modes/teams/teams";
import type { Board } from "../../common_ui/protocol";
import { endingTimes, revealTimes } from "../../common_ui/show/timeline";
import { cueText } from "../../common_ui/view/cues";
import { nameOf, type RoomView } from "../../common_ui/view/view";
import { listen, repeats, speak } from "./listen";

const MOST_LISTED = 10;
/** The moments that tell which colours or cues people chose, and not how they scored. */
const OF_CHOICES = new RegExp(
  `^voice\\.(${[
    "choice\\..+|miss|missNoCue|tableMiss|allWrong|oneSpot|camp|campNoCue|rainbow|doubled",
    "act\\.(sameCell|lighter|darker|wasOnce|allSay|allBut|split|someSay|match)",
    "teams\\.(twoCues|sameCue|allSameCue|bullseye|worked|rescue|miss|missNoCue)",
  ].join("|")})$`,
);

const { board, evenings } = (await json(process.stdin)) as { board: Board; evenings: RoomView[][] };

/** What the screen shows during this view, so that a reader can check the lines against it. */
function pictures(view: RoomView): [number, string][] {
  if (view.phase === "reveal") {
    const { landed, best, miss, scores } = revealTimes(view);
    const colour = (cell?: string | null): string => `${cell} ${describe(board, cell ?? "")}`;
    const points = view.pawns.map((pawn) => `${nameOf(view, pawn.player)} ${pawn.points}`);
    const scoring = `${view.pawns.filter((pawn) => pawn.points).length} of ${points.length} score`;
    const sides = view.teams.map(({ id, score }) => ({ name: teamName(id), score }));
    const leaders = (sides.length ? sides : [...view.players])
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_LISTED);
    const shown: [number, string][] = [
      [view.since, "drumroll"],
      [
        landed,
        view.target ? colour(view.target) : view.pawns.map(({ cell }) => colour(cell)).join(", "),
      ],
      [best, `pawns: ${points.length > 2 * MOST_LISTED ? scoring : points.join(", ")}`],
      [scores, `scores: ${leaders.map(({ name, score }) => `${name} ${score}`).join(", ")}`],
    ];
    for (const { team, cues } of teamTimes(view, { start: view.since })) {
      const answers = team.cues.map((cue, index) => {
        const pawn = team.pawns.find((each) => each.cue === index + 1);
        return `${cueText(cue)} → ${pawn ? `${colour(pawn.cell)} +${pawn.points}` : "no pawn"}`;
      });
      shown.push([cues, `${teamName(team.id)}: ${answers.join(", ")}`]);
    }
    const missed = `${nameOf(view, view.wild_miss?.player)}, ${colour(view.wild_miss?.cell)}`;
    return miss === null ? shown : [...shown, [miss, `wild miss: ${missed}`]];
  }
  if (view.phase === "over") {
    const { entrances, climax } = endingTimes(view);
    const awards = entrances.map(({ player, at }): [number, string] => {
      const award = view.awards.find((award) => award.player === player);
      return [at, `${nameOf(view, player)} enters: ${award?.kind} ${award?.count}`];
    });
    return [[view.since, "ending"], ...awards, [climax, "result"]];
  }
  if (view.act) {
    const { title_at } = view.act;
    const title: [number, string][] = title_at === null ? [] : [[title_at, actLabel(view)]];
    return title_at !== null && title_at > view.since
      ? [[view.since, "standings"], ...title]
      : title;
  }
  const opening = view.teams.length ? "cue1" : "pick";
  return view.phase === opening ? [[view.since, `round ${view.round} of ${view.rounds}`]] : [];
}

function clock(ms: number): string {
  const seconds = ((ms % 60_000) / 1000).toFixed(1).padStart(4, "0");
  return `${Math.floor(ms / 60_000)}:${seconds}`.padStart(7);
}

for (const views of evenings) {
  const [first, last] = [views[0], views.at(-1)];
  if (!first || !last) continue;
  await speak(first.options.language);
  const heard = listen(views, board);
  const steps = views.filter((view, index) => view.step !== views[index - 1]?.step);
  const rows = [
    ...steps.flatMap(pictures).map(([at, text]) => ({ at, text: `    [${text}]` })),
    ...heard.map((line) => ({ at: line.from, text: line.text })),
  ];
  console.log(`\n== ${last.mode}, ${last.options.language}, ${last.players.length} players ==`);
  for (const { at, text } of rows.sort((a, b) => a.at - b.at)) {
    console.log(`${clock(at - first.now)}  ${text}`);
  }
  const spoken = heard.reduce((sum, line) => sum + speakingTime(line.text), 0);
  const share = Math.round((100 * spoken) / (last.now - first.now));
  const ofChoices = heard.filter(({ key }) => OF_CHOICES.test(key)).length;
  console.log(
    `${heard.length} lines, ${ofChoices} about choices, ${repeats(heard).length} repeated, ${share}% of the time`,
  );
}
