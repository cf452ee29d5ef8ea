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
import type { Page, Playing } from "./playing";
import { preferencesChanged } from "./preferences";
import { Door } from "./screens/Door";
import { Giver } from "./screens/Giver";
import { Guess } from "./screens/Guess";
import { HandOver, Held, Ruling } from "./screens/Interludes";
import { Lobby } from "./screens/Lobby";
import { Over } from "./screens/Over";
import { Reveal } from "./screens/Reveal";
import type { Seats } from "./seats";

export function Phone({ seats }: { seats: Seats }): JSX.Element | null {
  useSignal(seats);
  useSignal(preferencesChanged);
  const { atDoor, shown, shownView } = seats;
  const seat = atDoor ?? shown;
  const room = shownView ?? seat?.link.view;
  const board = useBoard(room?.board);
  const language = useLanguage(room);
  useAwake(!!shownView && isPlaying(shownView));
  useTurnAlert(seats);
  if (!language || !seat) return null;

  const { link } = seat;
  const view = atDoor ? null : shownView;
  const captain = seats.whoCan("set_options");
  const withTv = view?.options.far_away && isPlaying(view);
  return (
    <div class={withTv ? "phone with-tv" : "phone"} data-phase={view?.phase} data-step={view?.step}>
      {view && board ? (
        <Inside seats={seats} link={link} view={view} board={board} captain={captain} />
      ) : (
        <Door seats={seats} seat={seat} key={seats.all.indexOf(seat)} />
      )}
      <div class="claims">{captain && <Claims {...captain} />}</div>
      <Notices cutOff={link.cutOff} />
    </div>
  );
}

function Inside(props: Omit<Playing, "open">): JSX.Element {
  const [page, open] = useState<Page | null>(null);
  const { view } = props;
  const playing = { ...props, open };
  return (
    <>
      <Header {...playing} />
      {view.options.far_away && isPlaying(view) && <FarAway {...playing} />}
      <Moment {...playing} key={`${view.game} ${view.round}`} />
      {page && <Menu {...playing} page={page} />}
    </>
  );
}

function Moment(props: Playing): JSX.Element {
  const { seats, view } = props;
  const next = seats.toPassTo;
  if (view.phase === "lobby") return <Lobby {...props} />;
  if (!isPlaying(view)) return <Over {...props} />;
  if (view.paused || view.needed) return <Held {...props} />;
  if (next) return <HandOver {...props} to={next} />;
  if (can(view, "rule")) return <Ruling {...props} />;
  if (view.phase === "reveal") return <Reveal {...props} />;
  if (view.giver === view.you.id) return <Giver {...props} />;
  return <Guess {...props} key={`${view.you.id} ${seats.inOwnersHands}`} />;
}
