/** The phone's root component. It chooses which screen to show. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAwake } from "../common_ui/awake";
import { useBoard } from "../common_ui/board/colours";
import { Claims } from "../common_ui/manage/Claims";
import { Notices } from "../common_ui/pieces";
import { useSignal } from "../common_ui/signal";
import { can, isPlaying } from "../common_ui/view";
import { useTurnAlert } from "./alerts";
import { FarAway } from "./FarAway";
import { Header } from "./Header";
import { useLanguage } from "./language";
import { Menu } from "./Menu";
import { preferencesChanged } from "./preferences";
import type { Page, PhoneProps } from "./props";
import { Giver } from "./screens/Giver";
import { Guess } from "./screens/Guess";
import { HandOver, OnHold, Ruling } from "./screens/Interludes";
import { Join } from "./screens/Join";
import { Lobby } from "./screens/Lobby";
import { Over } from "./screens/Over";
import { Reveal } from "./screens/Reveal";
import type { Seats } from "./seats";

export function Phone({ seats }: { seats: Seats }): JSX.Element | null {
  useSignal(seats);
  useSignal(preferencesChanged);
  const { joining, shown, shownView } = seats;
  const seat = joining ?? shown;
  const room = shownView ?? seat?.connection.view;
  const board = useBoard(room?.board);
  const language = useLanguage(room);
  useAwake(!!shownView && isPlaying(shownView));
  useTurnAlert(seats);
  if (!language || !seat) return null;

  const { connection } = seat;
  const view = joining ? null : shownView;
  const captain = seats.whoCan("set_options");
  const withTv = view?.options.far_away && isPlaying(view);
  return (
    <div class={withTv ? "phone with-tv" : "phone"} data-phase={view?.phase} data-step={view?.step}>
      {view && board ? (
        <InRoom seats={seats} connection={connection} view={view} board={board} captain={captain} />
      ) : (
        <Join seats={seats} seat={seat} key={seats.all.indexOf(seat)} />
      )}
      <div class="claims">{captain && <Claims {...captain} />}</div>
      <Notices offline={connection.offline} />
    </div>
  );
}

function InRoom(props: Omit<PhoneProps, "open">): JSX.Element {
  const [page, open] = useState<Page | null>(null);
  const { view } = props;
  const screenProps = { ...props, open };
  return (
    <>
      <Header {...screenProps} />
      {view.options.far_away && isPlaying(view) && <FarAway {...screenProps} />}
      <CurrentScreen {...screenProps} key={`${view.game} ${view.round}`} />
      {page && <Menu {...screenProps} page={page} />}
    </>
  );
}

function CurrentScreen(props: PhoneProps): JSX.Element {
  const { seats, view } = props;
  const next = seats.toPassTo;
  if (view.phase === "lobby") return <Lobby {...props} />;
  if (!isPlaying(view)) return <Over {...props} />;
  if (view.paused || view.needed) return <OnHold {...props} />;
  if (next) return <HandOver {...props} to={next} />;
  if (can(view, "rule")) return <Ruling {...props} />;
  if (view.phase === "reveal") return <Reveal {...props} />;
  if (view.giver === view.you.id) return <Giver {...props} />;
  return <Guess {...props} key={`${view.you.id} ${seats.inOwnersHands}`} />;
}
