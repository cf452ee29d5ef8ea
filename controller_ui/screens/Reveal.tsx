import type { JSX } from "preact";
import { Frame, Swatch } from "../../common_ui/board/Board";
import { Pawns } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls";
import { Who } from "../../common_ui/pieces";
import { useRevealed } from "../../common_ui/time";
import { person, placeOf, waitingLine } from "../../common_ui/view";
import { t } from "../../common_ui/words";
import { Description, Surroundings } from "../board/views";
import { FarAway } from "../FarAway";
import type { Playing } from "../playing";
import { Cues, Screen } from "../Screen";
import type { PlayerView } from "../seat";

export function Reveal(props: Playing): JSX.Element {
  const { seats, link, view, board, captain } = props;
  const landed = useRevealed(link, view, "landed");
  const scored = useRevealed(link, view, "pawns");
  const totals = useRevealed(link, view, "giver");
  const done = useRevealed(link, view, "done");
  const closer = seats.holding(view.giver)?.link ?? captain;
  const target = view.target ?? "";
  const mine = seats.inside.map((seat) => seat.view?.you.id);
  const prompt = !done ? t("reveal.watch") : closer ? t("reveal.yours") : waitingLine(view);
  return (
    <Screen
      prompt={prompt}
      yourMove={done && !!closer}
      buttons={
        closer && (
          <Button kind="main" disabled={!done} onClick={() => closer.act({ type: "next" })}>
            {t(view.next_giver ? "reveal.next" : "reveal.finish")}
          </Button>
        )
      }
    >
      {landed ? (
        <>
          <div class="row">
            <div class="target">
              <Swatch board={board} cell={target} />
              <b>{target}</b>
            </div>
            <div class="grow">
              <Cues view={view} />
              <Description board={board} cell={target} />
            </div>
          </div>
          <div class="earnings" aria-live="polite">
            {totals && mine.map((id) => id && <Earnings key={id} view={view} id={id} />)}
          </div>
          <Surroundings board={board} centre={target}>
            <Frame target={target} />
            <Pawns view={view} scored={scored} />
          </Surroundings>
        </>
      ) : (
        <p class="centred big">{t("reveal.drumroll")}</p>
      )}
      <FarAway {...props} />
    </Screen>
  );
}

function Earnings({ view, id }: { view: PlayerView; id: string }): JSX.Element | null {
  const player = person(view, id);
  const cheer = view.audience.find((one) => one.player === id);
  if (player.status !== "seated") {
    return cheer ? <p>{t("audience.score", { count: cheer.score })}</p> : null;
  }
  const pawns = view.pawns.filter((pawn) => pawn.player === id);
  return (
    <div class="row">
      <span class="grow">
        <Who player={player} />
        <small>{pawns.map((pawn) => `${pawn.cell} +${pawn.points}`).join(" · ")}</small>
      </span>
      <span class="gain">+{player.gained}</span>
      <span class="standing">
        <b>{t("points", { count: player.score })}</b>
        <small>{t("place", { place: placeOf(view, player), of: view.players.length })}</small>
      </span>
    </div>
  );
}
