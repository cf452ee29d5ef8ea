/** Every screen is one line that says what to do, a body that may scroll, and its buttons. */

import type { ComponentChildren, JSX } from "preact";
import { cueText, type View } from "../common_ui/view";

interface ScreenProps {
  prompt: string;
  yourMove?: boolean;
  beside?: ComponentChildren;
  buttons?: ComponentChildren;
  children?: ComponentChildren;
}

export function Screen({ prompt, yourMove, beside, buttons, children }: ScreenProps): JSX.Element {
  return (
    <main class={yourMove ? "screen your-move" : "screen"}>
      <div class="prompt row">
        <p class="grow" role="status">
          {prompt}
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
        {view.cues.map((cue, number) => (
          <bdi key={number} class={cue.text ? "cue" : "cue aloud"}>
            {cueText(cue)}{" "}
          </bdi>
        ))}
      </p>
      {children}
    </div>
  );
}
