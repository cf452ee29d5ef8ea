/** What a mode adds to the controls of the captain, the host and the remote. Classic adds nothing. */

import type { JSX } from "preact";
import type { RoomProps } from "../../hub/connection";
import type { PlayerView } from "../../protocol";
import type { RoomView } from "../../view/view";

export class ClassicManagement {
  /** Whom this player plays for, to go beside their name. */
  sideOf(_view: RoomView, _player: string): JSX.Element | null {
    return null;
  }

  /** The controls for everybody's seats at once, in the remote's lobby. */
  seatingControls(_props: RoomProps): JSX.Element | null {
    return null;
  }

  /** The controls for one player, besides renaming and removing them. */
  playerControls(_props: RoomProps, _player: PlayerView): JSX.Element | null {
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
