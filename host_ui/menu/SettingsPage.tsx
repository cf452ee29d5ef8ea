/** The Settings panel. A TV cannot scroll, so the game's settings and the room's are two tabs. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ConfirmButton } from "../../common_ui/controls/ConfirmButton";
import { Button } from "../../common_ui/controls/controls";
import { notice } from "../../common_ui/hub/failure";
import { GameSettings, RoomSettings } from "../../common_ui/manage/Settings";
import { t } from "../../common_ui/strings/i18n";
import { can, nameOf } from "../../common_ui/view/view";
import type { TvProps } from "../props";
import { FarAwayNote } from "../tunnel/offers";

const TABS = ["game", "room"] as const;

export function SettingsPage(props: TvProps): JSX.Element {
  const [shown, show] = useState<(typeof TABS)[number]>("game");
  // A presenter can do little without the remote, so the switch leads straight to its code.
  const { presenter } = props.view.options;
  const [hadPresenter, setHadPresenter] = useState(presenter);
  useEffect(() => {
    if (presenter && !hadPresenter) props.open("remote");
    setHadPresenter(presenter);
  }, [presenter]);
  return (
    <>
      <div class="buttons tabs">
        {TABS.map((tab) => (
          <button key={tab} type="button" aria-pressed={tab === shown} onClick={() => show(tab)}>
            {t(`settings.${tab}`)}
          </button>
        ))}
      </div>
      <div class="columns settings">
        {shown === "game" ? (
          <GameSettings {...props} />
        ) : (
          <RoomSettings {...props} hasTv farAwayNote={<FarAwayNote {...props} />} />
        )}
      </div>
      {shown === "room" && <OtherScreens {...props} />}
    </>
  );
}

/** Other screens in the room: those that share the host's controls, and those that only watch. */
function OtherScreens({ connection, view }: TvProps): JSX.Element {
  const hosts = can(view, "end_host") ? view.hosts : [];
  const ejectWatchers = async (): Promise<void> => {
    const reply = await connection.send({ type: "eject_watchers" });
    notice.show(reply.ok ? t("tv.ejected") : t("error.internal"));
  };
  return (
    <>
      {view.options.locked && <Button onClick={() => void ejectWatchers()}>{t("tv.eject")}</Button>}
      {hosts.length > 0 && <h3>{t("tv.hosts")}</h3>}
      <ul class="people">
        {hosts.map(({ id, code, approved_by }) => (
          <li key={id} class="row">
            <span class="grow">
              {t("tv.host", { code })}
              {approved_by && (
                <small>{t("tv.allowedBy", { name: nameOf(view, approved_by) })}</small>
              )}
            </span>
            <ConfirmButton onClick={() => connection.act({ type: "end_host", host: id })}>
              {t("tv.endHost")}
            </ConfirmButton>
          </li>
        ))}
      </ul>
    </>
  );
}
