import type { ComponentChildren, JSX } from "preact";
import { ActionButton } from "../../../common_ui/manage/ActionButton";
import type { Scene } from "../../../common_ui/modes/party/scene";
import { FlyingReactions } from "../../../common_ui/show/Reactions";
import { t } from "../../../common_ui/strings/i18n";
import { waitingLine } from "../../../common_ui/view/wording";
import { Caption } from "../../Caption";
import { SmallInvite } from "../../invite/Invite";
import { Corner } from "../../menu/Menu";
import type { TvProps } from "../../props";
import "./Backdrop.css";

interface Props extends TvProps {
  scene: Scene;
  class?: string;
  colour?: string;
  children: ComponentChildren;
}

/** A whole screen for one scene, with the menu's button above it and the caption below. */
export function Backdrop({
  scene,
  class: name = "",
  colour,
  children,
  ...props
}: Props): JSX.Element {
  const { connection, view } = props;
  return (
    <main class={`act-screen ${name}`} data-scene={scene} style={{ backgroundColor: colour }}>
      <div class="scene">{children}</div>
      <Corner {...props} />
      {view.needed > 0 && <SmallInvite {...props} />}
      <FlyingReactions connection={connection} view={view} />
      <ActFooter {...props} />
    </main>
  );
}

/** Nothing here waits for a tap, so it has only the caption, and why play has stopped if it has. */
export function ActFooter(props: TvProps): JSX.Element {
  const { view } = props;
  return (
    <footer class="row act-footer">
      {view.paused || view.needed > 0 || view.awaiting_approval?.cues ? (
        <p class="grow">
          <span class="standstill" role="status">
            {waitingLine(view)}
          </span>
        </p>
      ) : (
        <Caption {...props} />
      )}
      <ActionButton {...props} action={{ type: "resume" }} kind="main">
        {t("manage.resume")}
      </ActionButton>
    </footer>
  );
}
