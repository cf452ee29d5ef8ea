import type { JSX } from "preact";
import { IconButton } from "../../common_ui/controls/Icon";
import type { Connection } from "../../common_ui/hub/connection";
import { Countdown } from "../../common_ui/pieces/Countdown";
import { Fit } from "../../common_ui/pieces/Fit";
import { Logo } from "../../common_ui/pieces/Logo";
import { PawnAndName } from "../../common_ui/pieces/Player";
import { t } from "../../common_ui/strings/i18n";
import { useNews } from "../../common_ui/view/news";
import { useReached } from "../../common_ui/view/time";
import {
  findPlayer,
  isBeforeReveal,
  isOnlooker,
  isPlaying,
  type View,
} from "../../common_ui/view/view";
import { lacksRemote, RemoteButton } from "../approval/Hosting";
import { lacksName, NameButton } from "../approval/OwnName";
import { phoneModeOf } from "../modes";
import type { PhoneProps } from "./Screen";
import "./Header.css";

export function Header(props: PhoneProps): JSX.Element {
  const { seats, connection, view, open } = props;
  const news = useNews(connection, view, seats.ids);
  const player = findPlayer(view, view.you.id);
  const mode = phoneModeOf(view);
  const timed = useHasOpened(connection, view) && mode.showsCountdown(view);
  // At a reveal the rank waits for the result's own moment.
  const showsRank = isBeforeReveal(view) && seats.inOwnersHands;
  const rank = showsRank && (isOnlooker(player) ? t("watch.tag") : mode.rankInHeader(view, player));
  const owner =
    seats.shared && !seats.inOwnersHands ? (
      <Fit>
        <Logo />
      </Fit>
    ) : (
      <PawnAndName player={player} />
    );
  // What waits for approval takes the name's place, so that the board below keeps its own.
  const Call = lacksRemote(props) ? RemoteButton : lacksName(props) ? NameButton : null;
  return (
    <header class="row">
      <div class={Call ? "row grow title with-call" : "row grow title"}>
        <h1 class="grow">{Call ? <Call {...props} /> : owner}</h1>
        <span class="soft round">
          {isPlaying(view) ? mode.roundLabel(view) : view.room}
          {rank && <b class="rank"> {rank}</b>}
        </span>
        <p class="news" aria-live="polite" data-read="">
          {news && <Fit>{news}</Fit>}
        </p>
      </div>
      {timed && <Countdown connection={connection} view={view} />}
      <IconButton icon="menu" label={t("menu")} onClick={() => open("menu")} />
    </header>
  );
}

/** It is false while an act is still being introduced, although its first moves are already due. */
export function useHasOpened(connection: Connection, view: View | null): boolean {
  return useReached(connection, view?.act?.title_at ? view.act.opens_at : 0);
}
