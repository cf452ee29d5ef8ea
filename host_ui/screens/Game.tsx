import type { JSX } from "preact";
import { Cursor, Frame, Swatch, WholeBoard } from "../../common_ui/board/Board";
import { Pawns } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls";
import { Fit } from "../../common_ui/Fit";
import { Countdown, Who } from "../../common_ui/pieces";
import { AudienceTally, Track } from "../../common_ui/Track";
import { useRevealed } from "../../common_ui/time";
import {
  can,
  cueText,
  joiningLine,
  nextLine,
  person,
  type View,
  waitingLine,
} from "../../common_ui/view";
import { t } from "../../common_ui/words";
import { Caption } from "../Caption";
import { Corner } from "../Corner";
import type { Showing } from "../showing";
import { useFlyingPoints } from "./flying";
import { SmallInvite } from "./Invite";

export function Game(props: Showing): JSX.Element {
  const { link, view, board } = props;
  const landed = useRevealed(link, view, "landed");
  const scored = useRevealed(link, view, "pawns");
  useFlyingPoints(link, view);
  const aim = link.aim?.player === view.turn ? link.aim.cell : null;

  return (
    <main class="game">
      <header class="row">
        <h1 class="giver">
          <small>
            {t("round", { round: view.round, rounds: view.rounds })} · {t("tag.giver")}
          </small>
          <Who player={person(view, view.giver)} />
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
        <Track link={link} view={view} />
        <Fit block class="grow notes">
          <AudienceTally link={link} view={view} />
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

function Status(props: Showing): JSX.Element {
  const { link, view } = props;
  const giverShown = useRevealed(link, view, "giver");
  const done = useRevealed(link, view, "done");
  const revealing = view.phase === "reveal" && !view.paused;
  const giver = person(view, view.giver);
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
      <Countdown link={link} view={view} />
      {can(view, "resume") && (
        <Button kind="main" onClick={() => link.act({ type: "resume" })}>
          {t("manage.resume")}
        </Button>
      )}
      {can(view, "next") && done && (
        <Button kind="main" onClick={() => link.act({ type: "next" })}>
          {t(view.next_giver ? "reveal.next" : "reveal.finish")}
        </Button>
      )}
    </footer>
  );
}
