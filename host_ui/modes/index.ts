/** The one place where the TV looks up the mode. */

import type { View } from "../../common_ui/view/view";
import { ClassicTv } from "./classic";
import { CrowdTv } from "./crowd";
import { PartyTv } from "./party";
import { TeamsTv } from "./teams";
import { TogetherTv } from "./together";

const MODES: Record<View["mode"], ClassicTv> = {
  classic: new ClassicTv(),
  party: new PartyTv(),
  together: new TogetherTv(),
  teams: new TeamsTv(),
  crowd: new CrowdTv(),
};

export const tvModeOf = (view: View): ClassicTv => MODES[view.mode];
