/** A round up to its reveal. */

import type { JSX } from "preact";
import type { RoomProps } from "../../common_ui/hub/connection";
import { useTyping } from "../../common_ui/hub/typing";
import { PawnAndName } from "../../common_ui/pieces/Player";
import { t } from "../../common_ui/strings/i18n";
import { findPlayer, isGuessing } from "../../common_ui/view/view";
import { clockedRoundLine } from "../../common_ui/view/wording";
import { tvModeOf } from "../modes";
import type { TvProps } from "../props";
import { Cues } from "./Cues";
import { RoundLayout } from "./RoundLayout";

export function Round(props: TvProps): JSX.Element {
  const { connection, view } = props;
  const mode = tvModeOf(view);
  return (
    <RoundLayout {...props} rows={mode.scoreboardRows(view)}>
      <h1 class="giver">
        <small>
          {clockedRoundLine(view) || t("round", { round: view.round, rounds: view.rounds })} ·{" "}
          {t("tag.giver")}
        </small>
        <PawnAndName player={findPlayer(view, view.giver)} />
      </h1>
      <Cues view={view} />
      <Thoughts connection={connection} view={view} key={view.step} />
      {mode.progress(view)}
    </RoundLayout>
  );
}

/** A bubble that shows whether the giver is thinking or typing. It is never told what they type. */
function Thoughts({ connection, view }: RoomProps): JSX.Element | null {
  const typing = useTyping(connection);
  if (isGuessing(view) || view.paused || view.needed || view.awaiting_approval?.cues) return null;
  return (
    <p class={`thoughts row ${typing ? "typing" : ""} ${view.cues.length ? "" : "alone"}`}>
      <span class="dots" aria-hidden="true">
        <i />
        <i />
        <i />
      </span>
      <span>{t(typing ? "tv.typing" : view.phase === "pick" ? "tv.choosing" : "tv.thinking")}</span>
    </p>
  );
}
