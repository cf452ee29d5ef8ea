import type { JSX } from "preact";
import { Button } from "../controls";
import type { RoomProps } from "../link";
import { Who } from "../pieces";
import { Sheet } from "../Sheet";
import { t } from "../words";

/** Asks who gives the first cue, and then starts the game. */
export function FirstGiver(props: RoomProps & { onClose: () => void }): JSX.Element {
  const { link, view, onClose } = props;
  const start = (giver: string | null) => () => {
    link.act({ type: "start", first_giver: giver });
    onClose();
  };
  return (
    <Sheet title={t("first.title")} onClose={onClose}>
      <p>{t("first.hint")}</p>
      <div class="buttons">
        {view.players.map((player) => (
          <Button key={player.id} onClick={start(player.id)}>
            <Who player={player} />
          </Button>
        ))}
      </div>
      <Button kind="main" onClick={start(null)}>
        {t("first.lots")}
      </Button>
    </Sheet>
  );
}
