import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { posterImage } from "../../common_ui/show/poster";
import { t } from "../../common_ui/strings/i18n";
import { isPlaying } from "../../common_ui/view/view";
import type { PhoneProps } from "../props";

/**
 * The game's poster. It is offered as a download, because plain http has no Web Share, and is drawn
 * once, when the sheet opens, so that a rematch does not change it.
 */
export function RecapPicture({ view, board }: PhoneProps): JSX.Element | null {
  const [address, setAddress] = useState<string | null>(null);
  useEffect(() => {
    const drawn = posterImage(view, board);
    void drawn.then(setAddress);
    return () => void drawn.then((made) => made && URL.revokeObjectURL(made));
  }, []);
  if (!address) return null;
  return (
    <>
      <a class="button main" href={address} download="huecue.png">
        {t("recap.download")}
      </a>
      <small>{t("recap.hold")}</small>
      <img class="picture" src={address} alt={t("recap.title")} />
      {isPlaying(view) && (
        <p class="problem pinned" role="alert">
          {t("recap.newGame")}
        </p>
      )}
    </>
  );
}
