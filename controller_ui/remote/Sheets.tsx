/** The remote's menu, and the other sheets. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useBoard } from "../../common_ui/board/colours";
import { ConfirmButton } from "../../common_ui/controls/ConfirmButton";
import { Button } from "../../common_ui/controls/controls";
import { Icon } from "../../common_ui/controls/Icon";
import { Sheet } from "../../common_ui/controls/Sheet";
import { Toggle } from "../../common_ui/controls/Toggle";
import type { RoomProps } from "../../common_ui/hub/connection";
import { FirstGiver } from "../../common_ui/manage/FirstGiver";
import { EndGame, RoundRepairs } from "../../common_ui/manage/GameControls";
import { AddComputer, Players } from "../../common_ui/manage/Players";
import { GameSettings, RoomSettings } from "../../common_ui/manage/Settings";
import { StrikeCues, strikeTitle } from "../../common_ui/manage/Strike";
import { TakeAway } from "../../common_ui/show/TakeAway";
import { type Key, t } from "../../common_ui/strings/i18n";
import { can } from "../../common_ui/view/view";
import { LanguageChoice } from "../language";
import { preferences, setPreferences } from "../preferences";

export type Page = "menu" | "players" | "settings" | "strike" | "results" | "start";

export interface RemoteProps extends RoomProps {
  open: (page: Page | null) => void;
}

type Body = (props: RemoteProps) => JSX.Element | null;

const PAGES: Record<Exclude<Page, "start">, [Key, Body]> = {
  menu: ["menu", Menu],
  players: ["manage.players", PlayersPage],
  settings: ["settings", SettingsPage],
  strike: [strikeTitle, StrikeCues],
  results: ["remote.results", ResultsPage],
};

export function Sheets(props: RemoteProps & { page: Page }): JSX.Element | null {
  const { view, page, open } = props;
  const close = (): void => open(null);
  // The game may have been started, or a rematch begun, on the TV meanwhile.
  const isPast =
    (page === "start" && !can(view, "start")) || (page === "results" && view.phase !== "over");
  useEffect(() => {
    if (isPast) close();
  }, [isPast]);
  if (isPast) return null;
  if (page === "start") return <FirstGiver {...props} onClose={close} />;
  const [title, Body] = PAGES[page];
  const count = view.awaiting_approval?.cues ?? 0;
  return (
    <Sheet title={title} onClose={close}>
      <Body {...props} />
      {count > 0 && (
        <button type="button" class="called-back" onClick={close}>
          <Icon name="left" /> {t("remote.toApprove", { count })}
        </button>
      )}
    </Sheet>
  );
}

function Menu(props: RemoteProps): JSX.Element {
  const { connection, view, open } = props;
  const close = (): void => open(null);
  const stop = (): void => connection.act({ type: "set_options", options: { presenter: false } });
  return (
    <>
      <Button onClick={() => open("settings")}>{t("settings")}</Button>
      <RoundRepairs {...props} onDone={close} />
      <EndGame {...props} onDone={close} />
      {!view.fixed_options.includes("presenter") && (
        <ConfirmButton warning={t("remote.stop.warning")} onClick={stop}>
          {t("remote.stop")}
        </ConfirmButton>
      )}
      <h3>{t("remote.phone")}</h3>
      <Toggle
        label={t("remote.alerts")}
        value={preferences.alerts}
        onChange={(alerts) => setPreferences({ alerts })}
      />
      <Toggle
        label={t("awake")}
        hint={"wakeLock" in navigator ? undefined : t("awake.hint")}
        value={preferences.awake}
        onChange={(awake) => setPreferences({ awake })}
      />
      <LanguageChoice />
    </>
  );
}

function PlayersPage(props: RemoteProps): JSX.Element {
  return (
    <>
      <Players {...props} />
      <AddComputer {...props} />
    </>
  );
}

function SettingsPage(props: RemoteProps): JSX.Element {
  return (
    <>
      <h3>{t("settings.game")}</h3>
      <GameSettings {...props} />
      <h3>{t("settings.room")}</h3>
      <RoomSettings {...props} hasTv={!props.view.options.no_tv} />
    </>
  );
}

function ResultsPage(props: RemoteProps): JSX.Element | null {
  const board = useBoard(props.view.board);
  return board && <TakeAway {...props} board={board} plain />;
}
