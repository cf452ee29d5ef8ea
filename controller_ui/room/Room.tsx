/** All that a phone shows once it has joined. The build makes this module the phone's second part. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAwake } from "../../common_ui/browser/awake";
import { SheetColours } from "../../common_ui/controls/Sheet";
import { useUnlock } from "../../common_ui/house/powers";
import type { Connection } from "../../common_ui/hub/connection";
import { Claims } from "../../common_ui/manage/Claims";
import { playTurnChime } from "../../common_ui/sound/chime";
import { isPlaying, phonesAreTheTv } from "../../common_ui/view/view";
import { forgetIfStruck } from "../ending/lastGame";
import { Over } from "../ending/Over";
import { houseSocket } from "../house/House";
import { Lobby } from "../lobby/Lobby";
import { Menu } from "../menu/Menu";
import { screensOf } from "../modes/screens";
import { preferences } from "../preferences";
import { ReadingAloud } from "../readToMe/narrator";
import { useNarrator } from "../readToMe/ReadToMe";
import { OnHold } from "../round/Interludes";
import { isMyMove } from "../seats/seat";
import type { Seats } from "../seats/seats";
import { FarAway } from "./FarAway";
import { useKeptFocus } from "./focus";
import { Header, useHasOpened } from "./Header";
import type { Page, PhoneProps } from "./Screen";
import "./Room.css";

export function Room(given: Omit<PhoneProps, "open" | "captain">): JSX.Element {
  const { seats, view, board } = given;
  const [page, open] = useState<Page | null>(null);
  const props = { ...given, open, captain: seats.whoCan("set_options") };
  const aloud = useNarrator(seats);
  useKeptFocus();
  useUnlock(houseSocket(props));
  useEffect(() => forgetIfStruck(view), [view.game, view.phase === "lobby"]);
  return (
    <SheetColours.Provider value={board}>
      <ReadingAloud.Provider value={aloud}>
        <Header {...props} />
        {phonesAreTheTv(view) && <FarAway {...props} />}
        <CurrentScreen {...props} key={`${view.game} ${view.round}`} />
        {page && <Menu {...props} page={page} />}
      </ReadingAloud.Provider>
    </SheetColours.Provider>
  );
}

function CurrentScreen(props: PhoneProps): JSX.Element {
  const { view } = props;
  if (view.phase === "lobby") return <Lobby {...props} />;
  if (view.phase === "over") return <Over {...props} />;
  if (view.paused || view.needed) return <OnHold {...props} />;
  const { Round } = screensOf(view);
  return <Round {...props} />;
}

/** What keeps a guest from missing their turn or a request, also while they add another player. */
export function Alerts({
  seats,
  connection,
}: {
  seats: Seats;
  connection: Connection;
}): JSX.Element {
  const [view, captain] = [seats.shownView, seats.whoCan("set_options")];
  useAwake(preferences.awake && !connection.goodbye && !!view && isPlaying(view));
  useTurnAlert(seats, useHasOpened(connection, view));
  return <div class="claims">{captain && <Claims {...captain} />}</div>;
}

/**
 * Vibrates and chimes when it is this phone's turn, or the host has sent its words back. A page
 * cannot make an iPhone vibrate.
 */
function useTurnAlert(seats: Seats, opened: boolean): void {
  const mover = seats.joined.find(({ view }) => view && view.phase !== "reveal" && isMyMove(view));
  const player = opened && mover?.view?.you.id;
  // A cue that is sent back makes it its giver's turn again, so it needs no alert of its own.
  const refused = seats.joined
    .map(({ view }) =>
      view?.you.proposals?.find(({ kind, state }) => kind !== "cue" && state !== "waiting"),
    )
    .find(Boolean);
  useAlert(player);
  useAlert(refused && `${refused.id}`);
}

function useAlert(reason: string | false | undefined): void {
  useEffect(() => {
    if (!reason || !preferences.alerts) return;
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([80, 60, 80]);
    playTurnChime();
  }, [reason]);
}
