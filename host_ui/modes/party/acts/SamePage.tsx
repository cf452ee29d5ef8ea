import type { JSX } from "preact";
import { actOf } from "../../../../common_ui/modes/party/acts";
import { Choices, Matches } from "../../../../common_ui/modes/party/Matches";
import { TaskWords } from "../../../../common_ui/modes/party/TaskWords";
import { Fit } from "../../../../common_ui/pieces/Fit";
import type { TvProps } from "../../../props";
import { Backdrop } from "../Backdrop";
import "./SamePage.css";

/** The question, who matched whom on the whole board, and each player's colour by their name. */
export function SamePageReveal(props: TvProps): JSX.Element {
  const { view } = props;
  return (
    <Backdrop {...props} scene="reveal">
      <h1>
        <Fit class="open-question">
          <TaskWords wording={actOf(view).task(view)} />
        </Fit>
      </h1>
      <div class="answers">
        <Matches {...props} />
        <Choices {...props} />
      </div>
    </Backdrop>
  );
}
