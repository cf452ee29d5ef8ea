/** Greets arrivals: by name at a table, and only now and then as a crowd pours in. */

import { returningChampion } from "../house/remarks";
import { findPlayer, namesOf, type RoomView } from "../view/view";
import type { Beat } from "./schedule";
import { say } from "./words";

export interface Arrivals {
  /** Everybody who has been seen in the room. */
  known: string[];
  /** Those of them whose greeting waits until the host has approved their name. */
  owed: string[];
  greetings: Greeting[];
}

interface Greeting {
  /** Who is greeted by name. For a crowd it is nobody. */
  guests: string[];
  /** How many guests had been greeted before it, which picks its variation. */
  number: number;
  /** How many were in the room. */
  present: number;
  at: number;
}

const GREETING_MS = 3000;
const KEPT_MS = 10_000;
const MOST_GREETED_BY_NAME = 12;
const MOST_NAMES_IN_A_LINE = 3;
/** A crowd is greeted each time that it passes a multiple of this. */
const CROWD_STEP = 10;

const presentIn = (view: RoomView): string[] =>
  [...view.players, ...view.others]
    .filter(({ status }) => status !== "left" && status !== "removed")
    .map(({ id }) => id);

const isNamed = (view: RoomView, id: string): boolean => !findPlayer(view, id).unnamed;

export const alreadyHere = (view: RoomView): Arrivals => ({
  known: presentIn(view),
  owed: presentIn(view).filter((id) => !isNamed(view, id)),
  greetings: [],
});

/** Whoever arrives during a game waits for the next round, so as not to disturb anyone. */
export function noteArrivals(before: Arrivals, view: RoomView, roundBegins: boolean): Arrivals {
  if (view.phase !== "lobby" && !roundBegins) return before;
  const present = presentIn(view);
  const newcomers = present.filter((id) => !before.known.includes(id));
  const known = [...before.known, ...newcomers];
  const greetings = before.greetings.filter(({ at }) => !roundBegins && at > view.now - KEPT_MS);
  // A returning champion has a greeting of their own, in house/remarks.ts.
  const champion = returningChampion(view);
  const ungreeted = [...before.owed, ...newcomers].filter((id) => present.includes(id));
  const guests = ungreeted.filter((id) => id !== champion && isNamed(view, id));
  const owed = [...before.owed, ...newcomers].filter((id) => !isNamed(view, id));
  const byName = present.length <= MOST_GREETED_BY_NAME;
  const tens = (count: number): number => Math.floor(count / CROWD_STEP);
  const crowdGrew = view.phase === "lobby" && tens(known.length) > tens(before.known.length);
  if (byName ? !guests.length : !crowdGrew) return { known, owed, greetings };

  // Those who arrive before the last greeting has begun share it, so that none piles up.
  const last = greetings[greetings.length - 1];
  const shared = last && last.at > view.now ? greetings.pop() : undefined;
  greetings.push({
    guests: byName ? [...(shared?.guests ?? []), ...guests] : [],
    number: shared?.number ?? before.known.length - (byName ? before.owed.length : 0),
    present: present.length,
    at: shared?.at ?? Math.max(view.now, last ? last.at + GREETING_MS : 0),
  });
  return { known, owed, greetings };
}

export function greetingBeats(view: RoomView, { greetings }: Arrivals): Beat[] {
  const present = presentIn(view);
  return greetings
    .filter(({ guests }) => guests.every((id) => present.includes(id) && isNamed(view, id)))
    .map((greeting) => ({
      id: `hello ${greeting.guests[0] ?? greeting.number}`,
      wordings: [hello(view, greeting)],
      at: greeting.at,
    }));
}

function hello(view: RoomView, { guests, number, present }: Greeting): string {
  if (!guests.length) {
    return say(view, "voice.helloCrowd", { count: present }, Math.floor(present / CROWD_STEP));
  }
  if (guests.length > MOST_NAMES_IN_A_LINE) {
    return say(view, "voice.helloMany", {}, Math.floor(number / (MOST_NAMES_IN_A_LINE + 1)));
  }
  const names = namesOf(view, guests);
  if (guests.length > 1) return say(view, "voice.helloSome", { names }, Math.floor(number / 2));
  const key = findPlayer(view, guests[0]).bot ? "voice.helloComputer" : "voice.hello";
  return say(view, key, { name: names }, number);
}
