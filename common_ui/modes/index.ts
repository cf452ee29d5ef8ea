/** The one place where the code that both screens share looks up the mode. */

import type { RoomView } from "../view/view";
import { Classic } from "./classic";
import { Crowd } from "./crowd";
import { Party } from "./party";
import { Teams } from "./teams";
import { Together } from "./together";

const MODES: Record<RoomView["mode"], Classic> = {
  classic: new Classic(),
  party: new Party(),
  together: new Together(),
  teams: new Teams(),
  crowd: new Crowd(),
};

export const modeOf = ({ mode }: Pick<RoomView, "mode">): Classic => MODES[mode];
