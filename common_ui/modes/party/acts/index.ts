/** The one place where the code that both screens share looks up the act. */

import type { ActView } from "../../../protocol";
import type { RoomView } from "../../../view/view";
import type { Act, ActKind } from "./act";
import { ByEye } from "./byEye";
import { Final } from "./final";
import { Flashback } from "./flashback";
import { Quickfire } from "./quickfire";
import { SamePage } from "./samePage";
import { Theme } from "./theme";

const ACTS: Record<ActKind, Act> = {
  quickfire: new Quickfire(),
  theme: new Theme(),
  same_page: new SamePage(),
  by_eye: new ByEye(),
  flashback: new Flashback(),
  final: new Final(),
};

export const ALL_ACTS = Object.values(ACTS);

export const actNamed = (kind: ActKind): Act => ACTS[kind];

export const actOf = ({ round_kind }: RoomView): Act => ACTS[round_kind ?? "quickfire"];

/** With a set number of acts, the title card counts them, and the last is no news. */
export const isLastByTheClock = ({ last, count }: ActView): boolean => last && count === null;

/** Gives "Act 2 of 3 · Theme", say. */
export function actLabel(view: RoomView): string {
  const act = actOf(view);
  return [act.position(view), act.title()].filter(Boolean).join(" · ");
}
