/** The screens before a room: a guest types a name, asks for their seat back, or opens a room. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useBoard, useDefaultBoard } from "../../common_ui/board/colours";
import { Mosaic } from "../../common_ui/board/Mosaic";
import { useSignal } from "../../common_ui/browser/signal";
import { Button, Form, Problem } from "../../common_ui/controls/controls";
import { useCloseOnBack } from "../../common_ui/controls/dialogs";
import { explain } from "../../common_ui/hub/failure";
import { Notices } from "../../common_ui/hub/Notices";
import { Logo } from "../../common_ui/pieces/Logo";
import type { Board } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { isOn, isPlaying, isStale, type View } from "../../common_ui/view/view";
import { LanguageChoice, useLanguage } from "../language";
import { preferences, setPreferences } from "../preferences";
import type { RoomOpener } from "../seats/hosting";
import type { Seat } from "../seats/seat";
import type { Seats } from "../seats/seats";
import { removedName, seatedTicket } from "../seats/tickets";
import "./Join.css";

interface Props {
  seats: Seats;
  seat: Seat;
  board: Board | null;
}

export function Join({ seats, seat, board: roomsBoard }: Props): JSX.Element {
  // The owner's name is stored as it is typed, so it outlives a reload and follows a rename.
  const [guestsName, setGuestsName] = useState("");
  const name = seats.shared ? guestsName : preferences.name;
  const { problem, ticket } = seat;
  const board = useDefaultBoard(problem?.code === "no_such_room") ?? roomsBoard;
  const submit = (onlyWatch: boolean): void => {
    if (ticket) return;
    const inOtherTab = seatedTicket(seats.room, name);
    if (inOtherTab && !isOnThisPhone(inOtherTab.name)) seat.joinWith(inOtherTab);
    else seat.join(name, { onlyWatch });
  };
  const isOnThisPhone = (name: string): boolean =>
    seats.joined.some((other) => other.ticket?.name === name);
  const cancel = (): void => (ticket?.claiming ? seat.cancelClaim() : seats.drop(seat));
  useCloseOnBack(ticket?.claiming || (seats.shared && !ticket) ? cancel : null);

  const type = (typed: string): void =>
    seats.shared ? setGuestsName(typed) : setPreferences({ name: typed });
  // Whoever still has a seat on this phone may add other players to it.
  const removed = !seats.shared && removedName(seats.room);

  let body: JSX.Element;
  if (problem?.code === "no_such_room") {
    body = (
      <>
        <p role="alert">{t("join.noRoom", { room: seats.room })}</p>
        <a class="button main" href="/">
          {t("join.otherCode")}
        </a>
      </>
    );
  } else if (ticket?.claiming) {
    body = (
      <>
        <p role="status">{t("join.asked", { name: ticket.name })}</p>
        <b class="claim-code">{problem?.params.code}</b>
        <Button disabled={ticket.cancelled} onClick={cancel}>
          {t("cancel")}
        </Button>
      </>
    );
  } else if (ticket?.token) {
    body = (
      <>
        <p role="status">{problem ? explain(problem) : t("join.returning")}</p>
        {/* The seat is taken, but the room's screens have not come. Their fetch may have hung. */}
        {seat.view && (
          <div class="row still-loading">
            <p class="grow soft">{t("phone.loading")}</p>
            <Button onClick={() => location.reload()}>{t("phone.reload")}</Button>
          </div>
        )}
      </>
    );
  } else if (removed && !ticket) {
    body = (
      <>
        <p role="alert">{explain(problem ?? { code: "removed", params: { name: removed } })}</p>
        <Button onClick={() => seat.join(removed, { claiming: true })}>{t("claim.askBack")}</Button>
      </>
    );
  } else {
    const namesake = problem?.code === "name_taken" ? String(problem.params.name) : null;
    body = (
      <Form class="stack" onSubmit={() => submit(false)}>
        <label for="name">{t(seats.shared ? "join.theirName" : "join.name")}</label>
        <input
          id="name"
          dir="auto"
          autocomplete="nickname"
          autocapitalize="words"
          enterkeyhint="go"
          spellcheck={false}
          maxLength={200}
          value={name}
          data-unsaved={seats.shared || undefined}
          onInput={(event) => type(event.currentTarget.value)}
        />
        {problem && <Problem>{explain(problem)}</Problem>}
        <button type="submit" class="main" disabled={!!ticket}>
          {t(seats.host && !seats.shared ? "play.go" : "join.join")}
        </button>
        {namesake && !isOnThisPhone(namesake) && (
          <Button onClick={() => seat.join(namesake, { claiming: true })}>
            {t("join.claim", { name: namesake })}
          </Button>
        )}
        {wouldBeDealtIn(seat.connection.view) && !seats.shared && (
          <Button kind="quiet" onClick={() => submit(true)}>
            {t("join.watch")}
          </Button>
        )}
        {seats.shared && <Button onClick={cancel}>{t("cancel")}</Button>}
      </Form>
    );
  }

  return (
    <Card board={board} room={seats.room}>
      {seat.connection.view?.host_left && <p class="tip">{t("news.hostLeft")}</p>}
      {body}
      {/* Samsung Internet gives a page no reliable way to opt out of its dark mode. */}
      {navigator.userAgent.includes("SamsungBrowser") && <p class="tip">{t("join.samsung")}</p>}
      <LanguageChoice />
    </Card>
  );
}

/**
 * Only such a guest needs to be asked whether they would rather watch. Between games anybody can
 * sit out, and with no seat free they are in the audience anyway.
 */
const wouldBeDealtIn = (view: View | null): boolean =>
  !!view && isPlaying(view) && view.free_seats > 0 && isOn(view, "audience");

/** The page at `/play`. It is usually gone in an instant, as the room opens and asks for a name. */
export function Opening({ opener }: { opener: RoomOpener }): JSX.Element | null {
  useSignal(opener);
  const board = useBoard(opener.connection.view?.board);
  if (!useLanguage(null, [])) return null;
  const { earlier, problem, connection } = opener;
  const stale = !!connection.view && isStale(connection.view);
  const status = earlier ? t("play.earlier", { room: earlier }) : t("play.opening");
  return (
    <div class="phone">
      <Card board={board}>
        <p role="status">{problem ? explain(problem) : status}</p>
        {earlier && (
          <>
            <Button kind={stale ? undefined : "main"} onClick={() => opener.goTo(earlier)}>
              {t("play.back", { room: earlier })}
            </Button>
            <Button kind={stale ? "main" : undefined} onClick={() => opener.openAnother()}>
              {t("play.another")}
            </Button>
          </>
        )}
      </Card>
      <Notices connection={connection} />
    </div>
  );
}

function Card(props: {
  board: Board | null;
  room?: string;
  children: ComponentChildren;
}): JSX.Element {
  const { board, room, children } = props;
  return (
    <>
      {board && <Mosaic board={board} whole />}
      <main class="join stack">
        <h1>
          <Logo />
          {room && <small>{t("room", { room })}</small>}
        </h1>
        {children}
      </main>
    </>
  );
}
