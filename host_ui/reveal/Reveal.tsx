/** The reveal: a drumroll, the true colour, the wild miss and the scores, each on its beat. */

import type { JSX } from "preact";
import { ActionButton } from "../../common_ui/manage/ActionButton";
import { modeOf } from "../../common_ui/modes";
import { Fit } from "../../common_ui/pieces/Fit";
import { CloseUp } from "../../common_ui/show/CloseUp";
import type { Framing } from "../../common_ui/show/camera";
import { FlyingReactions } from "../../common_ui/show/Reactions";
import { revealTimes } from "../../common_ui/show/timeline";
import { WildMiss } from "../../common_ui/show/WildMiss";
import { t } from "../../common_ui/strings/i18n";
import { useBeats } from "../../common_ui/view/time";
import { isLastRound } from "../../common_ui/view/view";
import { goOnLabel, nextLine, waitingLine } from "../../common_ui/view/wording";
import { Caption } from "../Caption";
import { tvModeOf } from "../modes";
import type { TvProps } from "../props";
import { Sidebar } from "../round/Sidebar";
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
      <Footer {...props} done={now >= done} />
    </main>
  );
}

function Footer(props: TvProps & { done: boolean }): JSX.Element {
  const { view, done } = props;
  return (
    <footer class="row">
      <div class="grow">
        <Caption {...props} />
        {(done || view.paused) && (
          <Fit class="go-on">
            <span role="status">
              {waitingLine(view)} {!isLastRound(view) && nextLine(view)}
            </span>
          </Fit>
        )}
      </div>
      <ActionButton {...props} action={{ type: "resume" }} kind="main">
        {t("manage.resume")}
      </ActionButton>
      {done && (
        <ActionButton {...props} action={{ type: "next" }} kind="main">
          {goOnLabel(view)}
        </ActionButton>
      )}
      {!done && (
        <ActionButton {...props} action={{ type: "skip_show" }}>
          {t("reveal.skip")}
        </ActionButton>
      )}
    </footer>
  );
}
