/** The reactions that guests throw. They float up through the box that this is put in. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PawnIcon } from "../board/Pawn";
import type { RoomProps } from "../hub/connection";
import type { Reaction } from "../protocol";
import { findPlayer } from "../view/view";
import { ReactionIcon } from "./ReactionIcon";
import "./FlyingReactions.css";

const FLIGHT_MS = 2400;
const MOST_AT_ONCE = 14;

let thrown = 0;

export function FlyingReactions({ connection, view }: RoomProps): JSX.Element {
  const [flying, setFlying] = useState<(Reaction & { id: number })[]>([]);
  useEffect(
    () =>
      connection.on("reaction", (reaction) => {
        const id = ++thrown;
        setFlying((earlier) => [...earlier, { ...reaction, id }].slice(-MOST_AT_ONCE));
        setTimeout(() => setFlying((all) => all.filter((one) => one.id !== id)), FLIGHT_MS);
      }),
    [connection],
  );
  return (
    <div class="flying-reactions" aria-hidden="true">
      {flying.map(({ id, kind, player }) => {
        // Multiples of primes scatter them. The margin keeps one at the far right inside the box.
        const [across, up] = [(id * 37) % 101, (id * 11) % 25];
        const place = { left: `${across}%`, marginLeft: `${-across * 0.02}em`, bottom: `${up}%` };
        return (
          <span key={id} style={place} data-reaction={kind}>
            <ReactionIcon kind={kind} />
            <PawnIcon player={findPlayer(view, player)} />
          </span>
        );
      })}
    </div>
  );
}
