/** The phone's menu, and the sheets that open from it. */

import type { JSX } from "preact";
import { ColourCheck } from "../common_ui/ColourCheck";
import { Button, CarefulButton, Toggle } from "../common_ui/controls";
import { usePolled } from "../common_ui/fetching";
import { GameControls } from "../common_ui/manage/GameControls";
import { AddComputer, Players, Rename } from "../common_ui/manage/Players";
import { RoomSettings, WaysToPlay } from "../common_ui/manage/Settings";
import { Qr } from "../common_ui/pieces";
import type { Invitation } from "../common_ui/protocol";
import { Rules } from "../common_ui/Rules";
import { Sheet } from "../common_ui/Sheet";
import { AudienceTally, Track } from "../common_ui/Track";
import { isPlaying, nameOf, person } from "../common_ui/view";
import { type Key, t } from "../common_ui/words";
import { LanguageChoice } from "./language";
import type { Page, Playing } from "./playing";
import { prefer, preferences } from "./preferences";
import { FixCue } from "./screens/FixCue";
import { RecapPicture } from "./screens/RecapPicture";
import type { PlayerView } from "./seat";

const PAGES = {
  menu: ["menu", Main],
  players: ["manage.players", PlayersPage],
  ways: ["ways", WaysPage],
  invite: ["invite", Invite],
  check: ["check.title", ColourCheck],
  rules: ["rules.title", Rules],
  fix: ["cue.fix", FixCue],
  picture: ["recap.title", RecapPicture],
} satisfies Record<Page, [Key, unknown]>;

export function Menu(props: Playing & { page: Page }): JSX.Element {
  const [title, Body] = PAGES[props.page];
  return (
    <Sheet title={t(title)} onClose={() => props.open(null)}>
      <Body {...props} />
    </Sheet>
  );
}

function Main({ seats, link, view, captain, open }: Playing): JSX.Element {
  const go = (page: Page): JSX.Element => (
    <Button onClick={() => open(page)}>{t(PAGES[page][0])}</Button>
  );
  const close = (): void => open(null);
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
          <Track link={link} view={view} />
          <AudienceTally link={link} view={view} />
        </>
      )}
      <h3>{t("phone.title")}</h3>
      <Toggle
        label={t("phone.help")}
        hint={t("phone.help.hint")}
        value={preferences.colourHelp}
        onChange={(colourHelp) => prefer({ colourHelp })}
      />
      <Toggle
        label={t("phone.alerts")}
        value={preferences.alerts}
        onChange={(alerts) => prefer({ alerts })}
      />
      <LanguageChoice />
      <div class="buttons">
        {go("rules")}
        {go("check")}
        {go("invite")}
        <Button onClick={addPlayer}>{t("phone.addPlayer")}</Button>
      </div>
      {!seats.shared && <Rename link={link} view={view} player={person(view, view.you.id)} />}
      {seats.inside.map((seat) => (
        <CarefulButton
          key={seat.ticket?.key}
          warning={leaveWarning(seat.view)}
          onClick={() => {
            seat.link.act({ type: "leave" });
            close();
          }}
        >
          {seats.shared
            ? t("phone.leaveAs", { name: nameOf(view, seat.view?.you.id) })
            : t("phone.leave")}
        </CarefulButton>
      ))}
    </>
  );
}

function leaveWarning(view: PlayerView | null): string | undefined {
  if (view?.you.status !== "seated") return undefined;
  if (!isPlaying(view)) return t("phone.leave.seat");
  if (view.phase === "reveal") return t("phone.leave.scored");
  return t(view.giver === view.you.id ? "phone.leave.giver" : "phone.leave.guesser");
}

function PlayersPage({ captain }: Playing): JSX.Element {
  if (!captain) return <p>{t("error.not_allowed")}</p>;
  return (
    <>
      <Players {...captain} />
      <AddComputer {...captain} />
    </>
  );
}

function WaysPage({ captain }: Playing): JSX.Element {
  if (!captain) return <p>{t("error.not_allowed")}</p>;
  return (
    <>
      <WaysToPlay {...captain} />
      <RoomSettings {...captain} />
    </>
  );
}

function Invite({ view }: Playing): JSX.Element {
  const invitations = usePolled<Invitation[]>(`/api/invitations/${view.room}`, 30_000);
  // Prefer the address that this phone used, because it is known to work.
  const invitation = invitations?.find(({ base }) => base === location.origin) ?? invitations?.[0];
  return (
    <div class="invite stack">
      {invitation && <Qr rows={invitation.qr} label={t("invite.qr")} />}
      <p>{invitation?.url}</p>
    </div>
  );
}
