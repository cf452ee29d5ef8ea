/** The reveal: a drumroll, the true colour, the wild miss and the scores, each on its beat. */

import type { JSX } from "preact";
import { modeOf } from "../../common_ui/modes";
import { CloseUp } from "../../common_ui/show/CloseUp";
import type { Framing } from "../../common_ui/show/camera";
import { FlyingReactions } from "../../common_ui/show/Reactions";
import { revealTimes } from "../../common_ui/show/timeline";
import { WildMiss } from "../../common_ui/show/WildMiss";
import { t } from "../../common_ui/strings/i18n";
import { useBeats } from "../../common_ui/view/time";
import { tvModeOf } from "../modes";
import type { TvProps } from "../props";
import { Sidebar } from "../round/Sidebar";
import { RevealFooter } from "./RevealFooter";
import { TrueColour } from "./TrueColour";
import { Verdict } from "./Verdict";
import "./Reveal.css";

/** The close-up stands in the middle of whatever the colour and the scores leave free. */
const BESIDE_COLOUR: Framing = { across: 0.667, down: 0.5, cells: 7.8 };
const BESIDE_SCORES: Framing = { across: 0.545, down: 0.46, cells: 9.75 };

export function Reveal(props: TvProps): JSX.Element {
  const { connection, view } = props;
  const { landed, best, miss, scores, done } = revealTimes(view);
  const now = useBeats(connection, [landed, best, miss, scores, done]);
  const beat =
    now >= scores
      ? "scores"
      : miss !== null && now >= miss
        ? "miss"
        : now >= landed
          ? "colour"
          : "drumroll";
  const ownPicture = beat === "scores" ? tvModeOf(view).besideScores(props) : null;
  const earned = beat === "scores" ? modeOf(view).earnedLine(view) : "";
  return (
    <main class={`reveal ${view.mode}`} data-beat={beat}>
      {ownPicture ?? (
        <CloseUp {...props} framing={beat === "scores" ? BESIDE_SCORES : BESIDE_COLOUR} />
      )}
      {beat === "drumroll" && <h1 class="drumroll">{t("reveal.drumroll")}</h1>}
      {beat !== "drumroll" && !ownPicture && <TrueColour {...props} earned={earned} />}
      {beat === "colour" && now >= best && <Verdict view={view} />}
      {beat === "miss" && <WildMiss {...props} />}
      {beat === "scores" && <Sidebar {...props} rows={tvModeOf(view).scoreboardRows(view)} />}
      <FlyingReactions {...props} />
      <RevealFooter {...props} done={now >= done} />
    </main>
  );
}
