/** The scoreboard's rows in Teams. They take their look from the rows of players. */

import type { JSX } from "preact";
import { Icon } from "../../controls/Icon";
import { Fit } from "../../pieces/Fit";
import {
  type Count,
  gainOf,
  listedSides,
  placesShown,
  scoreBefore,
  scoreboardOrder,
  totalsAreSecret,
} from "../../show/ranking";
import { t } from "../../strings/i18n";
import type { View } from "../../view/view";
import { Mascot } from "./Mascot";
import { teamName, teamsOf } from "./teams";

export function ScoreRows({ view, count }: { view: View; count: Count }): JSX.Element {
  const [secret, order] = [totalsAreSecret(view), scoreboardOrder(view, count)];
  const before = teamsOf(view, listedSides(view, scoreBefore));
  const rows = teamsOf(view, listedSides(view, order));
  const placed = secret ? 0 : placesShown(view, rows.length, order);
  return (
    <ol aria-label={t("scores")}>
      {rows.map((team, row) => {
        const total = row < placed ? count.scoreOf(team) : null;
        const gain = count.begun ? gainOf(team) : null;
        const leads = !!total && rows.every((one) => one === team || count.scoreOf(one) < total);
        const climbed = count.finished && !secret ? before.indexOf(team) - row : 0;
        return (
          <li
            key={team.id}
            class={climbed ? "moved" : undefined}
            style={{ "--from": `${climbed * 100}%` }}
            data-team={team.id}
          >
            <Mascot team={team.id} />
            <div class="grow">
              <Fit class="name">{teamName(team.id)}</Fit>
              {!secret && !!gain && (
                <Fit class="details">
                  <b class="gain">+{gain}</b>
                </Fit>
              )}
            </div>
            {leads && <Icon name="crown" />}
            {total !== null && <b class="score">{total}</b>}
            {secret && gain !== null && <b class="score gain">+{gain}</b>}
          </li>
        );
      })}
    </ol>
  );
}
