/** What the board shows, in words, for a guest who cannot see it. */

import type { JSX } from "preact";
import { describe } from "../../common_ui/board/colours";
import { stepsBetween } from "../../common_ui/board/geometry";
import type { Board, PawnView } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { nameOf, type View } from "../../common_ui/view/view";

/** Nobody would listen to a whole crowd's pawns. */
const MOST_TOLD = 9;

const placeOf = (view: View, board: Board, { player, cell }: PawnView): string =>
  t("words.pawn", { name: nameOf(view, player), colour: describe(board, cell), cell });

const nearestFirst = (pawns: PawnView[], target: string): PawnView[] =>
  [...pawns].sort((a, b) => stepsBetween(a.cell, target) - stepsBetween(b.cell, target));

const latestPawns = ({ pawns }: View): PawnView[] =>
  pawns.filter(({ cue }) => pawns.every((other) => other.cue <= cue));

function someOf(pawns: PawnView[], tell: (pawn: PawnView) => string): string[] {
  const count = pawns.length - MOST_TOLD;
  return [
    ...pawns.slice(0, MOST_TOLD).map(tell),
    ...(count > 0 ? [t("words.more", { count })] : []),
  ];
}

/** Has a screen reader tell of each pawn as it lands. */
export function PawnLog({ view, board }: { view: View; board: Board }): JSX.Element {
  return (
    <div class="unseen" role="log" aria-label={t("words.pawns")}>
      {someOf(latestPawns(view), (pawn) => placeOf(view, board, pawn)).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

/** How near the latest pawns are to the giver's colour. It is as secret as the colour. */
export function nearness(view: View, target: string): string {
  const tell = ({ player, cell }: PawnView): string =>
    t("words.near", { name: nameOf(view, player), count: stepsBetween(cell, target) });
  return someOf(nearestFirst(latestPawns(view), target), tell).join(" ");
}

export const answerInWords = ({ target }: View, board: Board): string =>
  target ? t("read.answer", { colour: describe(board, target) }) : "";

/** What happened in a revealed round. The phone's own guests come first, and then the nearest. */
export function RoundInWords(props: { view: View; board: Board; own: string[] }): JSX.Element {
  const { view, board, own } = props;
  const { target } = view;
  const all = target ? nearestFirst(view.pawns, target) : view.pawns;
  const isOwn = ({ player }: PawnView): boolean => own.includes(player);
  const tell = (pawn: PawnView): string => {
    const away = target && t("words.away", { count: stepsBetween(pawn.cell, target) });
    const points = `${t("points", { count: pawn.points ?? 0 })}.`;
    return [placeOf(view, board, pawn), away, points].filter(Boolean).join(" ");
  };
  return (
    <ul class="unseen" aria-label={t("words.round")}>
      {target && <li>{t("words.target", { colour: describe(board, target), cell: target })}</li>}
      {someOf([...all.filter(isOwn), ...all.filter((pawn) => !isOwn(pawn))], tell).map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
