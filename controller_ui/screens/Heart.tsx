import type { JSX } from "preact";
import type { Connection } from "../../common_ui/hub/connection";
import { Fit } from "../../common_ui/pieces/Fit";
import { ReactionIcon } from "../../common_ui/show/ReactionIcon";
import { t } from "../../common_ui/strings/i18n";
import { can, nameOf } from "../../common_ui/view/view";
import type { SeatView } from "../seat";

interface Props {
  connection: Connection;
  view: SeatView;
  /** On a shared phone each guest has a small one, beside their own result. */
  small?: boolean;
}

/** Gives the round's cue a heart, or takes it back. The hearts choose the game's best cue. */
export function Heart({ connection, view, small }: Props): JSX.Element | null {
  if (!can(view, "heart")) return null;
  const { id, hearted } = view.you;
  return (
    <button
      type="button"
      class={small ? "heart icon" : "heart"}
      aria-label={small ? t("heart.from", { name: nameOf(view, id) }) : undefined}
      aria-pressed={hearted}
      onClick={() => connection.act({ type: "heart", on: !hearted })}
    >
      <ReactionIcon key={hearted} kind="love" />
      {!small && <Fit>{t("heart", { name: nameOf(view, view.giver) })}</Fit>}
    </button>
  );
}
