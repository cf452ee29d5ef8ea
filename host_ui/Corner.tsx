import type { JSX } from "preact";
import { Button, Icon } from "../common_ui/controls";
import { t } from "../common_ui/i18n";
import type { TvProps } from "./props";

/** The menu button. Browsers allow no sound before a click, so until then it also asks for one. */
export function Corner({ announcer, open }: TvProps): JSX.Element {
  return (
    <div class="corner row">
      {!announcer.unlocked && !announcer.muted && (
        <Button onClick={() => announcer.mute(false)}>{t("tv.soundOn")}</Button>
      )}
      <Button kind="icon" label={t("menu")} onClick={() => open("menu")}>
        <Icon name="menu" />
      </Button>
    </div>
  );
}
