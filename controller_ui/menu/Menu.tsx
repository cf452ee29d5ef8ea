/** The phone's menu, and the sheets that open from it. */

import type { JSX } from "preact";
import { ConfirmButton } from "../../common_ui/controls/ConfirmButton";
import { Button } from "../../common_ui/controls/controls";
import { Sheet } from "../../common_ui/controls/Sheet";
import { Toggle } from "../../common_ui/controls/Toggle";
import { HouseButtons, HouseSheet } from "../../common_ui/house/HouseSheet";
import type { HousePage } from "../../common_ui/house/powers";
import { Fold } from "../../common_ui/manage/Fold";
import { GameControls, RoundRepairs } from "../../common_ui/manage/GameControls";
import { AddComputer, Players, Rename } from "../../common_ui/manage/Players";
import { GameSettings, RoomSettings } from "../../common_ui/manage/Settings";
import { canStrike, StrikeCues } from "../../common_ui/manage/Strike";
import { departureWarning } from "../../common_ui/manage/warnings";
import { ColourCheck } from "../../common_ui/pieces/ColourCheck";
import { Rules } from "../../common_ui/pieces/Rules";
import { AudienceTally, Scoreboard } from "../../common_ui/show/Scoreboard";
import { type Key, t } from "../../common_ui/strings/i18n";
import { can, canReorder, findPlayer, isPlaying, phonesAreTheTv } from "../../common_ui/view/view";
import { voiceStatus } from "../../common_ui/voice/announcer";
import { presenterOf, RemotePage } from "../approval/Hosting";
import { NamePage } from "../approval/OwnName";
import { ExplainCue, FixCue, WriteCue } from "../cue/CueSheets";
import { WriteIn, WriteInButton } from "../cue/WriteIn";
import { RecapPicture, SavePoster } from "../ending/Recap";
import { houseSocket } from "../house/House";
import { LanguageChoice } from "../language";
import { ChoosePawn } from "../lobby/Characters";
import { Invite } from "../lobby/Invite";
import { phoneModeOf } from "../modes";
import { screensOf } from "../modes/screens";
import { preferences, setPreferences } from "../preferences";
import { ReadToMeSwitches } from "../readToMe/ReadToMe";
import type { Page, PhoneProps } from "../room/Screen";
import { SitOut } from "../seats/SeatButtons";
import "./Menu.css";

/** The house has sheets of its own. */
type SheetPage = Exclude<Page, HousePage>;

const PAGES = {
  menu: ["menu", Main],
  players: ["manage.players", PlayersPage],
  settings: ["settings", SettingsPage],
  sound: ["sound", SoundPage],
  invite: ["invite", Invite],
  check: ["check.title", ColourCheck],
  rules: ["rules.title", Rules],
  fix: ["cue.fix", FixCue],
  write: ["cue.write.title", WriteCue],
  explain: ["cue.explain.title", ExplainCue],
  writeIn: ["writeIn.title", WriteIn],
  pawn: ["pawn.choose", ChoosePawn],
  name: ["name.title", NamePage],
  picture: ["recap.title", RecapPicture],
  strike: ["strike.title", StrikePage],
  remote: ["remote.title", RemotePage],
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
  const isAboutCue = page === "fix" || page === "write" || page === "explain";
  const view = isAboutCue ? phoneModeOf(props.view).ownRound(props.view) : props.view;
  return (
    <Sheet title={title} onClose={close} plain={page === "check"}>
      <Body {...props} view={view} />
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

/** The captain's few controls come first, and a guest's own. During play all else is folded away. */
function Main(props: PhoneProps): JSX.Element {
  const { view, captain, open } = props;
  const { OwnSide } = screensOf(view);
  return (
    <>
      {!captain && <Aids {...props} />}
      <div class="buttons front">
        {captain ? (
          <GameControls {...captain} onDone={() => open(null)}>
            <PageButton {...props} to="players" />
            <PageButton {...props} to="sound" />
          </GameControls>
        ) : (
          <>
            <PageButton {...props} to="rules" />
            <PageButton {...props} to="sound" />
          </>
        )}
        <HouseButtons view={houseSocket(props).view} open={open} />
      </div>
      <Fold view={view}>
        <TheRest {...props} />
      </Fold>
      {isPlaying(view) && (
        <>
          <OwnSide {...props} />
          <h3>{t("scores")}</h3>
          <Scoreboard {...props} />
          <AudienceTally {...props} />
        </>
      )}
    </>
  );
}

function TheRest(props: PhoneProps): JSX.Element {
  const { seats, connection, view, captain, open } = props;
  const close = (): void => open(null);
  const addPlayer = (): void => {
    seats.addPlayer();
    close();
  };
  return (
    <>
      <div class="buttons">
        {captain && canStrike(captain.view, ownCues(props)) && (
          <PageButton {...props} to="strike" />
        )}
        {presenterOf(props) && <Button onClick={() => open("remote")}>{t("remote.pair")}</Button>}
        <WriteInButton {...props} />
        {captain && <RoundRepairs {...captain} onDone={close} />}
        {captain && <PageButton {...props} to="settings" />}
        {captain && <PageButton {...props} to="rules" />}
        <SavePoster {...props} />
        <PageButton {...props} to="invite" />
        <PageButton {...props} to="check" />
        {can(view, "choose_pawn") && <PageButton {...props} to="pawn" />}
        <Button onClick={addPlayer}>{t("phone.addPlayer")}</Button>
        {!seats.shared && <SitOut connection={connection} view={view} />}
      </div>
      <h3>{t("phone.title")}</h3>
      {captain && <Aids {...props} />}
      {toggle("awake", "awake", "wakeLock" in navigator ? undefined : t("awake.hint"))}
      <LanguageChoice />
      {view.options.presenter && <PageButton {...props} to="name" />}
      {!view.options.presenter && !seats.shared && (
        <Rename connection={connection} view={view} player={findPlayer(view, view.you.id)} />
      )}
      {seats.joined.map((seat) => {
        const player = findPlayer(view, seat.view?.you.id);
        const leave = (): void => {
          seat.connection.act({ type: "leave" });
          close();
        };
        return (
          <ConfirmButton key={player.id} warning={departureWarning(view, player)} onClick={leave}>
            {seats.shared ? t("phone.leaveAs", { name: player.name }) : t("phone.leave")}
          </ConfirmButton>
        );
      })}
    </>
  );
}

function PageButton({ open, to }: PhoneProps & { to: SheetPage }): JSX.Element {
  return <Button onClick={() => open(to)}>{t(PAGES[to][0])}</Button>;
}

function Aids({ seats }: PhoneProps): JSX.Element {
  return (
    <>
      {toggle("colourHelp", "phone.help", t("phone.help.hint"))}
      <ReadToMeSwitches seats={seats} />
    </>
  );
}

function SoundPage({ connection, view }: PhoneProps): JSX.Element {
  const voiceHint = (preferences.voice && voiceStatus(connection)) || t("phone.voice.hint");
  return (
    <>
      {toggle("alerts", "phone.alerts")}
      {phonesAreTheTv(view) && toggle("voice", "phone.voice", voiceHint)}
    </>
  );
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

/** The cues of this guest's own round, which the rest of the room may not have seen yet. */
function ownCues({ view }: PhoneProps): string[] {
  const { cues } = phoneModeOf(view).ownRound(view);
  return cues.map(({ text }) => text ?? "").filter(Boolean);
}

function StrikePage(props: PhoneProps): JSX.Element {
  const { captain } = props;
  if (!captain) return <p>{t("error.not_allowed")}</p>;
  // A view with no `you` would be taken for a TV's, on which the cues are masked.
  const view = { ...captain.view, you: props.view.you };
  return <StrikeCues connection={captain.connection} view={view} further={ownCues(props)} />;
}

function SettingsPage({ seats, captain }: PhoneProps): JSX.Element {
  if (!captain) return <p>{t("error.not_allowed")}</p>;
  return (
    <>
      <h3>{t("settings.game")}</h3>
      <GameSettings {...captain} />
      <h3>{t("settings.room")}</h3>
      <RoomSettings {...(seats.asHost ?? captain)} hasTv={!seats.asHost} />
    </>
  );
}
