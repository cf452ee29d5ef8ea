import type { JSX } from "preact";
import { Button, Icon } from "../../common_ui/controls/controls";
import { t } from "../../common_ui/strings/i18n";
import type { TvProps } from "../props";
import type { Unfinished } from "../session";

/** Offers an earlier evening's game in the lobby that took its place. */
export function UnfinishedGame({ session, game }: TvProps & { game: Unfinished }): JSX.Element {
  const { round, rounds, players } = game;
  return (
    <section class="row tip unfinished">
      <p class="grow">{t("tv.unfinished", { round, rounds, count: players })}</p>
      <Button onClick={() => void session.goOnWith(game)}>{t("tv.unfinished.goOn")}</Button>
      <Button kind="icon" label={t("close")} onClick={() => session.forgetUnfinished()}>
        <Icon name="close" />
      </Button>
    </section>
  );
}
