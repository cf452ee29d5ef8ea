/** Teams: a giver from each team describes the same colour. */

import { Classic } from "../classic";

export class Teams extends Classic {
  override readonly colour = "#5fb4ff";
}
