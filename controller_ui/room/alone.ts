import type { View } from "../../common_ui/view/view";
import { onlookers } from "../../common_ui/view/view";

/**
 * Whether one person is playing with nobody but computers. Watchers count as company, and so does a
 * player whose phone is locked or who shares this one.
 */
export function isAlone(view: View): boolean {
  return [...view.players, ...onlookers(view)].filter(({ bot }) => !bot).length <= 1;
}
