/** The phone's root component: the join screen, and then the room. */

import type { JSX } from "preact";
import { useBoard } from "../common_ui/board/colours";
import { useSignal } from "../common_ui/browser/signal";
import { Notices } from "../common_ui/hub/Notices";
import { hasAllWords } from "../common_ui/strings/i18n";
import { isBeforeReveal, phonesAreTheTv } from "../common_ui/view/view";
import { Join } from "./join/Join";
import { useRoomScreens } from "./join/roomScreens";
import { useLanguage } from "./language";
import { preferencesChanged } from "./preferences";
import type { Seats } from "./seats/seats";
import "./Phone.css";

export function Phone({ seats }: { seats: Seats }): JSX.Element | null {
  useSignal(seats);
  useSignal(preferencesChanged);
  const { joining, shown, shownView } = seats;
  const seat = joining ?? shown;
  const room = shownView ?? seat?.connection.view;
  const board = useBoard(room?.board);
  const language = useLanguage(room, seats.joined);
  // The rest is fetched only once the name field is there, so that it does not slow that down.
  const loaded = useRoomScreens(!!language);
  if (!language || !seat) return null;

  const { connection } = seat;
  const screens = hasAllWords ? loaded : null;
  const view = screens && board && !joining ? shownView : null;
  const withTv = view && phonesAreTheTv(view) && isBeforeReveal(view);
  return (
    <div class={withTv ? "phone with-tv" : "phone"} data-phase={view?.phase} data-step={view?.step}>
      {screens && board && view ? (
        <screens.Room seats={seats} connection={connection} view={view} board={board} />
      ) : (
        <Join seats={seats} seat={seat} board={board} key={seats.all.indexOf(seat)} />
      )}
      {screens && <screens.Alerts seats={seats} connection={connection} />}
      <Notices connection={connection} />
    </div>
  );
}
