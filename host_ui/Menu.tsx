/** The TV's settings, and the host's controls. */

import type { JSX } from "preact";
import { Button, Choice, ConfirmButton } from "../common_ui/controls/controls";
import { Sheet } from "../common_ui/controls/Sheet";
import { HouseSheet, OwnerButton } from "../common_ui/house/HouseSheet";
import { hostSocket } from "../common_ui/house/powers";
import { FirstGiver } from "../common_ui/manage/FirstGiver";
import { GameControls } from "../common_ui/manage/GameControls";
import { AddComputer, Players } from "../common_ui/manage/Players";
import { RoomSettings, WaysToPlay } from "../common_ui/manage/Settings";
import { ColourCheck } from "../common_ui/pieces/ColourCheck";
import { Rules } from "../common_ui/pieces/Rules";
import type { Invitation } from "../common_ui/protocol";
import { type Key, t } from "../common_ui/strings/i18n";
import { isHost } from "../common_ui/view/view";
import { toggleFullScreen } from "./fullscreen";
import { InternetPage } from "./internet/InternetPage";
import { FarAwayNote, InternetButton } from "./internet/offers";
import { controlsLaptop, hasTunnel } from "./internet/tunnel";
import { shortAddress } from "./invitation";
import { OtherScreens } from "./OtherScreens";
import type { Page, SheetPage, TvProps } from "./props";
import { QuitButton } from "./Quit";
import { SoundSettings } from "./SoundSettings";
import { HowTo } from "./screens/HowTo";
import { WifiForm } from "./wifi";

const PAGES: Record<SheetPage, [Key, (props: TvProps) => JSX.Element]> = {
  menu: ["menu", Main],
  players: ["manage.players", PlayersPage],
  ways: ["ways", WaysPage],
  room: ["tv.room", RoomPage],
  internet: ["internet", InternetPage],
  wifi: ["wifi.title", ({ open }) => <WifiForm onDone={() => open(null)} />],
  check: ["check.title", ColourCheck],
  rules: ["rules.title", Rules],
};

export function Menu(props: TvProps & { page: Page }): JSX.Element {
  const { page, open } = props;
  const close = (): void => open(null);
  if (page === "start") return <FirstGiver {...props} onClose={close} />;
  if (page === "howTo") return <HowTo {...props} onDone={close} />;
  if (page === "book" || page === "house") {
    return (
      <HouseSheet {...hostSocket(props)} board={props.board} page={page} onTv onClose={close} />
    );
  }
  const [title, Body] = PAGES[page];
  return (
    <Sheet title={t(title)} onClose={close} plain={page === "check"}>
      <Body {...props} />
    </Sheet>
  );
}

function Main(props: TvProps): JSX.Element {
  const { session, view, open } = props;
  const go = (page: SheetPage): JSX.Element => (
    <Button onClick={() => open(page)}>{t(PAGES[page][0])}</Button>
  );
  const closing = (work: () => void) => () => {
    work();
    open(null);
  };
  return (
    <>
      {isHost(view) ? (
        <>
          <GameControls {...props} onDone={() => open(null)} />
          <div class="buttons">
            {go("players")}
            {go("ways")}
            {go("room")}
            {view.house && <Button onClick={() => open("book")}>{t("book")}</Button>}
            <OwnerButton {...props} />
          </div>
        </>
      ) : (
        <Button onClick={closing(() => session.askToHost())}>{t("tv.askToHost")}</Button>
      )}
      <h3>{t("tv.screen")}</h3>
      <SoundSettings {...props} />
      <AddressChoice {...props} />
      <div class="buttons">
        <Button onClick={closing(toggleFullScreen)}>{t("tv.fullScreen")}</Button>
        <InternetButton {...props} />
        {go("wifi")}
        {go("check")}
        {go("rules")}
        {!props.reach?.through_tunnel && (
          <ConfirmButton
            warning={t(newRoomWarning(props))}
            onClick={closing(() => session.newRoom())}
          >
            {t("tv.newRoom")}
          </ConfirmButton>
        )}
        {controlsLaptop(props) && <QuitButton {...props} />}
      </div>
    </>
  );
}

function newRoomWarning(props: TvProps): Key {
  const { connection, view } = props;
  if (controlsLaptop(props) && hasTunnel(connection)) return "internet.newRoom.warning";
  const anotherScreenStays = !isHost(view) || view.hosts.length > 0;
  return anotherScreenStays ? "tv.newRoom.warning.alone" : "tv.newRoom.warning";
}

function RoomPage(props: TvProps): JSX.Element {
  return (
    <>
      <div class="columns">
        <RoomSettings {...props} />
      </div>
      <OtherScreens {...props} />
    </>
  );
}

function WaysPage(props: TvProps): JSX.Element {
  return (
    <div class="columns">
      <WaysToPlay {...props} farAwayNote={<FarAwayNote {...props} />} />
    </div>
  );
}

function PlayersPage(props: TvProps): JSX.Element {
  return (
    <>
      <Players {...props} />
      <AddComputer {...props} />
    </>
  );
}

function AddressChoice({ invitations }: TvProps): JSX.Element | null {
  const { all, chosen, tunnel, choose } = invitations;
  if (!all || !chosen || all.length < 2) return null;
  const name = ({ base, adapter }: Invitation): string =>
    adapter ? `${shortAddress(base)} (${adapter})` : shortAddress(base);
  return (
    <Choice
      label={t("invite.address")}
      value={chosen.base}
      from={all.map((one) => [one.base, one === tunnel ? t("internet.address") : name(one)])}
      onChange={choose}
    />
  );
}
