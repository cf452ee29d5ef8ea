import type { JSX } from "preact";
import { can, isOn, isOnlooker } from "../../common_ui/view/view";
import { Reveal } from "../reveal/Reveal";
import type { PhoneProps, PhoneScreen } from "../room/Screen";
import { isGiver } from "../seats/seat";
import { Giver } from "./Giver";
import { Guess } from "./Guess";
import { HandOver, Ruling } from "./Interludes";
import { Watch } from "./Watch";

/** The screen for this guest's part in the round. */
export function Round(props: PhoneProps & { Guessing?: PhoneScreen }): JSX.Element {
  const { seats, view, Guessing = Guess } = props;
  const next = seats.toPassTo;
  if (next) return <HandOver {...props} to={next} />;
  if (can(view, "rule")) return <Ruling {...props} />;
  if (view.phase === "reveal") return <Reveal {...props} />;
  if (isGiver(view)) return <Giver {...props} />;
  const seated = seats.joined.some((seat) => seat.view && !isOnlooker(seat.view.you));
  if (!seated && !isOn(view, "audience")) return <Watch {...props} />;
  return <Guessing {...props} key={`${view.you.id} ${seats.inOwnersHands}`} />;
}
