import type { JSX } from "preact";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Patches } from "../../common_ui/ColourCheck";
import { Button } from "../../common_ui/controls";
import { t } from "../../common_ui/i18n";
import { AllAtOnceTip, chosenWays } from "../../common_ui/manage/Settings";
import { Logo, Name, Tags } from "../../common_ui/pieces";
import { can, isHost, onlookers, waitingLine } from "../../common_ui/view";
import { Caption } from "../Caption";
import { Corner } from "../Corner";
import type { TvProps } from "../props";
import { Invite } from "./Invite";
import { LobbyHelp } from "./LobbyHelp";

export function Lobby(props: TvProps): JSX.Element {
  const { view, open } = props;
  const seats = view.rules.max_players;
  const twoColumns = { gridTemplateRows: `repeat(${Math.ceil(seats / 2)}, minmax(0, 1fr))` };
  const watching = onlookers(view).length;
  const notes = [chosenWays(view.options), watching && t("lobby.watchers", { count: watching })];
  return (
    <main class="lobby">
      <header class="row">
        <h1>
          <Logo />
        </h1>
        <Caption {...props} idle={t("tagline")} />
        <Corner {...props} />
      </header>
      <Invite {...props} />
      <section class="table">
        <LobbyHelp {...props}>
          <ol class="seats" style={twoColumns} aria-label={t("manage.players")}>
            {Array.from({ length: seats }, (_, seat) => {
              const player = view.players[seat];
              if (!player) return <li key={seat} class="empty" aria-hidden="true" />;
              return (
                <li key={player.id} class="row">
                  <PawnIcon player={player} />
                  <span class="grow">
                    <Name player={player} />
                    <Tags view={view} player={player} />
                  </span>
                </li>
              );
            })}
          </ol>
        </LobbyHelp>
        <div class="row">
          <p class="grow status" role="status">
            {waitingLine(view)}
            <small>{notes.filter(Boolean).join(" · ")}</small>
          </p>
          {isHost(view) && (
            <Button kind="main" disabled={!can(view, "start")} onClick={() => open("start")}>
              {t("lobby.start")}
            </Button>
          )}
        </div>
        <AllAtOnceTip {...props} />
        <div class="buttons">
          {isHost(view) && <Button onClick={() => open("ways")}>{t("ways")}</Button>}
          {isHost(view) && <Button onClick={() => open("players")}>{t("lobby.players")}</Button>}
          <Button onClick={() => open("howTo")}>{t("rules.title")}</Button>
          <Button onClick={() => open("check")}>{t("check.title")}</Button>
        </div>
        <Patches />
      </section>
    </main>
  );
}
