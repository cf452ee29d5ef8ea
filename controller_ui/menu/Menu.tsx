/** The phone's menu, and the sheets that open from it. */

import type { JSX } from "preact";
import { ConfirmButton } from "../../common_ui/controls/ConfirmButton";
import { Button } from "../../common_ui/controls/controls";
import { Sheet } from "../../common_ui/controls/Sheet";
import { Toggle } from "../../common_ui/controls/Toggle";
import { HouseButtons, HouseSheet } from "../../common_ui/house/HouseSheet";
import type { HousePage } from "../../common_ui/house/powers";
import type { RoomProps } from "../../common_ui/hub/connection";
import { shutsOutFarFriends, useReach } from "../../common_ui/hub/reach";
import { GameControls } from "../../common_ui/manage/GameControls";
import { AddComputer, Players, Rename } from "../../common_ui/manage/Players";
import { RoomSettings, WaysToPlay } from "../../common_ui/manage/Settings";
import { ColourCheck } from "../../common_ui/pieces/ColourCheck";
import { Rules } from "../../common_ui/pieces/Rules";
import { AudienceTally, Scoreboard } from "../../common_ui/show/Scoreboard";
import { type Key, t } from "../../common_ui/strings/i18n";
import {
  can,
  canReorder,
  findPlayer,
  isPlaying,
  nameOf,
  phonesAreTheTv,
} from "../../common_ui/view/view";
import { voiceStatus } from "../../common_ui/voice/announcer";
import { ExplainCue, FixCue, WriteCue } from "../cue/CueSheets";
import { RecapPicture } from "../ending/Recap";
import { houseSocket } from "../house/House";
import { LanguageChoice } from "../language";
import { ChoosePawn } from "../lobby/Characters";
import { Invite } from "../lobby/Invite";
import { preferences, setPreferences } from "../preferences";
import type { Page, PhoneProps } from "../room/Screen";
import { SitOut } from "../seats/SeatButtons";
import { isGiver, type SeatView } from "../seats/seat";

/** The house has sheets of its own. */
type SheetPage = Exclude<Page, HousePage>;

const PAGES = {
  menu: ["menu", Main],
  players: ["manage.players", PlayersPage],
  ways: ["ways", WaysPage],
  invite: ["invite", Invite],
  check: ["check.title", ColourCheck],
  rules: ["rules.title", Rules],
  fix: ["cue.fix", FixCue],
  write: ["cue.write.title", WriteCue],
  explain: ["cue.explain.title", ExplainCue],
  pawn: ["pawn.choose", ChoosePawn],
  picture: ["recap.title", RecapPicture],
} satisfies Record<SheetPage, [Key, unknown]>;

export function Menu(props: PhoneProps & { page: Page }): JSX.Element {
  const { page, board } = props;
  const close = (): void => props.open(null);
  if (page === "book" || page === "house") {
    return (
      <HouseSheet {...houseSocket(props)} board={board} page={page} onTv={false} onClose={close} />
    );
  }
  const [title, Body] = PAGES[page];
  return (
    <Sheet title={t(title)} onClose={close} plain={page === "check"}>
      <Body {...props} />
    </Sheet>
  );
}

function toggle(
  name: "colourHelp" | "alerts" | "awake" | "voice",
  label: Key,
  hint?: string,
): JSX.Element {
  const change = (on: boolean): void => setPreferences({ [name]: on });
  return <Toggle label={t(label)} hint={hint} value={preferences[name]} onChange={change} />;
}

function Main(props: PhoneProps): JSX.Element {
  const { seats, connection, view, captain, open } = props;
  const go = (page: SheetPage): JSX.Element => (
    <Button onClick={() => open(page)}>{t(PAGES[page][0])}</Button>
  );
  const close = (): void => open(null);
  const voiceHint = (preferences.voice && voiceStatus(connection)) || t("phone.voice.hint");
  const addPlayer = (): void => {
    seats.addPlayer();
    close();
  };
  return (
    <>
      {captain && (
        <>
          <h3>{t("tag.captain")}</h3>
          <GameControls {...captain} onDone={close} />
          <div class="buttons">
            {go("players")}
            {go("ways")}
          </div>
        </>
      )}
      {isPlaying(view) && (
        <>
          <h3>{t("scores")}</h3>
          <Scoreboard {...props} />
          <AudienceTally {...props} />
        </>
      )}
      <h3>{t("phone.title")}</h3>
      {toggle("colourHelp", "phone.help", t("phone.help.hint"))}
      {toggle("alerts", "phone.alerts")}
      {toggle("awake", "awake", "wakeLock" in navigator ? undefined : t("awake.hint"))}
      {phonesAreTheTv(view) && toggle("voice", "phone.voice", voiceHint)}
      <LanguageChoice />
      <div class="buttons">
        <HouseButtons view={houseSocket(props).view} open={open} />
        {go("rules")}
        {go("check")}
        {go("invite")}
        {can(view, "choose_pawn") && go("pawn")}
        <Button onClick={addPlayer}>{t("phone.addPlayer")}</Button>
        {!seats.shared && <SitOut connection={connection} view={view} />}
      </div>
      {!seats.shared && (
        <Rename connection={connection} view={view} player={findPlayer(view, view.you.id)} />
      )}
      {seats.joined.map((seat) => (
        <ConfirmButton
          key={seat.ticket?.key}
          warning={leaveWarning(seat.view)}
          onClick={() => {
            seat.connection.act({ type: "leave" });
            close();
          }}
        >
          {seats.shared
            ? t("phone.leaveAs", { name: nameOf(view, seat.view?.you.id) })
            : t("phone.leave")}
        </ConfirmButton>
      ))}
    </>
  );
}

function leaveWarning(view: SeatView | null): string | undefined {
  if (view?.you.status !== "seated") return undefined;
  if (!isPlaying(view)) return t("phone.leave.seat");
  if (view.phase === "reveal") return t("phone.leave.scored");
  return t(isGiver(view) ? "phone.leave.giver" : "phone.leave.guesser");
}

function PlayersPage({ captain }: PhoneProps): JSX.Element {
  if (!captain) return <p>{t("error.not_allowed")}</p>;
  return (
    <>
      {canReorder(captain.view) && <p class="soft">{t("lobby.sofa")}</p>}
      <Players {...captain} />
      <AddComputer {...captain} />
    </>
  );
}

function WaysPage({ seats, captain }: PhoneProps): JSX.Element {
  if (!captain) return <p>{t("error.not_allowed")}</p>;
  return (
    <>
      <WaysToPlay {...captain} farAwayNote={<FarAwayNote {...captain} />} />
      <RoomSettings {...(seats.asHost ?? captain)} />
    </>
  );
}

/** A phone cannot open the tunnel, so it says where that is done. */
function FarAwayNote(props: RoomProps): JSX.Element | null {
  if (!shutsOutFarFriends(props, useReach())) return null;
  return (
    <p class="problem" role="status">
      {t("link.onlyHere")} {t("internet.atLaptop")}
    </p>
  );
}
