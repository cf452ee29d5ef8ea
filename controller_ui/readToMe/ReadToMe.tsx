/** "Read to me", for a guest who cannot read the screen: its switch, and whom it is on for. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { readStored, writeStored } from "../../common_ui/browser/storage";
import { Toggle } from "../../common_ui/controls/Toggle";
import { t } from "../../common_ui/strings/i18n";
import { findPlayer } from "../../common_ui/view/view";
import { voiceStatus } from "../../common_ui/voice/announcer";
import { nameOnThisPhone } from "../approval/OwnName";
import type { Seat } from "../seats/seat";
import type { Seats } from "../seats/seats";
import { isSameName } from "../seats/tickets";
import { narrator, Say } from "./narrator";

/** The names of those who are read to on this phone, kept from one party to the next. */
const KEPT = "readToMe";

const isReadTo = ({ view }: Seat): boolean => !!view && !!findPlayer(view, view.you.id).read_to_me;

const isRemembered = ({ ticket }: Seat): boolean =>
  readStored<string[]>(KEPT, []).some((name) => isSameName(name, ticket?.name ?? ""));

function remember({ ticket }: Seat, on: boolean): void {
  if (!ticket?.name) return;
  const others = readStored<string[]>(KEPT, []).filter((name) => !isSameName(name, ticket.name));
  writeStored(KEPT, on ? [...others, ticket.name] : others);
}

/**
 * Runs the narrator, and returns whether it is on. On a shared phone it is on during the moves of a
 * guest who asked for it, and between moves, when they may be listening.
 */
export function useNarrator(seats: Seats): boolean {
  const { joined, shown } = seats;
  const on = seats.inOwnersHands && shown ? isReadTo(shown) : joined.some(isReadTo);
  // A shared phone keeps to one of its sockets, or each hand-over would start the narrator again.
  const connection = joined[0]?.connection;
  useLayoutEffect(
    () => (on && connection ? narrator.start(connection) : undefined),
    [on, connection],
  );
  useEffect(() => {
    for (const seat of joined) {
      if (isReadTo(seat)) remember(seat, true);
      else if (isRemembered(seat)) seat.connection.act({ type: "read_to_me", on: true });
    }
  }, [joined.map((seat) => `${seat.entries} ${seat.ticket?.name}`).join()]);
  return on;
}

/** A switch for each of the phone's guests. */
export function ReadToMeSwitches({ seats }: { seats: Seats }): JSX.Element {
  return (
    <>
      <Say text={seats.joined[0]?.view?.phase === "lobby" && t("read.welcome")} />
      {seats.joined.map((seat) => {
        const { connection, view } = seat;
        if (!view) return null;
        const change = (on: boolean): void => {
          remember(seat, on);
          connection.act({ type: "read_to_me", on });
        };
        const name = nameOnThisPhone(view);
        const trouble = isReadTo(seat) && voiceStatus(connection) && t("read.noVoice");
        return (
          <Toggle
            key={view.you.id}
            label={seats.shared ? t("read.switch.for", { name }) : t("read.switch")}
            hint={trouble || t("read.switch.hint")}
            value={isReadTo(seat)}
            onChange={change}
          />
        );
      })}
    </>
  );
}
