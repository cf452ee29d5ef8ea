/** The frame of a round. The board has a neutral surround, so that its colours read true. */

import type { ComponentChildren, JSX } from "preact";
import { Aims } from "../../common_ui/board/Aims";
import { WholeBoard } from "../../common_ui/board/Board";
import { ActionButton } from "../../common_ui/manage/ActionButton";
import { modeOf } from "../../common_ui/modes";
import { Countdown } from "../../common_ui/pieces/Countdown";
import { Fit } from "../../common_ui/pieces/Fit";
import { t } from "../../common_ui/strings/i18n";
import { nextLine, waitingLine } from "../../common_ui/view/wording";
import { Caption } from "../Caption";
import type { TvProps } from "../props";
import { Sidebar } from "./Sidebar";
import "./Round.css";

interface Props extends TvProps {
  /** About how many rows high the scoreboard is. */
  rows: number;
  /** The header. */
  children: ComponentChildren;
}

export function RoundLayout({ children, ...props }: Props): JSX.Element {
  const { connection, view, board } = props;
  return (
    <main class={`game ${view.mode}`}>
      <header class="row">{children}</header>
      <div class="field">
        <WholeBoard board={board} lit={connection.aims[view.turn ?? ""]}>
          {modeOf(view).pawns(view)}
          <Aims connection={connection} view={view} />
        </WholeBoard>
      </div>
      <Status {...props} />
      <Sidebar {...props} />
    </main>
  );
}

function Status(props: TvProps): JSX.Element {
  const { connection, view } = props;
  const held = view.paused || view.needed > 0 || view.objection || !!view.awaiting_approval?.cues;
  return (
    <footer class="row">
      <div class="grow">
        <Fit class="status-line">
          <span class={held ? "status held" : "status"} role="status">
            {waitingLine(view)}
          </span>{" "}
          <span class="next soft">{nextLine(view)}</span>
        </Fit>
        <Caption {...props} />
      </div>
      <Countdown connection={connection} view={view} />
      <ActionButton {...props} action={{ type: "resume" }} kind="main">
        {t("manage.resume")}
      </ActionButton>
    </footer>
  );
}
