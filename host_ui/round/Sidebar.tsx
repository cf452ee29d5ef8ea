import type { JSX } from "preact";
import { Fit } from "../../common_ui/pieces/Fit";
import { FlyingReactions } from "../../common_ui/show/Reactions";
import { AudienceTally, Scoreboard } from "../../common_ui/show/Scoreboard";
import { joiningLine } from "../../common_ui/view/wording";
import { SmallInvite } from "../invite/Invite";
import { Corner } from "../menu/Menu";
import type { TvProps } from "../props";
import "./Sidebar.css";

/** With more rows than this, each is one line high. */
const MOST_TALL_ROWS = 10;

/** The column beside the board. Reactions fly here, where they cover no cell. */
export function Sidebar(props: TvProps & { rows: number }): JSX.Element {
  const { connection, view, rows } = props;
  return (
    <aside class={`sidebar ${rows > 7 ? "crowded" : rows > 5 ? "" : "roomy"}`}>
      <Corner {...props} />
      <div class="above-invite">
        <Scoreboard connection={connection} view={view} compact={rows > MOST_TALL_ROWS} />
        <Fit block class="grow notes">
          <AudienceTally connection={connection} view={view} />
          <p class="soft">{joiningLine(view)}</p>
        </Fit>
        {view.phase !== "reveal" && <FlyingReactions connection={connection} view={view} />}
      </div>
      <SmallInvite {...props} />
    </aside>
  );
}
