/** Teams on the TV: mascots where a table has pawns, and no cue or guess before the reveal. */

import type { JSX } from "preact";
import { DealTeams } from "../../../common_ui/modes/teams/TeamControls";
import { t } from "../../../common_ui/strings/i18n";
import { hasResult, isBeforeReveal, type View } from "../../../common_ui/view/view";
import type { TvProps } from "../../props";
import { ClassicTv, type Screen } from "../classic";
import { Rosters } from "./Rosters";
import { podiumShownAt, TeamsPodium } from "./TeamsPodium";
import { TeamsReveal } from "./TeamsReveal";
import { TeamsRound } from "./TeamsRound";

export class TeamsTv extends ClassicTv {
  override screen(view: View): Screen | null {
    if (view.phase === "reveal") return TeamsReveal;
    return isBeforeReveal(view) ? TeamsRound : null;
  }

  override cast(view: View): JSX.Element | null {
    return view.players.length ? <Rosters view={view} /> : null;
  }

  override besideHint(props: TvProps): JSX.Element {
    return <DealTeams {...props} />;
  }

  override podium(props: TvProps): JSX.Element {
    return <TeamsPodium {...props} />;
  }

  override interlude(view: View): { at: number; title: string } | null {
    return hasResult(view) ? { at: podiumShownAt(view), title: t("teams.podium") } : null;
  }
}
