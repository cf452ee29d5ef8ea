/** The final: everybody chooses a cell and a net round it, and the nets are cast one by one. */

import type { JSX } from "preact";
import { squareWidth } from "../../../../common_ui/board/geometry";
import { Net, Nets, useCasting } from "../../../../common_ui/modes/party/Nets";
import { Fit } from "../../../../common_ui/pieces/Fit";
import { revealTimes } from "../../../../common_ui/show/timeline";
import { t } from "../../../../common_ui/strings/i18n";
import { can, nameOf, phonesAreTheTv } from "../../../../common_ui/view/view";
import { narrator, useReadingAloud } from "../../../readToMe/narrator";
import type { Outcome } from "../../../reveal/outcome";
import type { PhoneProps } from "../../../room/Screen";
import { Guess } from "../../../round/Guess";
import { useRoundState } from "../../../round/roundState";
import { QuickReveal } from "../QuickReveal";
import "./Final.css";

export function FinalGuess(props: PhoneProps): JSX.Element {
  const { view } = props;
  const points = view.act?.net_points ?? [];
  // The hub too gives the widest to whoever chooses none, as the audience does.
  const [reach, setReach] = useRoundState("net", view, points.length - 1);
  const aloud = useReadingAloud();
  const cast = view.you.hidden_guess;
  const choices = points.map((worth, option) => (
    <button
      key={option}
      type="button"
      aria-pressed={option === reach}
      onClick={() => {
        setReach(option);
        narrator.say(t("points", { count: worth }), true);
      }}
    >
      {aloud && <i class="net-picture" style={{ "--cells": squareWidth(option) }} />}
      <b>+{worth}</b>
      <Fit>{t("party.final.size", { count: squareWidth(option) })}</Fit>
    </button>
  ));
  const net = {
    reach,
    prompt: t("party.final.choose"),
    label: t("party.final.cast"),
    chooser: (
      <fieldset class="net-sizes" aria-label={t("party.final.sizes")}>
        {choices.reverse()}
      </fieldset>
    ),
  };
  return (
    <Guess {...props} net={can(view, "guess") ? net : undefined}>
      {cast && <Net cell={cast} reach={reach} colour="#fff" />}
    </Guess>
  );
}

export function FinalReveal(props: PhoneProps): JSX.Element {
  const { view } = props;
  const { pawns } = revealTimes(view);
  const latest = useCasting(props).cast.pop();
  const haul = latest?.points ? `+${latest.points}` : t("act.final.missed");
  const line =
    latest && phonesAreTheTv(view)
      ? `${nameOf(view, latest.player)}: ${haul} · ${t("scores.secret")}`
      : t("party.final.casting");
  const headline = ({ gained }: Outcome): string =>
    t(gained ? "party.final.caught" : "party.final.escaped");
  return (
    <QuickReveal
      {...props}
      line={line}
      resultAt={(id) => pawns.find(({ pawn }) => pawn.player === id)?.at}
      headline={headline}
    >
      <div class="stage waters" aria-hidden="true">
        <Nets {...props} />
      </div>
    </QuickReveal>
  );
}
