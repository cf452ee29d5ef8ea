/** The modes that have screens of their own. These use the screens that `index.ts` serves. */

import type { JSX } from "preact";
import type { View } from "../../common_ui/view/view";
import { Guests } from "../lobby/Guests";
import type { PhoneProps, PhoneScreen } from "../room/Screen";
import { Round } from "../round/Round";
import { ActScreen } from "./party/ActScreen";
import { GuestsByTeam, TeamCard } from "./teams/TeamCard";
import { TeamRound } from "./teams/TeamRound";

interface Screens {
  Round: PhoneScreen;
  /** Whom this phone's guests play with, for the lobby and the menu. */
  OwnSide: (props: PhoneProps) => JSX.Element | null;
  Guests: typeof Guests;
}

const USUAL: Screens = { Round, OwnSide: () => null, Guests };

const SCREENS: Partial<Record<View["mode"], Partial<Screens>>> = {
  party: { Round: ActScreen },
  teams: { Round: TeamRound, OwnSide: TeamCard, Guests: GuestsByTeam },
};

export const screensOf = ({ mode }: View): Screens => ({ ...USUAL, ...SCREENS[mode] });
