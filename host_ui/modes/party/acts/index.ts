/** The one place where the TV looks up the act. An act that is not listed has the usual screens. */

import type { ActKind } from "../../../../common_ui/modes/party/acts/act";
import type { View } from "../../../../common_ui/view/view";
import type { Screen } from "../../classic";
import { Guessing } from "../Guessing";
import { QuickReveal } from "../QuickReveal";
import { FinalReveal } from "./Final";
import { SamePageReveal } from "./SamePage";

interface ActScreens {
  Guessing: Screen;
  Reveal: Screen;
}

const USUAL: ActScreens = { Guessing, Reveal: QuickReveal };

const ACTS: Partial<Record<ActKind, Partial<ActScreens>>> = {
  same_page: { Reveal: SamePageReveal },
  final: { Reveal: FinalReveal },
};

export const tvActOf = ({ round_kind }: View): ActScreens => ({
  ...USUAL,
  ...(round_kind && ACTS[round_kind]),
});
