import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Mosaic } from "../../common_ui/board/Mosaic";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls/controls";
import type { RoomProps } from "../../common_ui/hub/connection";
import { FirstGiver } from "../../common_ui/manage/FirstGiver";
import { ModeTiles } from "../../common_ui/manage/ModeTiles";
import { AllAtOnceTip, chosenWays } from "../../common_ui/manage/ways";
import { Tags } from "../../common_ui/pieces/Player";
import { t } from "../../common_ui/strings/i18n";
import { can, findPlayer, onlookers, type View } from "../../common_ui/view/view";
import { waitingLine } from "../../common_ui/view/wording";
import { Invite } from "../Invite";
import type { PhoneProps } from "../props";
import { Reactions } from "../Reactions";
import { Screen } from "../Screen";
import { isAlone, StartButton } from "./StartButton";
import { SitOut, TakeSeat } from "./TakeSeat";

/** A longer list is cut to this many guests, until it is opened. */
const GUESTS_SHOWN = 14;

export function Lobby(props: PhoneProps & { honours: JSX.Element | null }): JSX.Element {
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
            <StartButton captain={captain} own={seats.ids} onAsk={() => setAsking(true)} />
          ) : (
            view.options.reactions && <Reactions connection={connection} view={view} />
          )
        }
      >
        <div class="stack">
          <Characters {...props} />
          <TakeSeat connection={connection} view={view} />
          {view.options.no_tv && !view.options.hide_code && <Invite {...props} />}
          <div class="buttons">
            <Button onClick={() => seats.addPlayer()}>{t("phone.addPlayer")}</Button>
            {captain ? <AddOneComputer {...captain} /> : rules}
          </div>
          {captain ? <Modes {...captain} /> : <ChosenMode view={view} />}
          {captain && (
            <div class="buttons">
              <Button onClick={() => open("ways")}>{t("more")}</Button>
              <Button onClick={() => open("players")}>{t("manage.players")}</Button>
              {rules}
            </div>
          )}
          {ways && <p class="soft">{ways}</p>}
          {/* They are fetched later, so they stand below the buttons, which must not move. */}
          {props.honours}
          <Guests view={view} />
          {!seats.shared && view.players.length > 1 && (
            <SitOut connection={connection} view={view} />
          )}
        </div>
      </Screen>
      {asking && captain && <FirstGiver {...captain} onClose={() => setAsking(false)} />}
    </>
  );
}

function prompt({ seats, view, captain }: PhoneProps, ready: boolean): string {
  if (captain && isAlone(view, seats.ids)) return t("lobby.alone");
  if (ready) return t(seats.ids.includes(view.captain ?? "") ? "lobby.captain" : "lobby.host");
  return view.you.status === "seated" ? waitingLine(view) : t("lobby.watching");
}

/** This phone's own characters, large, on the board's colours. */
function Characters({ seats, view, board, open }: PhoneProps): JSX.Element {
  return (
    <div class={`characters ${view.options.no_tv ? "low" : ""} ${seats.shared ? "shared" : ""}`}>
      <Mosaic board={board} />
      {seats.ids.map((id) => (
        <PawnIcon key={id} player={findPlayer(view, id)} />
      ))}
      <p role="status">
        {t("lobby.here", { count: view.players.length + onlookers(view).length })}
      </p>
      {seats.whoCan("choose_pawn") && (
        <Button label={t("pawn.change.label")} onClick={() => open("pawn")}>
          {t("pawn.change")}
        </Button>
      )}
    </div>
  );
}

function AddOneComputer({ connection, view }: RoomProps): JSX.Element | null {
  if (!can(view, "add_bot") || !view.free_seats) return null;
  return <Button onClick={() => connection.act({ type: "add_bot" })}>{t("bot.add")}</Button>;
}

function Modes(props: RoomProps): JSX.Element {
  const { view } = props;
  const unseated = onlookers(view).length;
  const crowdSuits = view.suggested_mode === "crowd" && view.mode !== "crowd";
  return (
    <>
      <ModeTiles {...props} />
      {crowdSuits && unseated > 0 && <p class="tip">{t("mode.tooMany", { count: unseated })}</p>}
      <AllAtOnceTip {...props} />
    </>
  );
}

function ChosenMode({ view }: { view: View }): JSX.Element {
  return (
    <p class="chosen-mode" data-mode={view.mode}>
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
