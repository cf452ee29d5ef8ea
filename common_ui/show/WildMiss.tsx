/** The reveal's laugh: one cue over two colours, the giver's and that of someone who was far off. */

import type { JSX } from "preact";
import { painted } from "../board/colours";
import { PawnIcon } from "../board/Pawn";
import { Fit } from "../pieces/Fit";
import type { Board } from "../protocol";
import { isolated, t } from "../strings/i18n";
import { findPlayer, meaningOf, type View } from "../view/view";
import "./WildMiss.css";

export function WildMiss({ view, board }: { view: View; board: Board }): JSX.Element | null {
  const { wild_miss: miss, target } = view;
  if (!miss || !target) return null;
  const cue = view.cues[miss.cue - 1];
  const meaning = cue && meaningOf(cue);
  const half = (cell: string, id: string | null): JSX.Element => {
    const player = findPlayer(view, id);
    return (
      <div class="half" style={painted(board, cell)} data-swatch={cell}>
        <PawnIcon player={player} />
        <Fit>{t("miss.to", { name: player.name })}</Fit>
      </div>
    );
  };
  return (
    <div class="wild-miss" style={painted(board, target)}>
      {half(target, view.giver)}
      {half(miss.cell, miss.player)}
      <Fit class="missed-cue">
        <bdi>
          {cue?.text
            ? t("quoted", { text: cue.text })
            : t(cue?.struck ? "miss.struck" : "miss.aloud")}
          {meaning && <span class="meaning"> = {isolated(meaning)}</span>}
        </bdi>
      </Fit>
    </div>
  );
}
