/** The one place where the phone looks up the mode. */

import type { View } from "../../common_ui/view/view";
import { ClassicPhone } from "./classic";
import { CrowdPhone } from "./crowd";
import { PartyPhone } from "./party";
import { TeamsPhone } from "./teams";
import { TogetherPhone } from "./together";

const MODES: Record<View["mode"], ClassicPhone> = {
  classic: new ClassicPhone(),
  party: new PartyPhone(),
  together: new TogetherPhone(),
  teams: new TeamsPhone(),
  crowd: new CrowdPhone(),
};

export const phoneModeOf = ({ mode }: View): ClassicPhone => MODES[mode];
