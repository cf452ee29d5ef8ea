import type { JSX } from "preact";
import { useSignal } from "../../common_ui/browser/signal";
import { Button, IconButton } from "../../common_ui/controls/controls";
import { mixer } from "../../common_ui/sound/mixer";
import { t } from "../../common_ui/strings/i18n";
import type { TvProps } from "../props";
import "./Corner.css";

/** The menu button. Browsers allow no sound before a click, so until then it also asks for one. */
export function Corner({ open }: TvProps): JSX.Element {
  useSignal(mixer);
  return (
    <div class="corner row">
      {!mixer.unlocked && !mixer.muted && (
        <Button onClick={() => mixer.mute(false)}>{t("tv.soundOn")}</Button>
      )}
      <IconButton icon="menu" label={t("menu")} onClick={() => open("menu")} />
    </div>
  );
}
