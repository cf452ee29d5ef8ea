/** The one place where the phone looks up the mode. */

import type { View } from "../../common_ui/view/view";
import { ClassicPhone } from "./classic";
import { CrowdPhone } from "./crowd";
import { PartyPhone } from "./party";
import { TogetherPhone } from "./together";

const MODES: Record<View["mode"], ClassicPhone> = {
  classic: new ClassicPhone(),
  party: new PartyPhone(),
  together: new TogetherPhone(),
  crowd: new CrowdPhone(),
};

export const phoneModeOf = ({ mode }: View): ClassicPhone => MODES[mode];
