import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Cursor, Frame, Swatch, WholeBoard } from "../../common_ui/board/Board";
import { Pawns } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls";
import { Countdown, Who } from "../../common_ui/pieces";
import { recall, remember } from "../../common_ui/storage";
import { AudienceTally, Track } from "../../common_ui/Track";
import { useRevealed } from "../../common_ui/time";
import { cueText, nameOf, onlookers, person, type View, waitingLine } from "../../common_ui/view";
import { listOf, t } from "../../common_ui/words";
import { Corner } from "../Corner";
import type { Showing } from "../showing";
import { useFlyingPoints } from "./flying";
import { HowTo } from "./HowTo";
import { SmallInvite } from "./Invite";

export function Game(props: Showing): JSX.Element {
  const { link, view, board } = props;
  const landed = useRevealed(link, view, "landed");
  const scored = useRevealed(link, view, "pawns");
  useFlyingPoints(link, view);
  const [taught, setTaught] = useState(() => recall("taught", false));
  const teaching = !taught && view.game === 1 && view.round === 1 && view.cues.length === 0;
  const finishTeaching = (): void => {
    remember("taught", true);
    setTaught(true);
  };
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
          {view.target && <Frame target={view.target} closing />}
          <Pawns view={view} scored={scored} />
          {aim && <Cursor cell={aim} />}
        </WholeBoard>
      </div>
      <Status {...props} />
      <aside>
        <Corner {...props} />
        <Track link={link} view={view} />
        <div class="grow notes">
          <AudienceTally view={view} />
          <Latecomers view={view} />
        </div>
        <SmallInvite {...props} />
      </aside>
      {teaching && <HowTo board={board} onDone={finishTeaching} />}
    </main>
  );
}

function Cues({ view }: { view: View }): JSX.Element {
  const letters = view.cues.map(cueText).join("").length;
  const size = letters <= 16 ? "" : letters <= 25 ? "long" : "longest";
  return (
    <p class={`grow cues ${size}`} aria-live="polite">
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
    </p>
  );
}

function Status({ station, link, view, announcer }: Showing): JSX.Element {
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
        <div class="row">
          <p class={`status ${held ? "held" : ""} ${line.length > 42 ? "long" : ""}`} role="status">
            {line}
          </p>
          <p class="grow next soft">{revealing && !done ? "" : whatIsNext(view)}</p>
        </div>
        <p class="caption">{announcer.caption}</p>
      </div>
      <Countdown link={link} view={view} />
      {station.host && view.paused && (
        <Button kind="main" onClick={() => link.act({ type: "resume" })}>
          {t("manage.resume")}
        </Button>
      )}
      {station.host && revealing && done && (
        <Button kind="main" onClick={() => link.act({ type: "next" })}>
          {t(view.next_giver ? "reveal.next" : "reveal.finish")}
        </Button>
      )}
    </footer>
  );
}

function whatIsNext(view: View): string {
  if (view.paused || view.needed || view.objection) return "";
  if (view.turn && view.queue[1]) return t("turn.next", { name: nameOf(view, view.queue[1]) });
  if (view.phase === "guess1") return t("turn.nextCue");
  if (view.phase === "guess2") return t("turn.nextReveal");
  return view.next_giver
    ? t("turn.nextGiver", { name: nameOf(view, view.next_giver) })
    : t("turn.last");
}

function Latecomers({ view }: { view: View }): JSX.Element | null {
  const names = onlookers(view)
    .filter((guest) => guest.status === "waiting")
    .map((guest) => guest.name);
  return names.length ? <p class="soft">{t("turn.joining", { names: listOf(names) })}</p> : null;
}
