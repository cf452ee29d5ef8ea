/** The layout of every phone screen: a prompt, a body that may scroll, and a row of buttons. */

import type { ComponentChildren, JSX } from "preact";
import { PawnIcon } from "../common_ui/board/Pawn";
import { CueWords } from "../common_ui/pieces/CueWords";
import { Fit } from "../common_ui/pieces/Fit";
import type { PlayerView } from "../common_ui/protocol";
import { t } from "../common_ui/strings/i18n";
import type { View } from "../common_ui/view/view";
import { useWash } from "./wash";

interface ScreenProps {
  prompt: string;
  yourMove?: boolean;
  /** The player whom the prompt is about. */
  who?: PlayerView;
  /** A colour that fills the page. A screen on which people guess must stay neutral. */
  wash?: string | null;
  class?: string;
  /**
   * Fixes the height of the lines above the board, so that the board never moves under a finger.
   */
  steady?: boolean;
  beside?: ComponentChildren;
  buttons?: ComponentChildren;
  children?: ComponentChildren;
}

export function Screen(props: ScreenProps): JSX.Element {
  const { prompt, yourMove, who, wash, steady, beside, buttons, children } = props;
  useWash(wash);
  return (
    <main
      class={`screen ${yourMove ? "your-move" : ""} ${steady ? "steady" : ""} ${props.class ?? ""}`}
    >
      <div class="prompt row">
        {who && <PawnIcon player={who} />}
        <p class="grow" role="status">
          {/* The key makes a new element, in case a page translator has replaced the old text. */}
          <Fit key={prompt}>{prompt}</Fit>
        </p>
        {beside}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="body" tabIndex={0}>
        {children}
      </div>
      {buttons && <div class="actions buttons">{buttons}</div>}
    </main>
  );
}

export function Cues({
  view,
  children,
}: {
  view: View;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="cues row">
      <p class="grow" aria-live="polite">
        <Fit>
          {!view.cues.length && <span class="no-cue">{t("cue.none")}</span>}
          {view.cues.map((cue, number) => (
            <span key={number} class={cue.text ? "cue" : "cue aloud"}>
              <CueWords cue={cue} />{" "}
            </span>
          ))}
        </Fit>
      </p>
      {children}
    </div>
  );
}
