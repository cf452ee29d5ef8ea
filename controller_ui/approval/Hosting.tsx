/** A phone that hosts a room with a presenter leads to the remote, where approving is done. */

import type { JSX } from "preact";
import { Button } from "../../common_ui/controls/controls";
import type { RoomProps } from "../../common_ui/hub/connection";
import { RemoteCode } from "../../common_ui/manage/RemoteCode";
import { Fit } from "../../common_ui/pieces/Fit";
import { t } from "../../common_ui/strings/i18n";
import type { PhoneProps } from "../room/Screen";

/** The host's socket, if it is on this phone and the host is running the game. */
export const presenterOf = ({ seats, view }: PhoneProps): RoomProps | undefined =>
  view.options.presenter ? seats.asHost : undefined;

export function RemoteTip(props: PhoneProps): JSX.Element | null {
  const { view, open } = props;
  if (!presenterOf(props)) return null;
  const { names = 0, cues = 0 } = view.awaiting_approval ?? {};
  const count = names + cues;
  return (
    <div class="tip stack">
      {count > 0 && <p role="status">{t("remote.waiting", { count })}</p>}
      <Button kind={view.remote === "paired" ? undefined : "main"} onClick={() => open("remote")}>
        {t("remote.pair")}
      </Button>
    </div>
  );
}

/** Whether the host began without a remote, and the game cannot go on until they have one. */
export const lacksRemote = (props: PhoneProps): boolean =>
  !!presenterOf(props) && !!props.view.awaiting_approval?.cues && props.view.remote !== "paired";

export function RemoteButton({ open }: PhoneProps): JSX.Element {
  return (
    <button type="button" class="in-header due" onClick={() => open("remote")}>
      <Fit>{t("remote.needed")}</Fit>
    </button>
  );
}

export function RemotePage(props: PhoneProps): JSX.Element {
  const host = presenterOf(props);
  if (!host) return <p>{t("error.no_presenter")}</p>;
  return <RemoteCode {...host} base={location.origin} onPaired={() => props.open(null)} />;
}
