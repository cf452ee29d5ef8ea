import type { JSX } from "preact";
import { Mosaic } from "../../common_ui/board/Mosaic";
import { Button } from "../../common_ui/controls/controls";
import { IconButton } from "../../common_ui/controls/Icon";
import { Honours, hasHonours } from "../../common_ui/house/Honours";
import { houseNotes } from "../../common_ui/house/words";
import { startOrAsk } from "../../common_ui/manage/FirstGiver";
import { ModeTiles } from "../../common_ui/manage/ModeTiles";
import { AllAtOnceTip, chosenWays, largerModeSuits } from "../../common_ui/manage/Settings";
import { Fit } from "../../common_ui/pieces/Fit";
import { FlyingReactions } from "../../common_ui/show/Reactions";
import { t } from "../../common_ui/strings/i18n";
import { can, isHost, onlookers, type View } from "../../common_ui/view/view";
import { waitingLine } from "../../common_ui/view/wording";
import { voiceStatus } from "../../common_ui/voice/announcer";
import { Caption } from "../Caption";
import { Invite } from "../invite/Invite";
import { Corner } from "../menu/Menu";
import type { TvProps } from "../props";
import type { Unfinished } from "../session";
import { Cast } from "./Cast";
import { LobbyHelp } from "./LobbyHelp";
import "./Lobby.css";

export function Lobby(props: TvProps): JSX.Element {
  const { connection, view, board, open } = props;
  const unfinished = view.game === 1 && props.session.unfinished;
  const downloading = typeof connection.voice?.percent === "number";
  const notes = [
    ...houseNotes(view.house),
    chosenWays(view),
    watchers(view),
    downloading && voiceStatus(connection),
  ];
  return (
    <main class="lobby">
      <Mosaic board={board} />
      <div class="fade" />
      <Invite {...props} />
      <section class={hasHonours(view) ? "table with-honours" : "table"}>
        <header class="row">
          <Caption {...props} idle={t("tagline")} />
          <Corner {...props} />
        </header>
        {unfinished ? <UnfinishedGame {...props} game={unfinished} /> : <AllAtOnceTip {...props} />}
        <LobbyHelp {...props}>
          <Cast view={view} />
        </LobbyHelp>
        <Honours view={view} onOpenBook={() => open("book")} />
        <ModeTiles connection={connection} view={view} />
        <footer class="row">
          <Fit class="grow status">
            <span role="status">{waitingLine(view)}</span>
            <small>{notes.filter(Boolean).join(" · ")}</small>
          </Fit>
          <Button onClick={() => open("howTo")}>{t("rules.title")}</Button>
          {isHost(view) && <Button onClick={() => open("ways")}>{t("more")}</Button>}
          {isHost(view) && (
            <Button
              kind="main"
              disabled={!can(view, "start")}
              onClick={() => startOrAsk(props, () => open("start"))}
            >
              {t("lobby.start")}
            </Button>
          )}
        </footer>
        <FlyingReactions connection={connection} view={view} />
      </section>
    </main>
  );
}

function watchers(view: View): string {
  const count = onlookers(view).length;
  if (!count) return "";
  return t(largerModeSuits(view) ? "mode.tooMany" : "lobby.watchers", { count });
}

/** Offers an earlier evening's game in the lobby that took its place. */
function UnfinishedGame({ session, game }: TvProps & { game: Unfinished }): JSX.Element {
  const { round, rounds, players } = game;
  return (
    <section class="row tip unfinished">
      <p class="grow">{t("tv.unfinished", { round, rounds, count: players })}</p>
      <Button onClick={() => void session.goOnWith(game)}>{t("tv.unfinished.goOn")}</Button>
      <IconButton icon="close" label={t("close")} onClick={() => session.forgetUnfinished()} />
    </section>
  );
}
