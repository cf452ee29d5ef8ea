/** "I'm running this" on the TV: the way to switch it on, and to get the remote that it needs. */

import type { JSX } from "preact";
import { Button } from "../../common_ui/controls/controls";
import { Toggle } from "../../common_ui/controls/Toggle";
import { RemoteCode } from "../../common_ui/manage/RemoteCode";
import { t } from "../../common_ui/strings/i18n";
import { isHost, type View } from "../../common_ui/view/view";
import type { TvProps } from "../props";
import "./Presenter.css";

/** Whether something waits for an approval that nobody has the means to give. */
export function needsRemote({ awaiting_approval: awaiting, remote }: View): boolean {
  return !!(awaiting?.names || awaiting?.cues) && remote !== "paired";
}

const setPresenter = ({ connection }: TvProps, presenter: boolean): void =>
  connection.act({ type: "set_options", options: { presenter } });

/** In the lobby, one press switches it on and opens the remote's page. */
export function PresenterButton(props: TvProps): JSX.Element | null {
  const { view, open } = props;
  if (!isHost(view)) return null;
  const { presenter } = view.options;
  const lacksRemote = presenter && view.remote !== "paired";
  const press = (): void => {
    if (!presenter) setPresenter(props, true);
    open("remote");
  };
  return (
    <button
      type="button"
      class={`presenting ${lacksRemote ? "lacks-remote" : presenter ? "main" : ""}`}
      onClick={press}
    >
      {t(lacksRemote ? "remote.pair" : "option.presenter")}
    </button>
  );
}

/** It has the switch too, for a host who pressed the lobby's button only to see what it does. */
export function RemotePage(props: TvProps): JSX.Element {
  const { connection, view, invitations, open } = props;
  const { presenter } = view.options;
  return (
    <>
      {!view.fixed_options.includes("presenter") && (
        <Toggle
          label={t("option.presenter")}
          hint={t("option.presenter.hint")}
          value={presenter}
          onChange={(on) => setPresenter(props, on)}
        />
      )}
      {presenter && (
        <RemoteCode
          connection={connection}
          view={view}
          base={invitations.chosen?.base}
          onPaired={() => open(null)}
        />
      )}
    </>
  );
}

/** A card for a game that cannot go on without a remote. The lobby says so in its own way. */
export function RemoteNeeded({ view, page, open }: TvProps): JSX.Element | null {
  if (!isHost(view) || !needsRemote(view) || view.phase === "lobby" || page) return null;
  return (
    <div class="claim" role="alert">
      <p>{t("tv.remoteNeeded")}</p>
      <Button kind="main" onClick={() => open("remote")}>
        {t("remote.pair")}
      </Button>
    </div>
  );
}
