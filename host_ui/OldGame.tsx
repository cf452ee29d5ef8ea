import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../common_ui/controls";
import { t } from "../common_ui/words";
import type { Showing } from "./showing";

const ANOTHER_PARTY_AFTER_MS = 3 * 60 * 60 * 1000;

/** `/tv` reopens the last room, which is right after a restart and wrong at next week's party. */
export function OldGame({ station, link, view }: Showing): JSX.Element | null {
  const [kept, keep] = useState(false);
  const people = view.players.filter((player) => !player.bot);
  const deserted = people.length > 0 && people.every((player) => !player.connected);
  if (kept || !deserted || link.now() - view.since < ANOTHER_PARTY_AFTER_MS) return null;
  return (
    <div class="claim" role="alert">
      <p>{t("tv.oldGame")}</p>
      <div class="buttons">
        <Button onClick={() => keep(true)}>{t("tv.keepGame")}</Button>
        <Button kind="main" onClick={() => station.newRoom()}>
          {t("tv.newRoom")}
        </Button>
      </div>
    </div>
  );
}
