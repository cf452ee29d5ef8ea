/** The buttons under the thumb: what the game needs next, and the way to the sheets. */

import type { JSX } from "preact";
import { Button } from "../../common_ui/controls/controls";
import { ActionButton } from "../../common_ui/manage/ActionButton";
import { startOrAsk } from "../../common_ui/manage/FirstGiver";
import { PauseOrResume, PlayAgain, SkipTurn } from "../../common_ui/manage/GameControls";
import { canStrike } from "../../common_ui/manage/Strike";
import { t } from "../../common_ui/strings/i18n";
import { can } from "../../common_ui/view/view";
import { goOnLabel } from "../../common_ui/view/wording";
import type { RemoteProps } from "./Sheets";
import { useShowIsOn } from "./Status";

export function Controls(props: RemoteProps): JSX.Element {
  const { view, open } = props;
  return (
    <footer>
      <div class="moves">
        <Moves {...props} />
      </div>
      <nav>
        <Button onClick={() => open("players")}>{t("manage.players")}</Button>
        {view.phase === "lobby" ? (
          <Button onClick={() => open("settings")}>{t("settings")}</Button>
        ) : (
          <Button disabled={!canStrike(view)} onClick={() => open("strike")}>
            {t("remote.strike")}
          </Button>
        )}
        <Button onClick={() => open("menu")}>{t("menu")}</Button>
      </nav>
    </footer>
  );
}

function Moves(props: RemoteProps): JSX.Element {
  const { view, open } = props;
  const showIsOn = useShowIsOn(props);
  const skipShow = (
    <ActionButton {...props} action={{ type: "skip_show" }}>
      {t("remote.skipShow")}
    </ActionButton>
  );
  if (view.phase === "lobby") {
    const start = (): void => startOrAsk(props, () => open("start"));
    return (
      <Button kind="main" disabled={!can(view, "start")} onClick={start}>
        {t("lobby.start")}
      </Button>
    );
  }
  if (view.phase === "over") return showIsOn ? skipShow : <PlayAgain {...props} />;
  return (
    <>
      <PauseOrResume {...props} />
      <SkipTurn {...props} />
      {showIsOn ? (
        skipShow
      ) : (
        <ActionButton {...props} action={{ type: "next" }} kind="main">
          {goOnLabel(view)}
        </ActionButton>
      )}
    </>
  );
}
