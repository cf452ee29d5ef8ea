/** In the cue book a win or a miss is the team's. */

import type { BookGame, BookMiss } from "../../protocol";
import { t } from "../../strings/i18n";
import { ClassicBook, type Contestant } from "../classic/book";
import { Mascot } from "./Mascot";
import { type TeamId, teamName } from "./teams";

const contestant = (team: TeamId): Contestant => ({
  name: t("book.team", { team: teamName(team) }),
  figure: <Mascot team={team} />,
});

export class TeamsBook extends ClassicBook {
  override winners(game: BookGame): Contestant[] {
    return game.winning_teams.map(contestant);
  }

  override guesser({ team }: BookMiss): Contestant | null {
    return team && contestant(team);
  }
}
