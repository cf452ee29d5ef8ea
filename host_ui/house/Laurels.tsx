import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../common_ui/controls/Icon";
import { t } from "../../common_ui/strings/i18n";
import type { View } from "../../common_ui/view/view";
import "./Laurels.css";

interface LaurelsProps {
  view: View;
  player: string;
  /** The player's pawn. */
  children: ComponentChildren;
}

/** Puts the champion's crown and tonight's wins on a pawn in the lobby. */
export function Laurels({ view: { house }, player, children }: LaurelsProps): JSX.Element {
  const wins = house?.tonight.find((winner) => winner.player === player)?.wins;
  return (
    <span class="laurels">
      {children}
      {house?.champion?.player === player && <Icon name="crown" />}
      {wins && (
        <span class="wins" role="img" aria-label={t("book.wins", { count: wins, figure: wins })}>
          ★{wins}
        </span>
      )}
    </span>
  );
}
