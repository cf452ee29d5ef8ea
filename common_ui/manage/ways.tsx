/** What a lobby says of the ways to play. A phone fetches their switches, in Settings.tsx, later. */

import type { JSX } from "preact";
import { Button } from "../controls/controls";
import type { RoomProps } from "../hub/connection";
import { type OptionChanges, type Options, WAYS } from "../protocol";
import { t } from "../strings/i18n";
import { applies, can, isOn, type View } from "../view/view";
import "./ways.css";

export type Switch = {
  [K in keyof Options]: Options[K] extends boolean ? K : never;
}[keyof Options];

/** To a guest, the audience and far-away friends are ways to play too, though they change no rule. */
export const WAY_SWITCHES: Switch[] = [...WAYS, "audience", "far_away"];
const SUGGEST_ALL_AT_ONCE_FROM = 7;

export const set = ({ connection }: RoomProps, options: OptionChanges): void =>
  connection.act({ type: "set_options", options });

export function AllAtOnceTip(props: RoomProps): JSX.Element | null {
  const { view } = props;
  const slow = view.players.length >= SUGGEST_ALL_AT_ONCE_FROM && !view.options.all_at_once;
  const suits = view.suggested_mode === view.mode && applies(view, "all_at_once");
  if (!slow || !suits || !can(view, "set_options")) return null;
  return (
    <div class="row tip">
      <span class="grow">{t("option.tip")}</span>
      <Button onClick={() => set(props, { all_at_once: true })}>{t("option.all_at_once")}</Button>
    </div>
  );
}

/** A line that lists the ways to play that are on. */
export function chosenWays(view: View): string {
  const { options } = view;
  const names = WAY_SWITCHES.filter((way) => isOn(view, way)).map((way) => t(`option.${way}`));
  if (isOn(view, "turns")) names.push(t("option.turns.chosen", { count: options.turns ?? 0 }));
  if (isOn(view, "turn_seconds")) names.push(t("option.seconds", { n: options.turn_seconds ?? 0 }));
  return names.join(" · ");
}

/** Whether the hub suggests a mode that has more seats than the chosen one. */
export const largerModeSuits = ({ modes, suggested_mode, rules }: View): boolean =>
  modes.some(({ mode, max_players }) => mode === suggested_mode && max_players > rules.max_players);
