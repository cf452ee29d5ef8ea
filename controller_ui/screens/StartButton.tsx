/** The captain's way to begin. One or two people are offered the game that suits them. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../common_ui/controls/controls";
import type { RoomProps } from "../../common_ui/hub/connection";
import { explain, notice } from "../../common_ui/hub/failure";
import { startOrAsk } from "../../common_ui/manage/FirstGiver";
import type { Action } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { can, type View } from "../../common_ui/view/view";

const TOGETHER: Action = { type: "set_options", options: { mode: "together" } };

/** Whether the only player is one of these guests. */
export const isAlone = ({ players }: View, own: string[]): boolean =>
  players.length === 1 && players.every(({ id }) => own.includes(id));

interface Props {
  captain: RoomProps;
  /** The ids of this phone's guests. */
  own: string[];
  /** Asks who goes first. */
  onAsk: () => void;
}

export function StartButton({ captain, own, onAsk }: Props): JSX.Element {
  const { connection, view } = captain;
  const [chosen, setChosen] = useState<Shortcut | null>(null);

  /** Sends each action once the one before it has been accepted. */
  const follow = async (way: Shortcut): Promise<void> => {
    setChosen(way);
    for (const action of way.actions) {
      const reply = await connection.send(action);
      if (reply.ok) continue;
      notice.show(explain(reply.error));
      break;
    }
    setChosen(null);
  };
  // While a shortcut is under way, the button keeps its label and takes no second tap.
  const way = chosen ?? shortcut(view, own);
  return way ? (
    <Button kind="main" disabled={!!chosen} onClick={() => void follow(way)}>
      {way.label}
    </Button>
  ) : (
    <Button kind="main" disabled={!can(view, "start")} onClick={() => startOrAsk(captain, onAsk)}>
      {t("lobby.start")}
    </Button>
  );
}

interface Shortcut {
  label: string;
  actions: Action[];
}

function shortcut(view: View, own: string[]): Shortcut | null {
  const start: Action = { type: "start", first_giver: view.players[0]?.id };
  if (isAlone(view, own)) {
    return { label: t("lobby.withComputer"), actions: [TOGETHER, { type: "add_bot" }, start] };
  }
  const twoAreTooFew = view.players.length === 2 && !can(view, "start");
  return twoAreTooFew ? { label: t("lobby.playTogether"), actions: [TOGETHER, start] } : null;
}
