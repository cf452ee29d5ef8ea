import type { JSX } from "preact";
import { modeOf } from "../../common_ui/modes";
import { Fit } from "../../common_ui/pieces/Fit";
import { onTarget } from "../../common_ui/view/pawns";
import type { View } from "../../common_ui/view/view";
import "./Verdict.css";

/** The banner over the close-up, once the best pawns have scored. */
export function Verdict({ view }: { view: View }): JSX.Element | null {
  const verdict = modeOf(view).verdict(view);
  if (!verdict) return null;
  return (
    <div class={onTarget(view).length ? "verdict bullseye" : "verdict"}>
      <Fit class="cheer">{verdict.cheer}</Fit>
      {verdict.who && <Fit class="who-hit">{verdict.who}</Fit>}
    </div>
  );
}
