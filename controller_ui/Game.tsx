/**
 * Chooses among the screens of a game. With the menu they are one chunk, which is fetched while the
 * guest joins, so that the first load is only the name and the lobby.
 */

import type { JSX } from "preact";
import { can, isPlaying } from "../common_ui/view/view";
import type { PhoneProps } from "./props";
import { Giver } from "./screens/Giver";
import { Guess } from "./screens/Guess";
import { HandOver, Ruling } from "./screens/Interludes";
import { OnHold } from "./screens/OnHold";
import { Over } from "./screens/Over";
import { Reveal } from "./screens/Reveal";

export { HouseUnlocker, LobbyHonours } from "./house/LazyHouse";
export { Menu } from "./Menu";

export function Game(props: PhoneProps): JSX.Element {
  const { seats, view } = props;
  const next = seats.toPassTo;
  if (!isPlaying(view)) return <Over {...props} />;
  if (view.paused || view.needed) return <OnHold {...props} />;
  if (next) return <HandOver {...props} to={next} />;
  if (can(view, "rule")) return <Ruling {...props} />;
  if (view.phase === "reveal") return <Reveal {...props} />;
  if (view.giver === view.you.id) return <Giver {...props} />;
  return <Guess {...props} key={`${view.you.id} ${seats.inOwnersHands}`} />;
}
