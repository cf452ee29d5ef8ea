/** A finished game's standings, its highlights, and each round's cues beside its colour. */

import type { JSX } from "preact";
import { Swatch } from "./board/Board";
import { t } from "./i18n";
import { PawnAndName } from "./pieces";
import type { Board } from "./protocol";
import { cuesOf, highlights, playedRounds } from "./recap";
import { findPlayer, nameOf, type View } from "./view";

interface Props {
  view: View;
  board: Board;
}

/** The final order, leaving out the first `after` places. */
export function Standings({ view, after = 0 }: { view: View; after?: number }): JSX.Element {
  return (
    <ol class="standings" start={after + 1}>
      {view.standings.slice(after).map(({ player, score }, place) => (
        <li key={player} class="row">
          <span class="soft place">{after + place + 1}</span>
          <span class="grow">
            <PawnAndName player={findPlayer(view, player)} />
          </span>
          <b>{score}</b>
        </li>
      ))}
    </ol>
  );
}

export function Highlights({ view, board }: Props): JSX.Element {
  return (
    <ul class="story highlights">
      {highlights(view).map(({ title, text, cells }) => (
        <li key={title}>
          {cells.map((cell) => (
            <Swatch key={cell} board={board} cell={cell} />
          ))}
          <span class="grow">
            <b>{title}</b>
            <small>{text}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Rounds({ view, board, last = 0 }: Props & { last?: number }): JSX.Element {
  return (
    <ol class="story rounds" aria-label={t("recap.title")}>
      {playedRounds(view)
        .slice(-last)
        .map((round, number) => (
          <li key={number}>
            <Swatch board={board} cell={round.target} />
            <span class="grow">
              <b>
                <bdi>{cuesOf(round)}</bdi>
              </b>
              <small>
                {round.target} · {nameOf(view, round.giver)}
              </small>
            </span>
          </li>
        ))}
    </ol>
  );
}
