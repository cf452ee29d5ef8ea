/** The acts whose screens differ from the usual ones. Their words are in `common_ui/modes/party`. */

import type { ActKind } from "../../../../common_ui/modes/party/acts/act";
import type { View } from "../../../../common_ui/view/view";
import type { PhoneScreen } from "../../../room/Screen";
import { Guess } from "../../../round/Guess";
import { TargetReveal } from "../QuickReveal";
import { FinalGuess, FinalReveal } from "./Final";
import { SamePageReveal } from "./SamePage";

interface PhoneAct {
  Guessing: PhoneScreen;
  Reveal: PhoneScreen;
}

const USUAL: PhoneAct = { Guessing: Guess, Reveal: TargetReveal };

const ACTS: Partial<Record<ActKind, Partial<PhoneAct>>> = {
  same_page: { Reveal: SamePageReveal },
  final: { Guessing: FinalGuess, Reveal: FinalReveal },
};

export const phoneActOf = ({ round_kind: kind }: View): PhoneAct => ({
  ...USUAL,
  ...(kind && ACTS[kind]),
});
