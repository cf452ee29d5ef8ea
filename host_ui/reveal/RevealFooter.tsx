import type { JSX } from "preact";
import { ActionButton } from "../../common_ui/manage/ActionButton";
import { Fit } from "../../common_ui/pieces/Fit";
import { t } from "../../common_ui/strings/i18n";
import { isLastRound } from "../../common_ui/view/view";
import { goOnLabel, nextLine, waitingLine } from "../../common_ui/view/wording";
import { Caption } from "../Caption";
import type { TvProps } from "../props";
import "./Reveal.css";

/** The caption of a reveal, with the button that skips it or, once it is `done`, goes on. */
export function RevealFooter(props: TvProps & { done: boolean }): JSX.Element {
  const { view, done } = props;
  return (
    <footer class="row">
      <div class="grow">
        <Caption {...props} />
        {(done || view.paused) && (
          <Fit class="go-on">
            <span role="status">
              {waitingLine(view)} {!isLastRound(view) && nextLine(view)}
            </span>
          </Fit>
        )}
      </div>
      <ActionButton {...props} action={{ type: "resume" }} kind="main">
        {t("manage.resume")}
      </ActionButton>
      {done && (
        <ActionButton {...props} action={{ type: "next" }} kind="main">
          {goOnLabel(view)}
        </ActionButton>
      )}
      {!done && (
        <ActionButton {...props} action={{ type: "skip_show" }}>
          {t("reveal.skip")}
        </ActionButton>
      )}
    </footer>
  );
}
