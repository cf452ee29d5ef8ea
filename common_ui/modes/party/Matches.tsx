/** The reveal of a round with no right answer: who matched whom, and what colour each chose. */

import type { JSX } from "preact";
import { painted } from "../../board/colours";
import { PawnIcon } from "../../board/Pawn";
import type { RoomProps } from "../../hub/connection";
import { Name } from "../../pieces/Player";
import type { Board, PawnView } from "../../protocol";
import { dropTimes, revealTimes } from "../../show/timeline";
import { useBeats } from "../../view/time";
import { findPlayer, type View } from "../../view/view";
import { lineBetween, MarkedBoard } from "./MarkedBoard";
import "./Matches.css";

/** It leaves room for the line between two pawns on neighbouring cells. */
const GAP = 54;

type Props = RoomProps & { board: Board };

export function Matches({ connection, view, board }: Props): JSX.Element {
  const { shown, scored } = useProgress({ connection, view });
  return (
    <MarkedBoard view={view} board={board} around={[]} shown={shown} scored={scored} gap={GAP}>
      {(placeOf) =>
        linksOf(scored).map(([one, other]) => (
          <g key={`${one} ${other}`} class="match" data-match={`${one} ${other}`}>
            <path class="under" d={lineBetween(placeOf(one), placeOf(other))} />
            <path d={lineBetween(placeOf(one), placeOf(other))} />
          </g>
        ))
      }
    </MarkedBoard>
  );
}

/** Each player's name on the colour that they chose. Those who matched stand side by side. */
export function Choices({ connection, view, board }: Props): JSX.Element {
  const { shown, scored } = useProgress({ connection, view });
  return (
    <ol class="choices">
      {inCamps(view).map((pawn) => {
        const player = findPlayer(view, pawn.player);
        return shown.includes(pawn) ? (
          <li key={player.id} style={painted(board, pawn.cell)} data-swatch={pawn.cell}>
            <PawnIcon player={player} />
            <Name player={player} class="grow" />
            {scored.includes(pawn) && <b>+{pawn.points}</b>}
          </li>
        ) : (
          <li key={`${player.id} to come`} />
        );
      })}
    </ol>
  );
}

/** The pawns come down one by one during the drumroll, in the order in which they were placed. */
function useProgress({ connection, view }: RoomProps): Record<"shown" | "scored", PawnView[]> {
  const { pawns } = revealTimes(view);
  const drops = dropTimes(view);
  const now = useBeats(connection, [...drops, ...pawns.map(({ at }) => at)]);
  return {
    shown: view.pawns.filter((_, index) => (drops[index] ?? 0) <= now),
    scored: pawns.filter(({ at }) => at <= now).map(({ pawn }) => pawn),
  };
}

/** Each pair once, whichever of the two is the other's nearest. */
function linksOf(pawns: PawnView[]): [string, string][] {
  const links = new Map<string, [string, string]>();
  for (const { player, matches = [] } of pawns) {
    for (const other of matches) {
      const pair: [string, string] = player < other ? [player, other] : [other, player];
      links.set(pair.join(), pair);
    }
  }
  return [...links.values()];
}

/** The best first, each followed by all that a chain of matches joins to it. */
function inCamps({ pawns }: View): PawnView[] {
  const listed = new Set<PawnView>();
  const areMatched = (a: PawnView, b: PawnView): boolean =>
    !!(a.matches?.includes(b.player) || b.matches?.includes(a.player));
  const bestFirst = [...pawns].sort((a, b) => (b.points ?? 0) - (a.points ?? 0));
  const list = (pawn: PawnView): void => {
    if (listed.has(pawn)) return;
    listed.add(pawn);
    bestFirst.filter((other) => areMatched(pawn, other)).forEach(list);
  };
  bestFirst.forEach(list);
  return [...listed];
}
