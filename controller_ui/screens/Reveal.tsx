import type { JSX } from "preact";
import { Swatch } from "../../common_ui/board/Board";
import { Pawns } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls";
import { t } from "../../common_ui/i18n";
import { PawnAndName } from "../../common_ui/pieces";
import type { PawnView } from "../../common_ui/protocol";
import { useRevealed } from "../../common_ui/time";
import { findPlayer, rankOf, waitingLine } from "../../common_ui/view";
import { Description, Surroundings } from "../board/views";
import type { PhoneProps } from "../props";
import { Cues, Screen } from "../Screen";
import type { SeatView } from "../seat";

export function Reveal({ seats, connection, view, board }: PhoneProps): JSX.Element {
  const landed = useRevealed(connection, view, "landed");
  const scored = useRevealed(connection, view, "pawns");
  const totals = useRevealed(connection, view, "giver");
  const done = useRevealed(connection, view, "done");
  const closer = seats.whoCan("next")?.connection;
  const target = view.target ?? "";
  const pawns = [...view.pawns, ...audiencePawns(view, seats.ids)];
  const prompt = !done ? t("reveal.watch") : closer ? t("reveal.yours") : waitingLine(view);
  return (
    <Screen
      prompt={prompt}
      yourMove={done && !!closer}
      steady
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
            {totals &&
              seats.ids.map((id) => <Earnings key={id} view={view} id={id} pawns={pawns} />)}
          </div>
          <Surroundings board={board} target={target} rules={view.rules}>
            <Pawns view={view} pawns={pawns} scored={scored} />
          </Surroundings>
        </>
      ) : (
        <p class="centred big">{t("reveal.drumroll")}</p>
      )}
    </Screen>
  );
}

/** The pawns that these guests placed from the audience. Only their own phones show them. */
function audiencePawns(view: SeatView, ids: string[]): PawnView[] {
  return view.audience
    .filter(({ player, cell }) => cell && ids.includes(player))
    .map(({ player, cell, points }) => ({
      player,
      cell: cell ?? "",
      cue: 0,
      points,
      unsure: false,
    }));
}

interface EarningsProps {
  view: SeatView;
  id: string;
  pawns: PawnView[];
}

function Earnings({ view, id, pawns }: EarningsProps): JSX.Element | null {
  const player = findPlayer(view, id);
  const seated = player.status === "seated";
  const inAudience = seated ? undefined : view.audience.find((one) => one.player === id);
  if (!seated && !inAudience) return null;
  const own = pawns.filter((pawn) => pawn.player === id);
  const place = { place: rankOf(view, player), of: view.players.length };
  return (
    <div class="row">
      <span class="grow">
        <PawnAndName player={player} />
        <small>{own.map((pawn) => `${pawn.cell} +${pawn.points}`).join(" · ")}</small>
      </span>
      <span class="gain">+{(inAudience ? inAudience.points : player.gained) ?? 0}</span>
      <span class="standing">
        <b>{t("points", { count: (inAudience ?? player).score })}</b>
        <small>{inAudience ? t("audience.score") : t("place", place)}</small>
      </span>
    </div>
  );
}
