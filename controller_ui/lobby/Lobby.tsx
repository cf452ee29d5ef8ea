/** The phone before a game: its guests' characters, the mode, and the captain's way to begin. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../common_ui/controls/controls";
import { absentChampion, BookButton } from "../../common_ui/house/Honours";
import { houseNotes } from "../../common_ui/house/words";
import type { RoomProps } from "../../common_ui/hub/connection";
import { explain, notice } from "../../common_ui/hub/failure";
import { FirstGiver, startOrAsk } from "../../common_ui/manage/FirstGiver";
import { ModeTiles, modeFacts, seatlessLine } from "../../common_ui/manage/ModeTiles";
import { TimeWeHave } from "../../common_ui/manage/TimeWeHave";
import { modeOf } from "../../common_ui/modes";
import type { Action } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { can, onlookers, type View } from "../../common_ui/view/view";
import { waitingLine } from "../../common_ui/view/wording";
import { RemoteTip } from "../approval/Hosting";
import { NamesInLobby } from "../approval/OwnName";
import { houseSocket } from "../house/House";
import { screensOf } from "../modes/screens";
import { ReadToMeSwitches } from "../readToMe/ReadToMe";
import { Reactions } from "../room/Reactions";
import { type PhoneProps, Screen } from "../room/Screen";
import { TakeSeat } from "../seats/SeatButtons";
import { Characters } from "./Characters";
import { Invite } from "./Invite";
import "./Lobby.css";

/** The computers that fill a table. The same action twice would pass for a double tap. */
const LEVELS = ["normal", "easy", "sharp"] as const;

export function Lobby(props: PhoneProps): JSX.Element {
  const { seats, connection, view, captain, open } = props;
  const [asking, setAsking] = useState(false);
  const ready = !!captain && can(captain.view, "start");
  const invites = (view.options.no_tv || !!seats.asHost) && !view.options.hide_code;
  const { OwnSide, Guests } = screensOf(view);
  const seatless = captain && seatlessLine(view);
  const notes = [...houseNotes(view.house), absentChampion(view)].filter(Boolean);
  return (
    <>
      <Screen
        class="lobby"
        prompt={prompt(props, ready)}
        yourMove={ready}
        buttons={
          captain ? (
            <StartButton captain={captain} onAsk={() => setAsking(true)} />
          ) : (
            view.options.reactions && <Reactions connection={connection} view={view} />
          )
        }
      >
        <div class="stack">
          <NamesInLobby {...props} />
          <RemoteTip {...props} />
          <OwnSide {...props} />
          <Characters {...props} class={`${invites ? "low" : ""} ${seats.shared ? "shared" : ""}`}>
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
          {invites && <Invite {...props} />}
          {captain && <ModeTiles {...captain} />}
          <ChosenMode view={view} named={!captain} />
          {captain && <TimeWeHave {...captain} />}
          {seatless && <p class="tip">{seatless}</p>}
          <div class="buttons">
            <Button onClick={() => open("rules")}>{t("rules.title")}</Button>
            {captain && <Button onClick={() => open("players")}>{t("manage.players")}</Button>}
            {captain && <Button onClick={() => open("settings")}>{t("settings")}</Button>}
          </div>
          <ReadToMeSwitches seats={seats} />
          <Guests view={view} />
          {notes.length > 0 && <p class="soft unusual">{notes.join(" · ")}</p>}
          <div class="buttons">
            <BookButton view={houseSocket(props).view} onClick={() => open("book")} />
            <Button onClick={() => seats.addPlayer()}>{t("phone.addPlayer")}</Button>
          </div>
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

/** Too few people can fill the chosen mode with computers. `onAsk` asks who goes first. */
function StartButton({ captain, onAsk }: { captain: RoomProps; onAsk: () => void }): JSX.Element {
  const { connection, view } = captain;
  // While computers are being added, the button keeps its label and takes no second tap.
  const [adding, setAdding] = useState(0);
  const count = adding || view.needed;
  if (!count || !view.players.length) {
    return (
      <Button kind="main" disabled={!can(view, "start")} onClick={() => startOrAsk(captain, onAsk)}>
        {t("lobby.start")}
      </Button>
    );
  }

  const playWithComputers = async (): Promise<void> => {
    setAdding(count);
    const computers = LEVELS.slice(0, count).map((level): Action => ({ type: "add_bot", level }));
    const start: Action = { type: "start", first_giver: view.players[0]?.id };
    for (const action of [...computers, start]) {
      const reply = await connection.send(action);
      if (reply.ok) continue;
      notice.show(explain(reply.error));
      break;
    }
    setAdding(0);
  };
  return (
    <Button kind="main" disabled={!!adding} onClick={() => void playWithComputers()}>
      {t("lobby.computers", { count })}
    </Button>
  );
}

/** It needs no name under the captain's tiles. */
function ChosenMode({ view, named }: { view: View; named: boolean }): JSX.Element {
  return (
    <p class="chosen-mode">
      {named && <b style={{ color: modeOf(view).colour }}>{t(`mode.${view.mode}`)}</b>}
      {t(`mode.${view.mode}.hint`)}
      <small class="facts">{modeFacts(view).join(" · ")}</small>
    </p>
  );
}
