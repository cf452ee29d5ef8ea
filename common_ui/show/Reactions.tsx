/** The reactions that guests can throw. They are drawn, because old televisions lack new emoji. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PawnIcon } from "../board/Pawn";
import type { RoomProps } from "../hub/connection";
import type { Reaction } from "../protocol";
import { t } from "../strings/i18n";
import { findPlayer, type View } from "../view/view";
import "./Reactions.css";

const FLIGHT_MS = 2400;
const MOST_AT_ONCE = 14;

export type ReactionKind = Reaction["kind"];
export const REACTIONS: ReactionKind[] = ["laugh", "wow", "think", "clap", "love"];

const [YELLOW, BLUE, RED, WHITE, DARK] = ["#ffd23e", "#4cc3ff", "#ff3d5e", "#fff", "#1a1a1a"];
const HEAD = "M2 20a18 18 0 1 0 36 0a18 18 0 1 0-36 0";
const HEART = "M20 11C24 2 38 5 38 16C38 25 28 31 20 37C12 31 2 25 2 16C2 5 16 2 20 11Z";
const EYES = "M10 15a1 1 0 0 0 8 0a1 1 0 0 0-8 0M22 15a1 1 0 0 0 8 0a1 1 0 0 0-8 0";

/** Each drawing is a list of outlined shapes: a path, and its fill. */
const DRAWINGS: Record<ReactionKind, [string, string][]> = {
  laugh: [
    [HEAD, YELLOW],
    ["M10 12l6 3l-6 3M30 12l-6 3l6 3", "none"],
    ["M10 23h20a10 10 0 0 1-20 0Z", WHITE],
    ["M6 19q-7 6-4 9t4-9M34 19q7 6 4 9t-4-9", BLUE],
  ],
  wow: [
    [HEAD, YELLOW],
    [EYES, WHITE],
    ["M14 15h.1M26 15h.1M16 28a4 5 0 0 0 8 0a4 5 0 0 0-8 0", DARK],
  ],
  think: [
    [HEAD, YELLOW],
    ["M9 12l8 1M23 10q4-4 8 0M14 29l13-3", "none"],
    ["M12.5 18a1 1 0 0 0 3 0a1 1 0 0 0-3 0M25 16a1 1 0 0 0 3 0a1 1 0 0 0-3 0", DARK],
  ],
  clap: [
    ["M12 18l7-15q6 0 5 7l-1 5h10q6 1 3 6q2 3-1 6q1 3-2 5q0 5-5 5H12Z", YELLOW],
    ["M3 18h9v19H3Z", BLUE],
    ["M30 21h6M30 27h5M29 32h4", "none"],
  ],
  love: [[HEART, RED]],
};

export function ReactionIcon({ kind }: { kind: ReactionKind }): JSX.Element {
  return (
    <svg
      class="reaction-icon"
      viewBox="0 0 40 40"
      stroke={DARK}
      stroke-width="2"
      aria-hidden="true"
    >
      {DRAWINGS[kind].map(([path, fill]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </svg>
  );
}

export function Hearts({ view }: { view: View }): JSX.Element | null {
  if (!view.hearts) return null;
  return (
    // The key makes a new element for each heart, so that each one pops.
    <b
      class="hearts"
      key={view.hearts}
      role="img"
      aria-label={t("reveal.hearts", { count: view.hearts })}
    >
      <ReactionIcon kind="love" /> {view.hearts}
    </b>
  );
}

let thrown = 0;

/** Those that are thrown float up through the box that this is put in. */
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
            <PawnIcon player={findPlayer(view, player)} plain />
          </span>
        );
      })}
    </div>
  );
}
