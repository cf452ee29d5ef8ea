/** What an empty lobby shows in place of its seats when something seems to be wrong. */

import type { ComponentChildren, JSX } from "preact";
import { Fit } from "../../common_ui/pieces/Fit";
import { t } from "../../common_ui/strings/i18n";
import { useReached } from "../../common_ui/view/time";
import { useNearbyRooms } from "../invite/addresses";
import type { TvProps } from "../props";
import { TAKE_OVER } from "../session";
import { TunnelTip } from "../tunnel/offers";
import "./LobbyHelp.css";

const SHOW_HELP_AFTER_MS = 45_000;

export function LobbyHelp(props: TvProps & { children: ComponentChildren }): JSX.Element {
  const { connection, view, children } = props;
  const overdue = useReached(connection, view.since + SHOW_HELP_AFTER_MS);
  const other = useNearbyRooms()?.find(({ room }) => room !== view.room);
  if (view.players.some((player) => !player.bot) || !(other || overdue)) return <>{children}</>;
  if (other) {
    return (
      <Help>
        <h2>{t("start.open", { room: other.room, count: other.players })}</h2>
        <p>{t("lobby.second")}</p>
        <a class="button main" href={`/tv/${other.room}${TAKE_OVER}`}>
          {t("lobby.showOther", { room: other.room })}
        </a>
      </Help>
    );
  }
  // The hints are all about the Wi-Fi, which a tunnel's guests do not need.
  if (view.players.length || props.invitations.tunnel) return <>{children}</>;
  return (
    <Help>
      <h2>{t("trouble.title")}</h2>
      <ul class="hints">
        <li>{t("trouble.wifi")}</li>
        <li>{t("trouble.guest")}</li>
        <li>{t("trouble.firewall")}</li>
        <li>{t("trouble.vpn")}</li>
      </ul>
      <TunnelTip {...props} />
    </Help>
  );
}

/** An unfinished game leaves it less room than it has on a first evening. */
function Help({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="help" role="status">
      <Fit block>
        <div class="stack">{children}</div>
      </Fit>
    </div>
  );
}
