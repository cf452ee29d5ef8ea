import type { Link } from "../link";
import type { View } from "../view";

/** For the captain's and the host's controls: a link that has those powers, and its view. */
export interface Managing {
  link: Link;
  view: View;
}
