import type { JSX } from "preact";
import { IconButton } from "../../common_ui/controls/Icon";
import { Countdown } from "../../common_ui/pieces/Countdown";
import { Fit } from "../../common_ui/pieces/Fit";
import { Logo } from "../../common_ui/pieces/Logo";
import { PawnAndName } from "../../common_ui/pieces/Player";
import { t } from "../../common_ui/strings/i18n";
import { useNews } from "../../common_ui/view/news";
import { findPlayer, isBeforeReveal, isOnlooker, isPlaying } from "../../common_ui/view/view";
import { phoneModeOf } from "../modes";
import type { PhoneProps } from "./Screen";
import "./Header.css";

export function Header({ seats, connection, view, open }: PhoneProps): JSX.Element {
  const news = useNews(connection, view, seats.ids);
  const player = findPlayer(view, view.you.id);
  // At a reveal the rank waits for the result's own moment.
  const showsRank = isBeforeReveal(view) && seats.inOwnersHands;
  const rank =
    showsRank &&
    (isOnlooker(player) ? t("watch.tag") : phoneModeOf(view).rankInHeader(view, player));
  return (
    <header class="row">
      <div class="row grow title">
        <h1 class="grow">
          {seats.shared && !seats.inOwnersHands ? (
            <Fit>
              <Logo />
            </Fit>
          ) : (
            <PawnAndName player={player} />
          )}
        </h1>
        <span class="soft round">
          {isPlaying(view)
            ? t("round.short", { round: view.round, rounds: view.rounds })
            : view.room}
          {rank && <b class="rank"> {rank}</b>}
        </span>
        <p class="news" aria-live="polite">
          {news && <Fit>{news}</Fit>}
        </p>
      </div>
      <Countdown connection={connection} view={view} />
      <IconButton icon="menu" label={t("menu")} onClick={() => open("menu")} />
    </header>
  );
}
