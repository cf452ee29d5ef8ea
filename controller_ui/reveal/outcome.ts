/** What a revealed round meant for one guest, in words. */

import { stepsBetween } from "../../common_ui/board/geometry";
import { sidesOf } from "../../common_ui/modes/sides";
import type { PawnView, PlayerView } from "../../common_ui/protocol";
import { totalsAreSecret } from "../../common_ui/show/ranking";
import { t } from "../../common_ui/strings/i18n";
import { findPlayer, type View } from "../../common_ui/view/view";
import { phoneModeOf } from "../modes";

export interface Outcome {
  player: PlayerView;
  headline: string;
  bullseye: boolean;
  gained: number;
  /** The guest's score, with their rank and its change. It is empty while totals are secret. */
  standing: string;
  /** The pawns that earned the points. A giver has none, except in Together. */
  pawns: PawnView[];
}

/** The pawns that these guests placed from the audience. Only their own phones show them. */
export function audiencePawns(view: View, ids: string[]): PawnView[] {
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

/** These guests, without any who is on the same side as one before them. */
export function oneOfEachSide(view: View, ids: string[]): string[] {
  const sides = sidesOf(view);
  const sideOf = (id: string): string =>
    sides.find(({ players }) => players.includes(id))?.id ?? id;
  return ids.filter((id) => ids.find((other) => sideOf(other) === sideOf(id)) === id);
}

/** It is null for a guest who only watched. */
export function outcomeOf(view: View, id: string): Outcome | null {
  const player = findPlayer(view, id);
  const outcome = (pawns: PawnView[], gained: number | null, standing: string): Outcome => ({
    player,
    headline: headline(view, pawns),
    bullseye: pawns.some(({ cell }) => cell === view.target),
    gained: gained ?? 0,
    standing: totalsAreSecret(view) ? "" : standing,
    pawns,
  });
  if (player.status !== "seated") {
    const tally = view.audience.find((one) => one.player === id);
    if (!tally) return null;
    return outcome(
      audiencePawns(view, [id]),
      tally.points,
      t("result.audience", { count: tally.score }),
    );
  }
  const mode = phoneModeOf(view);
  const own = outcome(mode.pawnsOf(view, id), player.gained, mode.standingLine(view, player));
  const asGiver = id === view.giver && mode.giversHeadline(view, own.gained);
  return asGiver ? { ...own, headline: asGiver } : own;
}

function headline(view: View, pawns: PawnView[]): string {
  if (!pawns.length) return t("result.noPawn");
  const { target } = view;
  if (!target) return "";
  const nearest = Math.min(...pawns.map(({ cell }) => stepsBetween(cell, target)));
  const variant = view.round;
  if (nearest === 0) return t("result.bullseye");
  if (nearest === 1) return t("result.close", { variant });
  return t(pawns.some(({ points }) => points) ? "result.warm" : "result.miss", { variant });
}
