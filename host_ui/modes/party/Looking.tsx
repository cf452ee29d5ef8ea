import type { JSX } from "preact";
import { Swatch } from "../../../common_ui/board/Board";
import { TimeBar } from "../../../common_ui/modes/party/TimeBar";
import { t } from "../../../common_ui/strings/i18n";
import type { TvProps } from "../../props";
import { Backdrop } from "./Backdrop";
import { roundLabel } from "./Guessing";
import "./Looking.css";

/** A colour to be remembered. It has the board's own surround, so that it looks as it will there. */
export function Looking(props: TvProps & { scene: "ready" | "look" }): JSX.Element {
  const { connection, view, board, scene } = props;
  const cell = scene === "look" && view.act?.flash;
  return (
    <Backdrop {...props}>
      <p class="eyebrow">{roundLabel(view)}</p>
      <div class="flash">
        {cell ? (
          <Swatch board={board} cell={cell} />
        ) : (
          view.act?.stage === "ready" && <h1>{t("act.ready")}</h1>
        )}
      </div>
      <div class="flash-time">{cell && <TimeBar connection={connection} view={view} />}</div>
    </Backdrop>
  );
}
