import type { JSX } from "preact";
import { Columns } from "../../../common_ui/modes/teams/Columns";
import { FlyingReactions } from "../../../common_ui/show/Reactions";
import { revealTimes } from "../../../common_ui/show/timeline";
import { useBeats } from "../../../common_ui/view/time";
import type { TvProps } from "../../props";
import { RevealFooter } from "../../reveal/RevealFooter";
import { Sidebar } from "../../round/Sidebar";
import "./TeamsReveal.css";

/** The columns have the whole screen, and stay when the standings slide in beside them. */
export function TeamsReveal(props: TvProps): JSX.Element {
  const { connection, view } = props;
  const { scores, done } = revealTimes(view);
  const now = useBeats(connection, [scores, done]);
  return (
    <main class="reveal teams" data-beat={now >= scores ? "scores" : "columns"}>
      <Columns {...props} />
      {now >= scores && <Sidebar {...props} rows={view.teams.length} />}
      <FlyingReactions {...props} />
      <RevealFooter {...props} done={now >= done} />
    </main>
  );
}
