/** Teams: a giver from each team describes the same colour. */

import { ClassicTv } from "../classic";

export class TeamsTv extends ClassicTv {}
