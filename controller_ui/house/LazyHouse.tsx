/** Fetches the house's script, styles and words when they are first needed, and then shows it. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../common_ui/controls/controls";
import { Sheet } from "../../common_ui/controls/Sheet";
import {
  hasUselessLink,
  hostSocket,
  isOwner,
  mostPowerful,
  useUnlock,
} from "../../common_ui/house/powers";
import type { HousePage, HouseSocket } from "../../common_ui/house/types";
import { language, loadHouseWords, t } from "../../common_ui/strings/i18n";
import { StillLoading, useLazy, withStyles } from "../lazy";
import type { PhoneProps } from "../props";
import type * as screens from "./screens";

function useHouse(wanted: boolean): typeof screens | null {
  const loaded = useLazy(() => withStyles(import("./screens"), LAZY_STYLES.house), wanted);
  const [wordsIn, setWordsIn] = useState("");
  useEffect(() => {
    const code = language;
    if (wanted) void loadHouseWords().then(() => setWordsIn(code));
  }, [wanted, language]);
  return wordsIn ? loaded : null;
}

/** A phone has a socket for each of its seats, and one more if it opened the room. */
function houseSocket({ seats, connection, view }: PhoneProps): HouseSocket {
  const sockets: HouseSocket[] = seats.joined.map((seat) => ({
    connection: seat.connection,
    view: seat.view ?? view,
    token: seat.ticket?.token ?? "",
  }));
  if (seats.asHost) sockets.unshift(hostSocket(seats.asHost));
  return mostPowerful(sockets) ?? { connection, view, token: "" };
}

export function HouseUnlocker(props: PhoneProps): null {
  const socket = houseSocket(props);
  useUnlock(socket);
  // Fetched now, an owner's button is there when the menu opens.
  useHouse(isOwner(socket.view));
  return null;
}

export function LobbyHonours(props: PhoneProps): JSX.Element | null {
  const { view } = houseSocket(props);
  const house = useHouse(!!(view.house?.games || view.house?.name || view.house?.trouble));
  if (!house) return null;
  const notes = house.houseNotes(view.house).join(" · ");
  return (
    <>
      <house.Honours view={view} onOpenBook={() => props.open("book")} />
      {notes && <p class="soft">{notes}</p>}
    </>
  );
}

export function HouseButtons(props: PhoneProps): JSX.Element {
  const { view } = houseSocket(props);
  const house = useHouse(isOwner(view) || hasUselessLink(view));
  return (
    <>
      {view.house && <Button onClick={() => props.open("book")}>{t("book")}</Button>}
      {house && <house.OwnerButton view={view} open={props.open} />}
    </>
  );
}

export function LazyHouseSheet(props: PhoneProps & { page: HousePage }): JSX.Element {
  const { board, page, open } = props;
  const house = useHouse(true);
  const close = (): void => open(null);
  if (!house) {
    return (
      <Sheet title={t(page)} onClose={close}>
        <StillLoading />
      </Sheet>
    );
  }
  const socket = houseSocket(props);
  return <house.HouseSheet {...socket} board={board} page={page} onTv={false} onClose={close} />;
}
