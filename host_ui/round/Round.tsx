/** A round up to its reveal. The board has a neutral surround, so that its colours read true. */

import type { JSX } from "preact";
import { Aims } from "../../common_ui/board/Aims";
import { WholeBoard } from "../../common_ui/board/Board";
import type { RoomProps } from "../../common_ui/hub/connection";
import { useTyping } from "../../common_ui/hub/typing";
import { ActionButton } from "../../common_ui/manage/ActionButton";
import { modeOf } from "../../common_ui/modes";
import { Countdown } from "../../common_ui/pieces/Countdown";
import { Fit } from "../../common_ui/pieces/Fit";
import { PawnAndName } from "../../common_ui/pieces/Player";
import { t } from "../../common_ui/strings/i18n";
import { findPlayer, isGuessing } from "../../common_ui/view/view";
import { nextLine, waitingLine } from "../../common_ui/view/wording";
import { Caption } from "../Caption";
import { tvModeOf } from "../modes";
import type { TvProps } from "../props";
import { Cues } from "./Cues";
import { Sidebar } from "./Sidebar";
import "./Round.css";

export function Round(props: TvProps): JSX.Element {
  const { connection, view, board } = props;
  return (
    <main class="game">
      <header class="row">
        <h1 class="giver">
          <small>
            {t("round", { round: view.round, rounds: view.rounds })} · {t("tag.giver")}
          </small>
          <PawnAndName player={findPlayer(view, view.giver)} />
        </h1>
        <Cues view={view} />
        <Thoughts connection={connection} view={view} key={view.step} />
        {tvModeOf(view).progress(view)}
      </header>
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

/** A bubble that shows whether the giver is thinking or typing. It is never told what they type. */
function Thoughts({ connection, view }: RoomProps): JSX.Element | null {
  const typing = useTyping(connection);
  if (isGuessing(view) || view.paused || view.needed) return null;
  return (
    <p class={`thoughts row ${typing ? "typing" : ""} ${view.cues.length ? "" : "alone"}`}>
      <span class="dots" aria-hidden="true">
        <i />
        <i />
        <i />
      </span>
      <span>{t(typing ? "tv.typing" : view.phase === "pick" ? "tv.choosing" : "tv.thinking")}</span>
    </p>
  );
}

function Status(props: TvProps): JSX.Element {
  const { connection, view } = props;
  const held = view.paused || view.needed > 0 || view.objection;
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
