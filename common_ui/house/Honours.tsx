/** What a lobby shows of its house. Each win is shown once: by the crown, or else by a star. */

import type { JSX } from "preact";
import { PawnIcon } from "../board/Pawn";
import { Icon } from "../controls/Icon";
import type { PlayerView } from "../protocol";
import { t } from "../strings/i18n";
import type { View } from "../view/view";
import { gamesInBook } from "./powers";
import { shownName } from "./words";
import "./Honours.css";

interface PawnProps {
  view: View;
  player: PlayerView;
  plain?: boolean;
}

/** A guest's pawn, with the champion's crown and tonight's wins. */
export function HonouredPawn({ view, player, plain }: PawnProps): JSX.Element {
  const { champion, tonight = [] } = view.house ?? {};
  const streak = champion?.player === player.id ? champion.streak : 0;
  const wins = tonight.find((winner) => winner.player === player.id)?.wins ?? 0;
  return (
    <span class="person-pawn">
      <PawnIcon player={player} plain={plain} />
      {streak > 0 && (
        <span role="img" aria-label={t("house.champion", { count: streak })}>
          <Icon name="crown" />
        </span>
      )}
      {wins > (streak ? 1 : 0) && (
        <span class="wins" role="img" aria-label={t("book.wins", { count: wins, figure: wins })}>
          ★{wins}
        </span>
      )}
    </span>
  );
}

/** Names a champion who is not there to wear the crown. Otherwise it is empty. */
export function absentChampion({ house, players }: View): string {
  const champion = house?.champion;
  if (!champion || players.some(({ id }) => id === champion.player)) return "";
  return `${t("house.champion", { count: champion.streak })}: ${shownName(champion.person)}`;
}

/** It is there once the book has a game that this screen may read. */
export function BookButton(props: { view: View; onClick: () => void }): JSX.Element | null {
  if (!gamesInBook(props.view)) return null;
  return (
    <button type="button" class="open-book" onClick={props.onClick}>
      {t("book")}
    </button>
  );
}
