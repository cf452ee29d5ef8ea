import type { JSX } from "preact";
import { PawnIcon } from "../board/Pawn";
import { Button } from "../controls/controls";
import { Sheet } from "../controls/Sheet";
import type { RoomProps } from "../hub/connection";
import { Name } from "../pieces/Player";
import { t } from "../strings/i18n";
import "./FirstGiver.css";

/** Starts the game at once if its givers are drawn by lot, and otherwise calls `ask`. */
export function startOrAsk({ connection, view }: RoomProps, ask: () => void): void {
  if (view.rules.giver_order === "lot") connection.act({ type: "start" });
  else ask();
}

/** Asks who gives the first cue, and then starts the game. */
export function FirstGiver(props: RoomProps & { onClose: () => void }): JSX.Element {
  const { connection, view, onClose } = props;
  const start = (giver: string | null) => () => {
    connection.act({ type: "start", first_giver: giver });
    onClose();
  };
  return (
    <Sheet title="first.title" onClose={onClose}>
      <p>{t("first.hint")}</p>
      <div class="line-up">
        {view.players.map((player) => (
          <Button key={player.id} onClick={start(player.id)}>
            <PawnIcon player={player} />
            <Name player={player} />
          </Button>
        ))}
      </div>
      <Button kind="main" onClick={start(null)}>
        {t("first.lots")}
      </Button>
    </Sheet>
  );
}
