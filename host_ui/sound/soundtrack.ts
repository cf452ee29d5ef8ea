/** The TV's music and effects. */

import { useEffect } from "preact/hooks";
import type { Connection } from "../../common_ui/connection";
import { playTurnChime } from "../../common_ui/sound/chime";
import type { View } from "../../common_ui/view";

export function useSoundtrack(connection: Connection, view: View): void {
  useEffect(() => {
    if (view.turn && !connection.offline) playTurnChime();
  }, [connection, view.turn]);
}
