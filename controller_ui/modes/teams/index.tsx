/** Teams: a giver from each team describes the same colour. */

import { ClassicPhone } from "../classic";

export class TeamsPhone extends ClassicPhone {}
