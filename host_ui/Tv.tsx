/** The TV's root component. It chooses which screen to show. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useAwake } from "../common_ui/awake";
import { useBoard } from "../common_ui/board/colours";
import { Button } from "../common_ui/controls";
import { Claims } from "../common_ui/manage/Claims";
import { Logo, Notices } from "../common_ui/pieces";
import { useSignal } from "../common_ui/signal";
import { recall, remember } from "../common_ui/storage";
import { can, isHost, isPlaying } from "../common_ui/view";
import { browserLanguage, language, languageChanged, speak, t } from "../common_ui/words";
import { useInvitations } from "./invitation";
import { Menu } from "./Menu";
import { OldGame } from "./OldGame";
import { Game } from "./screens/Game";
import { HowTo } from "./screens/HowTo";
import { Lobby } from "./screens/Lobby";
import { Over } from "./screens/Over";
import type { Page, Showing } from "./showing";
import { explainOnTv, type Station } from "./station";
import { Announcer } from "./voice/announcer";
import { useChimes } from "./voice/chimes";
import { Ear } from "./voice/Ear";

export function Tv({ station }: { station: Station }): JSX.Element | null {
  const { link } = station;
  const { view } = link;
  const announcer = useMemo(() => new Announcer(link), [link]);
  useSignal(station);
  useSignal(announcer);
  useSignal(languageChanged);
  const [page, open] = useState<Page | null>(null);
  const board = useBoard(view?.board);
  const invitations = useInvitations(view?.room);
  const wanted = view?.options.language ?? browserLanguage() ?? "en";
  useEffect(() => void speak(wanted), [wanted]);
  useAwake(!!view);
  if (!language) return null;

  const showing = view && board && { station, link, view, board, invitations, announcer, open };
  return (
    <div class="tv" data-phase={view?.phase} data-step={view?.step}>
      {showing && !station.problem ? (
        <Room {...showing} page={page} />
      ) : (
        <NoRoom station={station} />
      )}
      <Notices cutOff={link.cutOff} />
    </div>
  );
}

function Room(props: Showing & { page: Page | null }): JSX.Element {
  const { station, link, view, announcer, page, open } = props;
  useChimes(announcer, link, view);
  useEffect(() => {
    // The captain may start the game while the TV is still asking who goes first.
    if (page === "start" && !can(view, "start")) open(null);
  }, [page, view, open]);
  const Screen = view.phase === "lobby" ? Lobby : isPlaying(view) ? Game : Over;
  return (
    <>
      <Screen {...props} />
      {page ? <Menu {...props} page={page} /> : <FirstLesson {...props} />}
      <div class="claims">
        {isHost(view) && <OldGame {...props} />}
        <Claims link={link} view={view} />
        {station.asking && <Asking station={station} />}
      </div>
      {isHost(view) && <Ear key={view.room} link={link} view={view} />}
    </>
  );
}

/** Shows How to play automatically, once for each browser, while the first giver is thinking. */
function FirstLesson(props: Showing): JSX.Element | null {
  const { game, round, cues } = props.view;
  const [taught, setTaught] = useState(() => recall("taught", false));
  const finish = (): void => {
    remember("taught", true);
    setTaught(true);
  };
  const due = isPlaying(props.view) && game === 1 && round === 1 && cues.length === 0;
  return due && !taught ? <HowTo {...props} onDone={finish} /> : null;
}

function Asking({ station }: { station: Station }): JSX.Element {
  return (
    <div class="claim" role="status">
      <p>{t("tv.asked")}</p>
      <b class="claim-code">{station.claimCode}</b>
      <Button onClick={() => station.cancelClaim()}>{t("cancel")}</Button>
    </div>
  );
}

function NoRoom({ station }: { station: Station }): JSX.Element {
  const { problem } = station;
  return (
    <main class="no-room stack">
      <h1>
        <Logo />
      </h1>
      <p role="status">{problem ? explainOnTv(problem) : t("tv.connecting")}</p>
      {problem && (
        <div class="buttons">
          <a class="button" href="/">
            {t("door.otherCode")}
          </a>
          <Button kind="main" onClick={() => station.newRoom()}>
            {t("tv.newRoom")}
          </Button>
        </div>
      )}
    </main>
  );
}
