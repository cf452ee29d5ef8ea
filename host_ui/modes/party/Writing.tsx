import type { JSX } from "preact";
import { actLabel, actOf } from "../../../common_ui/modes/party/acts";
import { TaskWords } from "../../../common_ui/modes/party/TaskWords";
import { TimeBar } from "../../../common_ui/modes/party/TimeBar";
import { Writers } from "../../../common_ui/modes/party/Writers";
import { Countdown } from "../../../common_ui/pieces/Countdown";
import { Fit } from "../../../common_ui/pieces/Fit";
import type { TvProps } from "../../props";
import { Backdrop } from "./Backdrop";
import "./Writing.css";

/** Everybody writes at once: the task, the time that is left, and who is done. */
export function Writing(props: TvProps): JSX.Element {
  const { connection, view } = props;
  const act = actOf(view);
  return (
    <Backdrop {...props} scene="write" colour={act.colour}>
      <p class="eyebrow">{actLabel(view)}</p>
      <h1>
        <Fit class="writing-task">
          <TaskWords wording={act.task(view)} stacked />
        </Fit>
      </h1>
      <div class="time-left">
        <TimeBar connection={connection} view={view} />
        <Countdown connection={connection} view={view} />
      </div>
      <Writers connection={connection} view={view} />
    </Backdrop>
  );
}
