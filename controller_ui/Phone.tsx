/** Chooses the screen for the present moment, and frames it. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAwake } from "../common_ui/awake";
import { useBoard } from "../common_ui/board/colours";
import { Claims } from "../common_ui/manage/Claims";
import { Notices } from "../common_ui/pieces";
import { useSignal } from "../common_ui/signal";
import { isPlaying } from "../common_ui/view";
import { browserLanguage, language, languageChanged, speak } from "../common_ui/words";
import { useTurnAlert } from "./alerts";
import { Header } from "./Header";
import { Menu, type Page } from "./Menu";
import type { Playing } from "./playing";
import { preferences, preferencesChanged } from "./preferences";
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
  useSignal(languageChanged);
  const [page, open] = useState<Page | null>(null);
  const seat = seats.atDoor ?? seats.shown;
  const room = seat?.link.view;
  const board = useBoard(room?.board);
  const wanted = preferences.language ?? browserLanguage() ?? room?.options.language ?? "en";
  useEffect(() => void speak(wanted), [wanted]);
  useAwake(!!seat?.view && isPlaying(seat.view));
  useTurnAlert(seats);
  if (!language || !seat) return null;

  const { view, link } = seat;
  const captain = seats.holding(room?.captain)?.link;
  const playing = view && board && { seats, link, view, board, captain, open };
  return (
    <div
      class={view?.options.far_away ? "phone with-tv" : "phone"}
      data-phase={view?.phase}
      data-step={view?.step}
    >
      {playing ? (
        <>
          <Header {...playing} />
          <Moment {...playing} key={`${view.game} ${view.round}`} />
          {page && <Menu {...playing} page={page} />}
          {captain && <Claims link={captain} view={view} />}
        </>
      ) : (
        <Door seats={seats} seat={seat} key={seats.all.indexOf(seat)} />
      )}
      <Notices cutOff={link.cutOff} />
    </div>
  );
}

function Moment(props: Playing): JSX.Element {
  const { seats, view } = props;
  const next = seats.toPassTo;
  if (view.phase === "lobby") return <Lobby {...props} />;
  if (!isPlaying(view)) return <Over {...props} />;
  if (view.paused || view.needed) return <Held {...props} />;
  if (next) return <HandOver {...props} to={next} />;
  if (view.objection?.judge === view.you.id) return <Ruling {...props} />;
  if (view.phase === "reveal") return <Reveal {...props} />;
  if (view.giver === view.you.id) return <Giver {...props} />;
  return <Guess {...props} key={view.you.id} />;
}
