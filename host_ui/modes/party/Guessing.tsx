import type { JSX } from "preact";
import { actOf } from "../../../common_ui/modes/party/acts";
import { TaskWords } from "../../../common_ui/modes/party/TaskWords";
import { Fit } from "../../../common_ui/pieces/Fit";
import { PawnAndName } from "../../../common_ui/pieces/Player";
import { t } from "../../../common_ui/strings/i18n";
import { findPlayer, type View } from "../../../common_ui/view/view";
import type { TvProps } from "../../props";
import { Cues } from "../../round/Cues";
import { RoundLayout } from "../../round/RoundLayout";
import "./Guessing.css";

/** Gives "Quickfire · 3 of 6", say. */
export function roundLabel(view: View): string {
  const { round = 0, rounds = 0 } = view.act ?? {};
  const title = actOf(view).title();
  return rounds > 1 ? `${title} · ${t("act.roundOf", { round, rounds })}` : title;
}

/** Everybody places a pawn in secret. The scoreboard lights those who have yet to. */
export function Guessing(props: TvProps): JSX.Element {
  const { view } = props;
  const act = actOf(view);
  const [task, source] = [act.task(view), act.source(view)];
  return (
    <RoundLayout {...props} rows={view.players.length}>
      <h1 class="giver in-act">
        <small class="act-tag" style={{ backgroundColor: act.colour }}>
          {roundLabel(view)}
        </small>
        {view.giver && <PawnAndName player={findPlayer(view, view.giver)} />}
        {source && <Fit class="cue-source">{source}</Fit>}
      </h1>
      {task ? (
        <p class="grow cues" aria-live="polite">
          <Fit>
            <TaskWords wording={task} />
          </Fit>
        </p>
      ) : (
        <Cues view={view} />
      )}
      {/* During an objection the footer drops the hint, just when the judge needs the theme. */}
      {view.objection && act.hint(view) && <Fit class="to-judge-by">{act.hint(view)}</Fit>}
    </RoundLayout>
  );
}
