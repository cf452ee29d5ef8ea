/** The one place where the phone looks up the mode. */

import type { View } from "../../common_ui/view/view";
import { Classic } from "./classic";
import { Crowd } from "./crowd";
import { Together } from "./together";

const MODES: Record<View["mode"], Classic> = {
  classic: new Classic(),
  together: new Together(),
  crowd: new Crowd(),
};

export const phoneModeOf = ({ mode }: View): Classic => MODES[mode];
