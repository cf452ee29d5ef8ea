/** A round up to its reveal. The board has a neutral surround, so that its colours read true. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Aims } from "../../common_ui/board/Aims";
import { WholeBoard } from "../../common_ui/board/Board";
import { Cloud } from "../../common_ui/board/Cloud";
import { Pawns } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls/controls";
import type { RoomProps } from "../../common_ui/hub/connection";
import { Countdown } from "../../common_ui/pieces/Countdown";
import { CueWords } from "../../common_ui/pieces/CueWords";
import { Fit } from "../../common_ui/pieces/Fit";
import { PawnAndName } from "../../common_ui/pieces/Player";
import { t } from "../../common_ui/strings/i18n";
import { useReached } from "../../common_ui/view/time";
import { can, findPlayer, isGuessing, type View } from "../../common_ui/view/view";
import { nextLine, waitingLine } from "../../common_ui/view/wording";
import { Caption } from "../Caption";
import type { TvProps } from "../props";
import { Sidebar } from "./Sidebar";

/** A phone repeats `typing` every second for as long as the giver types. */
const TYPING_SHOWN_MS = 3000;

export function Game(props: TvProps): JSX.Element {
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
        <Placed view={view} />
      </header>
      <div class="field">
        <WholeBoard board={board} lit={connection.aims[view.turn ?? ""]}>
          {view.mode === "crowd" ? <Cloud pawns={view.pawns} /> : <Pawns view={view} />}
          <Aims connection={connection} view={view} />
        </WholeBoard>
      </div>
      <Status {...props} />
      <Sidebar {...props} />
    </main>
  );
}

export function Cues({ view }: { view: View }): JSX.Element {
  return (
    <p class="grow cues" aria-live="polite">
      <Fit>
        {view.cues.map((cue, number) => {
          const disputed = view.objection && number === view.cues.length - 1;
          return (
            <span
              key={`${number} ${cue.text}`}
              class={`cue ${cue.text ? "" : "aloud"} ${disputed ? "disputed" : ""}`}
            >
              <CueWords cue={cue} />
            </span>
          );
        })}
      </Fit>
    </p>
  );
}

/** A bubble that shows whether the giver is thinking or typing. It is never told what they type. */
function Thoughts({ connection, view }: RoomProps): JSX.Element | null {
  const [typingUntil, setTypingUntil] = useState(0);
  useLayoutEffect(
    () => connection.on("typing", () => setTypingUntil(connection.now() + TYPING_SHOWN_MS)),
    [connection],
  );
  const typing = !useReached(connection, typingUntil);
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

/** A crowd's pawns are hidden until all have placed, so this shows how far they have got. */
function Placed({ view }: { view: View }): JSX.Element | null {
  if (view.mode !== "crowd" || !isGuessing(view)) return null;
  const [all, placed] = [view.queue.length, view.queue.length - view.waiting.length];
  return (
    <p class="placed">
      {t("tv.placed", { placed, all })}
      <span class="bar" aria-hidden="true">
        <i style={{ transform: `scaleX(${placed / Math.max(1, all)})` }} />
      </span>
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
      {can(view, "resume") && (
        <Button kind="main" onClick={() => connection.act({ type: "resume" })}>
          {t("manage.resume")}
        </Button>
      )}
    </footer>
  );
}
