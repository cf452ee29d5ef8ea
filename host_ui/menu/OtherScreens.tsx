/** Other screens in the room: those that share the host's controls, and those that only watch. */

import type { JSX } from "preact";
import { Button, ConfirmButton } from "../../common_ui/controls/controls";
import { notice } from "../../common_ui/hub/failure";
import { t } from "../../common_ui/strings/i18n";
import { can, nameOf } from "../../common_ui/view/view";
import type { TvProps } from "../props";

export function OtherScreens({ connection, view }: TvProps): JSX.Element {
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
