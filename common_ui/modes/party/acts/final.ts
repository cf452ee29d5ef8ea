import { squareWidth } from "../../../board/geometry";
import type { PawnView } from "../../../protocol";
import { COUNTING_MS, DRUMROLL_MS, type RevealPlan } from "../../../show/pace";
import { listed, scoreBefore } from "../../../show/ranking";
import { t } from "../../../strings/i18n";
import type { RoomView } from "../../../view/view";
import { Act } from "./act";

const COLOUR_MS = 1300;
const NET_MS = 1500;

/** What each net is worth, from the widest down. */
export function netsLine({ act }: RoomView): string {
  const worth = (points: number, reach: number): string =>
    t("act.final.net", { count: squareWidth(reach), points });
  return (act?.net_points ?? []).map(worth).reverse().join(" · ");
}

export class Final extends Act {
  readonly kind = "final";
  readonly colour = "#b0126b";

  override position(): string {
    return "";
  }

  override source(): string {
    return t("act.final.source");
  }

  override hint(view: RoomView): string {
    return netsLine(view);
  }

  /** The target comes first. Then every net is cast, whether it holds or not, the leader's last. */
  override revealPlan(view: RoomView): RevealPlan {
    const order = listed(view, scoreBefore).map(({ id }) => id);
    const rank = ({ player }: PawnView): number => order.indexOf(player);
    const first = DRUMROLL_MS + COLOUR_MS;
    const pawns = [...view.pawns]
      .sort((a, b) => rank(b) - rank(a))
      .map((pawn, index) => ({ pawn, at: first + index * NET_MS }));
    const best = pawns[pawns.length - 1]?.at ?? first;
    return {
      landed: DRUMROLL_MS,
      pawns,
      best,
      miss: null,
      scores: best + NET_MS,
      done: best + NET_MS + COUNTING_MS,
    };
  }
}
