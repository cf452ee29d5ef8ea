/** The phone's root component. It chooses which screen to show. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBoard } from "../common_ui/board/colours";
import { useAwake } from "../common_ui/browser/awake";
import { useSignal } from "../common_ui/browser/signal";
import { Sheet, SheetColours } from "../common_ui/controls/Sheet";
import { Notices } from "../common_ui/hub/Notices";
import { Claims } from "../common_ui/manage/Claims";
import { t } from "../common_ui/strings/i18n";
import { isPlaying, phonesAreTheTv } from "../common_ui/view/view";
import { useTurnAlert } from "./alerts";
import type * as game from "./Game";
import { Header } from "./Header";
import { useLanguage, useLanguageOfSeats } from "./language";
import { StillLoading, useLazy, withStyles } from "./lazy";
import { preferences, preferencesChanged } from "./preferences";
import type { Page, PhoneProps } from "./props";
import { Join } from "./screens/Join";
import { Lobby } from "./screens/Lobby";
import type { Seats } from "./seats";

export function Phone({ seats }: { seats: Seats }): JSX.Element | null {
  useSignal(seats);
  useSignal(preferencesChanged);
  const { joining, shown, shownView } = seats;
  const seat = joining ?? shown;
  const room = shownView ?? seat?.connection.view;
  const board = useBoard(room?.board);
  const language = useLanguage(room);
  useLanguageOfSeats(seats, room);
  useAwake(preferences.awake && !seat?.connection.goodbye && !!shownView && isPlaying(shownView));
  useTurnAlert(seats);
  const screens = useLazy(
    () => withStyles(import("./Game"), LAZY_STYLES.game),
    seats.all.some(({ ticket }) => ticket),
  );
  if (!language || !seat) return null;

  const { connection } = seat;
  const view = joining ? null : shownView;
  const captain = seats.whoCan("set_options");
  const withTv = view && phonesAreTheTv(view) && isPlaying(view) && view.phase !== "reveal";
  return (
    <div class={withTv ? "phone with-tv" : "phone"} data-phase={view?.phase} data-step={view?.step}>
      {view && board ? (
        <InRoom
          seats={seats}
          connection={connection}
          view={view}
          board={board}
          captain={captain}
          screens={screens}
        />
      ) : (
        <Join seats={seats} seat={seat} board={board} key={seats.all.indexOf(seat)} />
      )}
      <div class="claims">{captain && <Claims {...captain} />}</div>
      <Notices connection={connection} />
    </div>
  );
}

function InRoom({
  screens,
  ...props
}: Omit<PhoneProps, "open"> & { screens: typeof game | null }): JSX.Element {
  const [page, open] = useState<Page | null>(null);
  const { view } = props;
  const ownTv = useLazy(
    () => withStyles(import("./FarAway"), LAZY_STYLES.game),
    phonesAreTheTv(view),
  );
  const screenProps = { ...props, open };
  return (
    <SheetColours.Provider value={props.board}>
      <Header {...screenProps} />
      {/* The strip's place is kept while it loads, so that the board does not move. */}
      {phonesAreTheTv(view) && (
        <div class="far-away">
          {ownTv ? <ownTv.FarAway {...screenProps} /> : screens && <StillLoading />}
        </div>
      )}
      {view.phase === "lobby" ? (
        <Lobby {...screenProps} honours={screens && <screens.LobbyHonours {...screenProps} />} />
      ) : screens ? (
        <screens.Game {...screenProps} key={`${view.game} ${view.round}`} />
      ) : (
        <StillLoading />
      )}
      {screens && <screens.HouseUnlocker {...screenProps} />}
      {page && screens && <screens.Menu {...screenProps} page={page} />}
      {page && !screens && (
        <Sheet title={t("menu")} onClose={() => open(null)}>
          <StillLoading />
        </Sheet>
      )}
    </SheetColours.Provider>
  );
}
