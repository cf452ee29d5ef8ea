/** The spoken how-to-play, which is shorter than the written rules. */

import { t } from "../strings/i18n";
import type { RoomView } from "../view/view";

export type Slide = "pick" | "cue1" | "cue2" | "score";

export const howToLine = (view: RoomView, slide: Slide): string =>
  t(`voice.howTo.${view.mode}.${slide}`);
