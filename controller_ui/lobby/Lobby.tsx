/** The phone before a game: its guests' characters, the mode, and the captain's way to begin. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls/controls";
import type { RoomProps } from "../../common_ui/hub/connection";
import { explain, notice } from "../../common_ui/hub/failure";
import { ActionButton } from "../../common_ui/manage/ActionButton";
import { FirstGiver, startOrAsk } from "../../common_ui/manage/FirstGiver";
import { ModeTiles } from "../../common_ui/manage/ModeTiles";
import { AllAtOnceTip, chosenWays, largerModeSuits } from "../../common_ui/manage/Settings";
import { modeOf } from "../../common_ui/modes";
import { Tags } from "../../common_ui/pieces/Player";
import { t } from "../../common_ui/strings/i18n";
import { can, onlookers, type View } from "../../common_ui/view/view";
import { waitingLine } from "../../common_ui/view/wording";
import { LobbyHonours } from "../house/House";
import { phoneModeOf } from "../modes";
import type { Shortcut } from "../modes/classic";
import { Reactions } from "../room/Reactions";
import { type PhoneProps, Screen } from "../room/Screen";
import { SitOut, TakeSeat } from "../seats/SeatButtons";
import { Characters } from "./Characters";
import { Invite } from "./Invite";
import "./Lobby.css";

/** A longer list is cut to this many guests, until it is opened. */
const GUESTS_SHOWN = 14;

export function Lobby(props: PhoneProps): JSX.Element {
  const { seats, connection, view, captain, open } = props;
  const [asking, setAsking] = useState(false);
  const ready = !!captain && can(captain.view, "start");
  const ways = chosenWays(view);
  const rules = <Button onClick={() => open("rules")}>{t("rules.title")}</Button>;
  return (
    <>
      <Screen
        class="lobby"
        prompt={prompt(props, ready)}
        yourMove={ready}
        buttons={
          captain ? (
            <StartButton captain={captain} alone={isAlone(props)} onAsk={() => setAsking(true)} />
          ) : (
            view.options.reactions && <Reactions connection={connection} view={view} />
          )
        }
      >
        <div class="stack">
          <Characters
            {...props}
            class={`${view.options.no_tv ? "low" : ""} ${seats.shared ? "shared" : ""}`}
          >
            <p role="status">
              {t("lobby.here", { count: view.players.length + onlookers(view).length })}
            </p>
            {seats.whoCan("choose_pawn") && (
              <Button label={t("pawn.change.label")} onClick={() => open("pawn")}>
                {t("pawn.change")}
              </Button>
            )}
          </Characters>
          <TakeSeat connection={connection} view={view} />
          {view.options.no_tv && !view.options.hide_code && <Invite {...props} />}
          <div class="buttons">
            <Button onClick={() => seats.addPlayer()}>{t("phone.addPlayer")}</Button>
            {!captain && rules}
            {captain && !!view.free_seats && (
              <ActionButton {...captain} action={{ type: "add_bot" }}>
                {t("bot.add")}
              </ActionButton>
            )}
          </div>
          {captain ? <ModeChoice {...captain} /> : <ChosenMode view={view} />}
          {captain && (
            <div class="buttons">
              <Button onClick={() => open("ways")}>{t("more")}</Button>
              <Button onClick={() => open("players")}>{t("manage.players")}</Button>
              {rules}
            </div>
          )}
          {ways && <p class="soft">{ways}</p>}
          <LobbyHonours {...props} />
          <Guests view={view} />
          {!seats.shared && view.players.length > 1 && <SitOut {...props} />}
        </div>
      </Screen>
      {asking && captain && <FirstGiver {...captain} onClose={() => setAsking(false)} />}
    </>
  );
}

function prompt(props: PhoneProps, ready: boolean): string {
  const { seats, view, captain } = props;
  if (captain && isAlone(props)) return t("lobby.alone");
  if (ready) return t(seats.ids.includes(view.captain ?? "") ? "lobby.captain" : "lobby.host");
  return view.you.status === "seated" ? waitingLine(view) : t("lobby.watching");
}

/** Whether the only player is one of this phone's guests. */
const isAlone = ({ seats, view }: PhoneProps): boolean =>
  view.players.length === 1 && view.players.every(({ id }) => seats.ids.includes(id));

interface StartProps {
  captain: RoomProps;
  alone: boolean;
  onAsk: () => void;
}

/** One or two people are offered the game that suits them. `onAsk` asks who goes first. */
function StartButton({ captain, alone, onAsk }: StartProps): JSX.Element {
  const { connection, view } = captain;
  const [chosen, setChosen] = useState<Shortcut | null>(null);

  /** Sends each action once the one before it has been accepted. */
  const follow = async (way: Shortcut): Promise<void> => {
    setChosen(way);
    for (const action of way.actions) {
      const reply = await connection.send(action);
      if (reply.ok) continue;
      notice.show(explain(reply.error));
      break;
    }
    setChosen(null);
  };
  // While a shortcut is under way, the button keeps its label and takes no second tap.
  const way = chosen ?? phoneModeOf(view).shortcut(view, alone);
  return way ? (
    <Button kind="main" disabled={!!chosen} onClick={() => void follow(way)}>
      {way.label}
    </Button>
  ) : (
    <Button kind="main" disabled={!can(view, "start")} onClick={() => startOrAsk(captain, onAsk)}>
      {t("lobby.start")}
    </Button>
  );
}

function ModeChoice(props: RoomProps): JSX.Element {
  const count = onlookers(props.view).length;
  return (
    <>
      <ModeTiles {...props} />
      {largerModeSuits(props.view) && count > 0 && (
        <p class="tip">{t("mode.tooMany", { count })}</p>
      )}
      <AllAtOnceTip {...props} />
    </>
  );
}

function ChosenMode({ view }: { view: View }): JSX.Element {
  return (
    <p class="chosen-mode" style={{ backgroundColor: modeOf(view).colour }}>
      <b>{t(`mode.${view.mode}`)}</b> {t(`mode.${view.mode}.hint`)}
    </p>
  );
}

function Guests({ view }: { view: View }): JSX.Element {
  const [all, showAll] = useState(false);
  const guests = [...view.players, ...onlookers(view)];
  const shown = all ? guests : guests.slice(0, GUESTS_SHOWN);
  return (
    <>
      <ol class="guests" aria-label={t("manage.players")}>
        {shown.map((guest) => (
          <li key={guest.id} class="row">
            <PawnIcon player={guest} />
            <span>
              <bdi class="name">{guest.name}</bdi>
              <Tags view={view} player={guest} />
            </span>
          </li>
        ))}
      </ol>
      {shown.length < guests.length && (
        <Button onClick={() => showAll(true)}>{t("list.all", { count: guests.length })}</Button>
      )}
    </>
  );
}
