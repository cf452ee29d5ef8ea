import type { JSX } from "preact";
import { Cursor, Frame, Swatch, WholeBoard } from "../../common_ui/board/Board";
import { Pawns } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls";
import { Fit } from "../../common_ui/Fit";
import { t } from "../../common_ui/i18n";
import { Countdown, PawnAndName } from "../../common_ui/pieces";
import { AudienceTally, ScoreTrack } from "../../common_ui/Scores";
import { useRevealed } from "../../common_ui/time";
import {
  can,
  cueText,
  findPlayer,
  joiningLine,
  nextLine,
  type View,
  waitingLine,
} from "../../common_ui/view";
import { Caption } from "../Caption";
import { Corner } from "../Corner";
import type { TvProps } from "../props";
import { useFlyingPoints } from "./flying";
import { SmallInvite } from "./Invite";

export function Game(props: TvProps): JSX.Element {
  const { connection, view, board } = props;
  const landed = useRevealed(connection, view, "landed");
  const scored = useRevealed(connection, view, "pawns");
  useFlyingPoints(connection, view);
  const aim = connection.aims[view.turn ?? ""];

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
        {landed && view.target && (
          <p class="answer row">
            <Swatch board={board} cell={view.target} />
            <b>{view.target}</b>
          </p>
        )}
      </header>
      <div class="field">
        <WholeBoard board={board} lit={landed ? view.target : aim}>
          {view.target && <Frame target={view.target} rules={view.rules} closing />}
          <Pawns view={view} scored={scored} />
          {aim && <Cursor cell={aim} />}
        </WholeBoard>
      </div>
      <Status {...props} />
      <aside>
        <Corner {...props} />
        <ScoreTrack connection={connection} view={view} />
        <Fit block class="grow notes">
          <AudienceTally connection={connection} view={view} />
          <p class="soft">{joiningLine(view)}</p>
        </Fit>
        <SmallInvite {...props} />
      </aside>
    </main>
  );
}

function Cues({ view }: { view: View }): JSX.Element {
  return (
    <p class="grow cues" aria-live="polite">
      <Fit>
        {view.cues.map((cue, number) => {
          const disputed = view.objection && number === view.cues.length - 1;
          return (
            <bdi
              key={`${number} ${cue.text}`}
              class={`${cue.text ? "" : "aloud"} ${disputed ? "disputed" : ""}`}
            >
              {cueText(cue)}
            </bdi>
          );
        })}
      </Fit>
    </p>
  );
}

function Status(props: TvProps): JSX.Element {
  const { connection, view } = props;
  const giverShown = useRevealed(connection, view, "giver");
  const done = useRevealed(connection, view, "done");
  const revealing = view.phase === "reveal" && !view.paused;
  const giver = findPlayer(view, view.giver);
  const earned = t("reveal.giver", { name: giver.name, count: giver.gained ?? 0 });
  const line = !revealing ? waitingLine(view) : giverShown ? earned : t("reveal.drumroll");
  const held = view.paused || view.needed > 0 || view.objection;
  return (
    <footer class="row">
      <div class="grow">
        <Fit class="status-line">
          <span class={held ? "status held" : "status"} role="status">
            {line}
          </span>{" "}
          <span class="next soft">{revealing && !done ? "" : nextLine(view)}</span>
        </Fit>
        <Caption {...props} />
      </div>
      <Countdown connection={connection} view={view} />
      {can(view, "resume") && (
        <Button kind="main" onClick={() => connection.act({ type: "resume" })}>
          {t("manage.resume")}
        </Button>
      )}
      {can(view, "next") && done && (
        <Button kind="main" onClick={() => connection.act({ type: "next" })}>
          {t(view.next_giver ? "reveal.next" : "reveal.finish")}
        </Button>
      )}
    </footer>
  );
}
