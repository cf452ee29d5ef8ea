/** The TV's root component. It chooses which screen to show. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useBoard, useDefaultBoard } from "../common_ui/board/colours";
import { Mosaic } from "../common_ui/board/Mosaic";
import { useAwake } from "../common_ui/browser/awake";
import { useSignal } from "../common_ui/browser/signal";
import { Button } from "../common_ui/controls/controls";
import { SheetColours } from "../common_ui/controls/Sheet";
import { Notices } from "../common_ui/hub/Notices";
import { useReach } from "../common_ui/hub/reach";
import { Claims } from "../common_ui/manage/Claims";
import { Logo } from "../common_ui/pieces/Logo";
import {
  browserLanguage,
  language,
  languageChanged,
  loadLanguage,
  t,
} from "../common_ui/strings/i18n";
import { useReached } from "../common_ui/view/time";
import { can, isHost, isStale, type View } from "../common_ui/view/view";
import { Announcer } from "../common_ui/voice/announcer";
import { Ending } from "./ending/Ending";
import { HousePages } from "./house/HousePages";
import { useInvitations } from "./invite/addresses";
import { Lobby } from "./lobby/Lobby";
import { Menu } from "./menu/Menu";
import { tvModeOf } from "./modes";
import { RemoteNeeded } from "./presenter/Presenter";
import type { Page, TvProps } from "./props";
import { Reveal } from "./reveal/Reveal";
import { Round } from "./round/Round";
import { explainOnTv, type RoomSession } from "./session";
import { useSoundtrack } from "./sound/soundtrack";
import { TunnelNews } from "./tunnel/TunnelNews";
import "./Tv.css";

const SCREENS: Partial<Record<View["phase"], typeof Round>> = {
  lobby: Lobby,
  reveal: Reveal,
  over: Ending,
};

export function Tv({ session }: { session: RoomSession }): JSX.Element | null {
  const { connection } = session;
  const { view } = connection;
  const announcer = useMemo(() => new Announcer(connection), [connection]);
  useSignal(session);
  useSignal(announcer);
  useSignal(languageChanged);
  const [page, open] = useState<Page | null>(null);
  const board = useBoard(view?.board);
  const invitations = useInvitations(connection);
  const reach = useReach();
  const wanted = view?.options.language ?? browserLanguage() ?? "en";
  useEffect(() => void loadLanguage(wanted), [wanted]);
  const stopped = connection.goodbye?.reason === "quit";
  useAwake(!!view && !stopped);
  if (!language) return null;

  const props = view &&
    board && { session, connection, view, board, invitations, reach, announcer, page, open };
  return (
    <div class="tv" data-phase={view?.phase} data-step={view?.step}>
      {props && !session.problem && !session.leavingStaleRoom && !stopped ? (
        <Room {...props} />
      ) : (
        <NoRoom session={session} stopped={stopped} canOpenRoom={!reach?.through_tunnel} />
      )}
      {!stopped && <Notices connection={connection} />}
    </div>
  );
}

function Room(props: TvProps): JSX.Element {
  const { session, connection, view, page, open } = props;
  useSoundtrack(connection, view);
  // Entering again asks the hub, whose clock decides whether the evening is over.
  const seemsStale = useReached(connection, view.stale_at ?? 0) && view.stale_at !== null;
  useEffect(() => {
    if (seemsStale && isHost(view) && !isStale(view)) void connection.reenter();
  }, [seemsStale]);
  useEffect(() => {
    // The captain may start the game while the TV is still asking who goes first.
    if (page === "start" && !can(view, "start")) open(null);
  }, [page, view, open]);
  const Screen = tvModeOf(view).screen(view) ?? SCREENS[view.phase] ?? Round;
  return (
    <SheetColours.Provider value={props.board}>
      <Screen {...props} />
      <Menu {...props} />
      <HousePages {...props} />
      <div class="claims">
        <RemoteNeeded {...props} />
        <TunnelNews {...props} />
        <Claims connection={connection} view={view} />
        {session.asking && <Asking session={session} />}
      </div>
    </SheetColours.Provider>
  );
}

function Asking({ session }: { session: RoomSession }): JSX.Element {
  return (
    <div class="claim" role="status">
      <p>{t("tv.asked")}</p>
      <b class="claim-code">{session.claimCode}</b>
      <Button onClick={() => session.cancelClaim()}>{t("cancel")}</Button>
    </div>
  );
}

interface NoRoomProps {
  session: RoomSession;
  stopped: boolean;
  canOpenRoom: boolean;
}

function NoRoom({ session, stopped, canOpenRoom }: NoRoomProps): JSX.Element {
  const { problem } = session;
  const board = useDefaultBoard(!!problem);
  const status = problem ? explainOnTv(problem) : t("tv.connecting");
  return (
    <main class="no-room">
      {board && <Mosaic board={board} />}
      <div class="stack">
        <h1>
          <Logo />
        </h1>
        <p role="status">{stopped ? t("quit.done") : status}</p>
        {problem && !stopped && (
          <div class="buttons">
            <a class="button" href="/">
              {t("join.otherCode")}
            </a>
            {canOpenRoom && (
              <Button kind="main" onClick={() => session.newRoom()}>
                {t("tv.newRoom")}
              </Button>
            )}
          </div>
        )}
      </div>
    </main>
  );
}
