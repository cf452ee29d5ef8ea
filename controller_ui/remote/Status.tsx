/** What is under the approvals: the choice of game, how the round stands, or the result. */

import type { JSX } from "preact";
import { Button } from "../../common_ui/controls/controls";
import type { RoomProps } from "../../common_ui/hub/connection";
import { ModeTiles, modeFacts, seatlessLine } from "../../common_ui/manage/ModeTiles";
import { TimeWeHave } from "../../common_ui/manage/TimeWeHave";
import { modeOf } from "../../common_ui/modes";
import { nextGameLines } from "../../common_ui/show/nextGame";
import { endingTimes, revealTimes } from "../../common_ui/show/timeline";
import { t } from "../../common_ui/strings/i18n";
import { useNews } from "../../common_ui/view/news";
import { useReached } from "../../common_ui/view/time";
import { hasResult } from "../../common_ui/view/view";
import { joiningLine, nextLine, waitingLine } from "../../common_ui/view/wording";
import type { RemoteProps } from "./Sheets";

/** Whether the room is still watching a reveal or an ending. */
export function useShowIsOn({ connection, view }: RoomProps): boolean {
  const times = view.phase === "reveal" ? revealTimes : view.phase === "over" ? endingTimes : null;
  return !useReached(connection, times ? times(view).done : 0);
}

export function Status(props: RemoteProps): JSX.Element {
  const { phase } = props.view;
  const Body = phase === "lobby" ? Lobby : phase === "over" ? Over : Round;
  return (
    <section class="status stack">
      <Body {...props} />
    </section>
  );
}

function Lines({ lines }: { lines: (string | false)[] }): JSX.Element {
  return (
    <>
      {lines.filter(Boolean).map((line) => (
        <p key={line} class="soft">
          {line}
        </p>
      ))}
    </>
  );
}

function Lobby(props: RemoteProps): JSX.Element {
  const { view } = props;
  const { management } = modeOf(view);
  const count =
    view.players.length + view.others.filter(({ status }) => status === "waiting").length;
  return (
    <>
      <p class="now">{t("remote.guests", { count })}</p>
      <Lines lines={[!count ? t("remote.quiet") : view.needed > 0 && waitingLine(view)]} />
      <ModeTiles {...props} />
      <Lines lines={[`${t(`mode.${view.mode}.hint`)} ${modeFacts(view).join(" · ")}`]} />
      <Lines lines={[seatlessLine(view)]} />
      <TimeWeHave {...props} />
      {count > 0 && management.overview(view)}
      {management.seatingControls(props)}
    </>
  );
}

function Round(props: RemoteProps): JSX.Element {
  const { connection, view } = props;
  const showIsOn = useShowIsOn(props);
  const news = useNews(connection, view);
  const isRevealing = view.phase === "reveal" && !view.paused && !view.needed;
  // In a game of acts, a reveal goes on by itself.
  const revealLine = t(showIsOn || view.act ? "remote.showing" : "remote.shown");
  return (
    <>
      <p class="now">{isRevealing ? revealLine : waitingLine(view)}</p>
      {modeOf(view).management.overview(view)}
      <Lines lines={[!isRevealing && nextLine(view), joiningLine(view), news]} />
    </>
  );
}

function Over(props: RemoteProps): JSX.Element {
  const { view, open } = props;
  if (useShowIsOn(props)) return <p class="now">{t("remote.ending")}</p>;
  return (
    <>
      <p class="now">{waitingLine(view)}</p>
      {hasResult(view) && <Button onClick={() => open("results")}>{t("remote.results")}</Button>}
      <ModeTiles {...props} />
      <TimeWeHave {...props} />
      <Lines lines={nextGameLines(view)} />
    </>
  );
}
