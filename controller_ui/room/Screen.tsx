/** The layout of every phone screen: a prompt, a body that may scroll, and a row of buttons. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { inkOn } from "../../common_ui/board/colours";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls/controls";
import type { HousePage } from "../../common_ui/house/powers";
import type { RoomProps } from "../../common_ui/hub/connection";
import { Fit } from "../../common_ui/pieces/Fit";
import type { Board, PlayerView } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { narrator, Say, useReadingAloud } from "../readToMe/narrator";
import { PictureButton } from "../readToMe/pictures";
import type { SeatProps } from "../seats/seat";
import type { Seats } from "../seats/seats";
import "./Screen.css";

export type CuePage = "fix" | "write" | "explain";
type MenuPage = "menu" | "players" | "settings" | "sound" | "invite" | "check" | "rules";
type OwnPage = "pawn" | "name";
/** The sheets that can be opened over the game. */
export type Page =
  MenuPage | OwnPage | CuePage | HousePage | "picture" | "writeIn" | "strike" | "remote";

/** What each of the phone's screens is given. The view is that of the seat that is shown. */
export interface PhoneProps extends SeatProps {
  seats: Seats;
  board: Board;
  /** The seat that may manage the room, if it is on this phone. */
  captain: RoomProps | undefined;
  open: (page: Page | null) => void;
}

export type PhoneScreen = (props: PhoneProps) => JSX.Element;

interface ScreenProps {
  prompt?: string;
  /** What is read out in the prompt's place, if that holds a secret or suits only the eye. */
  spoken?: string;
  /** Tells a guest who is read to which pictures to tap. */
  how?: string | false;
  yourMove?: boolean;
  /** The player whom the prompt is about. */
  who?: PlayerView;
  /** A colour that fills the page. A screen on which people guess must stay neutral. */
  colour?: string | null;
  class?: string;
  /** Fixes the height of the lines above the board, so that it never moves under a finger. */
  steady?: boolean;
  beside?: ComponentChildren;
  buttons?: ComponentChildren;
  children?: ComponentChildren;
}

export function Screen(props: ScreenProps): JSX.Element {
  const { prompt, yourMove, who, colour, steady, beside, buttons, children } = props;
  const { spoken = prompt?.replace(/ · /g, ". "), how } = props;
  const aloud = useReadingAloud();
  const kinds = [yourMove && "your-move", steady && "steady", aloud && "read-aloud", props.class];
  const repeat = (): void => narrator.repeat();
  usePageColour(colour);
  return (
    <main class={`screen ${kinds.filter(Boolean).join(" ")}`}>
      {prompt !== undefined && (
        <div class="prompt row">
          <PictureButton of="speaker" label={t("read.repeat")} onClick={repeat} />
          {who && <PawnIcon player={who} />}
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the button beside it does the same */}
          <p
            class="grow"
            role="status"
            tabIndex={-1}
            data-read={spoken || undefined}
            onClick={repeat}
          >
            {/* The key makes a new element, in case a page translator has replaced the old text. */}
            <Fit key={prompt}>{prompt}</Fit>
          </p>
          {beside}
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="body" tabIndex={0}>
        {children}
      </div>
      <Say text={how} />
      {buttons && <div class="actions buttons">{buttons}</div>}
    </main>
  );
}

/** Cuts a reveal or an ending short, on every screen. */
export function SkipShow({ seats }: { seats: Seats }): JSX.Element | null {
  const sender = seats.whoCan("skip_show")?.connection;
  if (!sender) return null;
  return <Button onClick={() => sender.act({ type: "skip_show" })}>{t("reveal.skip")}</Button>;
}

/** Fills the whole page with one colour, and the browser's own bar too. Null leaves it neutral. */
function usePageColour(colour: string | null | undefined): void {
  useLayoutEffect(() => {
    const bar = document.querySelector<HTMLMetaElement>("meta[name=theme-color]");
    if (!colour || !bar) return;
    const [{ body }, neutral] = [document, bar.content];
    body.style.cssText = `--page-colour: ${colour}; --page-ink: ${inkOn(colour)}`;
    body.className = "washed";
    bar.content = colour;
    return () => {
      body.style.cssText = body.className = "";
      bar.content = neutral;
    };
  }, [colour]);
}
