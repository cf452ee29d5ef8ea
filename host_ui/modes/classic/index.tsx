/** What the TV draws in Classic. Another mode overrides whatever differs in it. */

import type { JSX } from "preact";
import { t } from "../../../common_ui/strings/i18n";
import type { View } from "../../../common_ui/view/view";
import type { TvProps } from "../../props";

export type Screen = (props: TvProps) => JSX.Element;

export class ClassicTv {
  /** The mode's own screen for this view, if the usual one for its phase will not do. */
  screen(_view: View): Screen | null {
    return null;
  }

  /** The guests in the lobby, if they do not just stand in a row. */
  cast(_view: View): JSX.Element | null {
    return null;
  }

  /** A control of the mode's own, beside its hint in the lobby. */
  besideHint(_props: TvProps): JSX.Element | null {
    return null;
  }

  /** What the round's header shows of how far the guessing has got. */
  progress(_view: View): JSX.Element | null {
    return null;
  }

  /** About how many rows high the scoreboard is. The sidebar sizes its type by this. */
  scoreboardRows(view: View): number {
    return view.players.length;
  }

  /** What replaces the close-up and the colour's panel once the scores are shown, if anything. */
  besideScores(_props: TvProps): JSX.Element | null {
    return null;
  }

  /** The headline just before the game's result. */
  drumrollLine(): string {
    return t("over.drumroll");
  }

  /** A headline that takes the place of the last award's, from this time until the drumroll. */
  interlude(_view: View): { at: number; title: string } | null {
    return null;
  }

  /** What stands on the ending's stage, if the players do not. */
  podium(_props: TvProps): JSX.Element | null {
    return null;
  }

  /** The result is `decided` once the drumroll is over. */
  underPodium(_view: View, _decided: boolean): JSX.Element | null {
    return null;
  }
}
