/** The room's options as the screens present them. Two pairs of options are each one control. */

import { type OptionChanges, type Options, WAYS } from "../protocol";
import { t } from "../strings/i18n";
import { applies, isOn, type RoomView } from "../view/view";

/** An option that is on or off, and that has words of its own. */
export type Switch = Exclude<
  { [K in keyof Options]: Options[K] extends boolean ? K : never }[keyof Options],
  "far_away" | "no_tv"
>;

const EASIER_OR_HARDER = ["gentle", "strict"] as const;

/** The ways to play that have a switch of their own. */
export const WAY_SWITCHES: Switch[] = WAYS.filter(
  (way) => !EASIER_OR_HARDER.some((other) => other === way),
);

export interface Difficulty {
  name: "gentle" | "usual" | "strict";
  chosen: boolean;
  /** What choosing it sends. It is null while one of those options cannot change. */
  changes: OptionChanges | null;
}

/** Gentle, usual and strict. A program can switch on the first and the last, and both show then. */
export function difficulties(view: RoomView): Difficulty[] {
  const used = EASIER_OR_HARDER.filter((way) => applies(view, way));
  const difficulty = (name: Difficulty["name"]): Difficulty => {
    const differing = used.filter((way) => view.options[way] !== (way === name));
    const changes: OptionChanges = {};
    for (const way of differing) changes[way] = way === name;
    return {
      name,
      chosen: name === "usual" ? !differing.length : view.options[name],
      changes: differing.some((way) => view.fixed_options.includes(way)) ? null : changes,
    };
  };
  const all = [difficulty("gentle"), difficulty("usual"), difficulty("strict")];
  return used.length ? all.filter(({ name }) => name === "usual" || used.includes(name)) : [];
}

/** Phones show what a TV would with either option. Only `far_away` carries over to the next room. */
export function showingAllOnPhones(on: boolean, hasTv: boolean): OptionChanges {
  if (!on) return { far_away: false, no_tv: false };
  return hasTv ? { far_away: true } : { no_tv: true };
}

const USUAL_MINUTES = [10, 20, 30];
/** A presenter has to fill what is left of a lesson, so the remote's settings offer more. */
export const FINER_MINUTES = [5, 10, 15, 20, 25, 30, 45];

/** A program can set any number of minutes, which then stands among the usual ones. */
export function offeredMinutes(
  { options: { minutes } }: RoomView,
  usual = USUAL_MINUTES,
): number[] {
  return [...new Set([...usual, ...(minutes ? [minutes] : [])])].sort((a, b) => a - b);
}

/** The settings that make this game differ from the usual one. */
export function chosenWays(view: RoomView): string[] {
  const { options } = view;
  const names = WAYS.filter((way) => isOn(view, way)).map((way) => t(`option.${way}`));
  if (options.far_away) names.push(t("option.onPhones"));
  if (isOn(view, "turns")) names.push(t("option.turns.chosen", { count: options.turns ?? 0 }));
  if (isOn(view, "turn_seconds")) names.push(t("option.seconds", { n: options.turn_seconds ?? 0 }));
  return names;
}
