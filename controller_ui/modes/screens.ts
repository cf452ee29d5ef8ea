/** The modes that lay out a round in their own way. They use the screens that `index.ts` serves. */

import type { View } from "../../common_ui/view/view";
import type { PhoneScreen } from "../room/Screen";
import { Round } from "../round/Round";
import { ActScreen } from "./party/ActScreen";

const SCREENS: Partial<Record<View["mode"], PhoneScreen>> = { party: ActScreen };

export const roundScreenOf = ({ mode }: View): PhoneScreen => SCREENS[mode] ?? Round;
