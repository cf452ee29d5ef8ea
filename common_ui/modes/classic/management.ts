/** What a mode adds to the controls of the captain, the host and the remote. Classic adds nothing. */

import type { JSX } from "preact";
import type { RoomView } from "../../view/view";

export class ClassicManagement {
  /** Whom this player plays for, in words, to go on their cue for approval. */
  sideOf(_view: RoomView, _player: string): JSX.Element | null {
    return null;
  }

  /** How the room stands, for the remote. It must show no cell and no place. */
  overview(_view: RoomView): JSX.Element | null {
    return null;
  }

  /** What a skip costs, where the usual warning would be untrue. */
  skipWarning(_view: RoomView): string | null {
    return null;
  }

  /** The same, for a seated player who leaves a game that is being played. */
  departureWarning(_view: RoomView, _player: string): string | null {
    return null;
  }
}
