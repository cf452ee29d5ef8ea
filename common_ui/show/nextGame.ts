/** What an ending says about the game that would follow it. */

import type { ModeView, PlayerView } from "../protocol";
import { t } from "../strings/i18n";
import { findPlayer, namesOrCount, type RoomView } from "../view/view";

/** The mode that is chosen for the next game, with its numbers. */
export const nextMode = (view: RoomView): ModeView | undefined =>
  view.modes.find(({ mode }) => mode === view.options.mode);

/** Why there can be no rematch yet or else its new mode, and then who would come and go. */
export function nextGameLines(view: RoomView): string[] {
  const mode = t(`mode.${view.options.mode}`);
  const lacking = (nextMode(view)?.min_players ?? 0) - view.next_seats.length;
  const names = (players: PlayerView[]): string => namesOrCount(players.map(({ name }) => name));
  const joining = view.next_seats
    .map((id) => findPlayer(view, id))
    .filter(({ status }) => status !== "seated");
  const leaving = view.players.filter(({ id }) => !view.next_seats.includes(id));
  return [
    lacking > 0 && t("next.needs", { mode, count: lacking }),
    lacking <= 0 && view.options.mode !== view.mode && t("next.mode", { mode }),
    joining.length > 0 && t("turn.joiningGame", { names: names(joining) }),
    leaving.length > 0 && t("next.sittingOut", { names: names(leaving) }),
  ].filter((line): line is string => !!line);
}
