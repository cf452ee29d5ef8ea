import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../common_ui/controls";
import { t } from "../common_ui/i18n";
import type { TvProps } from "./props";

const ANOTHER_PARTY_AFTER_MS = 3 * 60 * 60 * 1000;

/** `/tv` reopens the last room, which is right after a restart and wrong at next week's party. */
export function OldGame({ session, connection, view }: TvProps): JSX.Element | null {
  const [kept, keep] = useState(false);
  const people = view.players.filter((player) => !player.bot);
  const deserted = people.length > 0 && people.every((player) => !player.connected);
  if (kept || !deserted || connection.now() - view.since < ANOTHER_PARTY_AFTER_MS) return null;
  return (
    <div class="claim" role="alert">
      <p>{t("tv.oldGame")}</p>
      <div class="buttons">
        <Button onClick={() => keep(true)}>{t("tv.keepGame")}</Button>
        <Button kind="main" onClick={() => session.newRoom()}>
          {t("tv.newRoom")}
        </Button>
      </div>
    </div>
  );
}
