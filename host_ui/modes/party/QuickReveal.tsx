import type { JSX } from "preact";
import { modeOf } from "../../../common_ui/modes";
import { actOf } from "../../../common_ui/modes/party/acts";
import { CloseUp } from "../../../common_ui/show/CloseUp";
import type { Framing } from "../../../common_ui/show/camera";
import { FlyingReactions } from "../../../common_ui/show/Reactions";
import { revealTimes } from "../../../common_ui/show/timeline";
import { t } from "../../../common_ui/strings/i18n";
import { useBeats } from "../../../common_ui/view/time";
import type { TvProps } from "../../props";
import { TrueColour } from "../../reveal/TrueColour";
import { Verdict } from "../../reveal/Verdict";
import { Sidebar } from "../../round/Sidebar";
import { ActFooter } from "./Backdrop";
import "../../reveal/Reveal.css";
import "./QuickReveal.css";

const FRAMING: Framing = { across: 0.545, down: 0.5, cells: 9.75 };

/** A reveal of five seconds. It has no time to move things about, so the scores stay in sight. */
export function QuickReveal(props: TvProps): JSX.Element {
  const { connection, view } = props;
  const { landed, best, scores } = revealTimes(view);
  const now = useBeats(connection, [landed, best, scores]);
  const earned = now >= scores ? modeOf(view).earnedLine(view) : "";
  const source = actOf(view).source(view) || t("act.answer");
  return (
    <main class="reveal quick" data-scene="reveal">
      <CloseUp {...props} framing={FRAMING} />
      {now >= landed && <TrueColour {...props} earned={earned} source={source} />}
      {now >= best && <Verdict view={view} />}
      <Sidebar {...props} rows={view.players.length} />
      <FlyingReactions {...props} />
      <ActFooter {...props} />
    </main>
  );
}
