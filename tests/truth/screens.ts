/** Reads each evening's views as JSON from standard input, and prints all that the screens say. */

import { json } from "node:stream/consumers";
import { modeOf } from "../../common_ui/modes";
import type { Board } from "../../common_ui/protocol";
import { awardReason, awardTitle } from "../../common_ui/show/awards";
import { nextGameLines } from "../../common_ui/show/nextGame";
import { placeOf } from "../../common_ui/show/ranking";
import { latestNews } from "../../common_ui/view/news";
import { isPlaying, type View } from "../../common_ui/view/view";
import { joiningLine, nextLine, waitingLine } from "../../common_ui/view/wording";
import { listen, speak } from "../../tools/transcript/listen";

const { board, evenings } = (await json(process.stdin)) as { board: Board; evenings: View[][] };

/** What the TV shows of the news, and what each phone would if it were unlocked at this moment. */
function news(view: View): string[] {
  const onPhones = view.players.map(({ id }) => latestNews(view, view.now, view.now, [id]));
  return [latestNews(view, view.now, 0), ...onPhones].map(({ text }) => text);
}

function captions(view: View): string[] {
  const mode = modeOf(view);
  const inPlay = isPlaying(view) ? [nextLine(view), joiningLine(view)] : [];
  const revealed =
    view.phase === "reveal" ? [mode.earnedLine(view), mode.verdict(view)?.cheer] : [];
  const ended = view.phase === "over" ? [mode.resultReason(view), ...nextGameLines(view)] : [];
  return [waitingLine(view), ...inPlay, ...revealed, ...ended].map((line) => line ?? "");
}

const distinct = (lines: string[]): string[] => [...new Set(lines)].filter(Boolean);

await speak("en");
const screens = evenings.map((views) => {
  const heard = listen(views, board);
  return views.map((view) => ({
    voice: heard.filter((line) => line.view === view).map(({ text }) => text),
    news: distinct(news(view)),
    captions: distinct(captions(view)),
    cheered: view.phase === "reveal" ? (modeOf(view).verdict(view)?.who ?? "") : "",
    awards: view.awards.map((award) => ({
      player: award.player,
      title: awardTitle(view, award),
      reason: awardReason(view, award),
    })),
    places: Object.fromEntries(view.players.map(({ id }) => [id, placeOf(view, id)])),
  }));
});
console.log(JSON.stringify(screens));
