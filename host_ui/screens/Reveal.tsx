/** The reveal: a drumroll, the true colour, the wild miss and the scores, each on its beat. */

import type { JSX } from "preact";
import { Frame, Swatch, WholeBoard } from "../../common_ui/board/Board";
import { Cloud } from "../../common_ui/board/Cloud";
import { painted } from "../../common_ui/board/colours";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls/controls";
import { CueWords } from "../../common_ui/pieces/CueWords";
import { Fit } from "../../common_ui/pieces/Fit";
import { CloseUp } from "../../common_ui/show/CloseUp";
import type { Framing } from "../../common_ui/show/camera";
import { FlyingReactions } from "../../common_ui/show/FlyingReactions";
import { ReactionIcon } from "../../common_ui/show/ReactionIcon";
import { revealTimes } from "../../common_ui/show/timeline";
import { WildMiss } from "../../common_ui/show/WildMiss";
import { t } from "../../common_ui/strings/i18n";
import { onTarget } from "../../common_ui/view/pawns";
import { useBeats } from "../../common_ui/view/time";
import { can, findPlayer, nameOf, namesOrCount, type View } from "../../common_ui/view/view";
import { goOnLabel, nextLine, waitingLine } from "../../common_ui/view/wording";
import { Caption } from "../Caption";
import type { TvProps } from "../props";
import { Cues } from "./Game";
import { Sidebar } from "./Sidebar";

/** The close-up stands in the middle of whatever the colour and the scores leave free. */
const BESIDE_COLOUR: Framing = { across: 0.667, down: 0.5, cells: 7.8 };
const BESIDE_SCORES: Framing = { across: 0.545, down: 0.46, cells: 9.75 };

export function Reveal(props: TvProps): JSX.Element {
  const { connection, view, board } = props;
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
  const showsCloud = view.mode === "crowd" && beat === "scores";
  return (
    <main class={`reveal ${view.mode}`} data-beat={beat}>
      {showsCloud ? (
        <CrowdBoard {...props} />
      ) : (
        <CloseUp
          connection={connection}
          view={view}
          board={board}
          framing={beat === "scores" ? BESIDE_SCORES : BESIDE_COLOUR}
        />
      )}
      {beat === "drumroll" && <h1 class="drumroll">{t("reveal.drumroll")}</h1>}
      {beat !== "drumroll" && !showsCloud && <TrueColour {...props} counted={beat === "scores"} />}
      {beat === "colour" && now >= best && <Verdict view={view} />}
      {beat === "miss" && <WildMiss view={view} board={board} />}
      {beat === "scores" && <Sidebar {...props} />}
      <FlyingReactions connection={connection} view={view} />
      <Footer {...props} done={now >= done} />
    </main>
  );
}

function TrueColour({ view, board, counted }: TvProps & { counted: boolean }): JSX.Element {
  const [target, giver] = [view.target ?? "", findPlayer(view, view.giver)];
  return (
    <section class="answer" style={painted(board, target)} data-swatch={target}>
      <div class="row">
        <PawnIcon player={giver} />
        <Fit class="grow said">{t("reveal.said", { name: giver.name })}</Fit>
      </div>
      {view.cues.map((cue, number) => (
        <Fit key={number} class={`cue-${number + 1} ${cue.text ? "" : "aloud"}`}>
          <CueWords cue={cue} />
        </Fit>
      ))}
      <Fit class="earned">{counted && earnedLine(view)}</Fit>
      <div class="row">
        <h1 class="grow">{target}</h1>
        <Hearts view={view} />
      </div>
    </section>
  );
}

function earnedLine(view: View): string {
  const giver = findPlayer(view, view.giver);
  if (view.mode !== "together")
    return t("reveal.giver", { name: giver.name, count: giver.gained ?? 0 });
  return view.cues.length === 1 ? t("reveal.doubled") : "";
}

function Hearts({ view }: { view: View }): JSX.Element | null {
  if (!view.hearts) return null;
  return (
    // The key makes a new element for each heart, so that each one pops.
    <b
      class="hearts"
      key={view.hearts}
      role="img"
      aria-label={t("reveal.hearts", { count: view.hearts })}
    >
      <ReactionIcon kind="love" /> {view.hearts}
    </b>
  );
}

/** The banner that greets a bullseye. With none, it says how many of a crowd scored. */
function Verdict({ view }: { view: View }): JSX.Element | null {
  const exact = onTarget(view).map((id) => nameOf(view, id));
  const scorers = new Set(view.pawns.filter((pawn) => pawn.points).map((pawn) => pawn.player));
  if (!exact.length && view.mode !== "crowd") return null;
  return (
    <div class={exact.length ? "verdict bullseye" : "verdict"}>
      <Fit class="cheer">
        {exact.length ? t("reveal.bullseye") : t("reveal.scorers", { count: scorers.size })}
      </Fit>
      {exact.length > 0 && view.mode !== "together" && (
        <Fit class="who-hit">{namesOrCount(exact)}</Fit>
      )}
    </div>
  );
}

/** Beside a crowd's scores stands the whole board, with every guess in one cloud. */
function CrowdBoard({ view, board }: TvProps): JSX.Element {
  const target = view.target ?? "";
  return (
    <>
      <header class="crowd-heading row">
        <Swatch board={board} cell={target} />
        <h1>{target}</h1>
        <Cues view={view} />
        <Hearts view={view} />
      </header>
      <div class="crowd-board">
        <WholeBoard board={board} lit={target}>
          <Cloud pawns={view.pawns} />
          <Frame target={target} rules={view.rules} closing />
        </WholeBoard>
      </div>
    </>
  );
}

function Footer(props: TvProps & { done: boolean }): JSX.Element {
  const { connection, view, done } = props;
  const idle = view.paused ? waitingLine(view) : `${waitingLine(view)} ${nextLine(view)}`;
  return (
    <footer class="row">
      <Caption {...props} idle={done || view.paused ? idle : ""} />
      {can(view, "resume") && (
        <Button kind="main" onClick={() => connection.act({ type: "resume" })}>
          {t("manage.resume")}
        </Button>
      )}
      {!done && can(view, "skip_show") && (
        <Button onClick={() => connection.act({ type: "skip_show" })}>{t("reveal.skip")}</Button>
      )}
      {done && can(view, "next") && (
        <Button kind="main" onClick={() => connection.act({ type: "next" })}>
          {goOnLabel(view)}
        </Button>
      )}
    </footer>
  );
}
