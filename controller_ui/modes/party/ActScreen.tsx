/** Party on a phone: each act opens with the standings and its title, and then has its own screens. */

import type { JSX } from "preact";
import { Swatch } from "../../../common_ui/board/Board";
import { describe } from "../../../common_ui/board/colours";
import { actOf } from "../../../common_ui/modes/party/acts";
import { Standings } from "../../../common_ui/modes/party/Standings";
import { useScene } from "../../../common_ui/modes/party/scene";
import { TimeBar } from "../../../common_ui/modes/party/TimeBar";
import { TitleCard } from "../../../common_ui/modes/party/TitleCard";
import { t } from "../../../common_ui/strings/i18n";
import { Description } from "../../board/views";
import { Whisper } from "../../readToMe/pictures";
import { hasReactions, Reactions } from "../../room/Reactions";
import { type PhoneProps, Screen } from "../../room/Screen";
import { Round } from "../../round/Round";
import { phoneActOf } from "./acts";
import { Writing } from "./Writing";
import "./ActScreen.css";

export function ActScreen(props: PhoneProps): JSX.Element {
  const { connection, view } = props;
  const scene = useScene(connection, view);
  const { Guessing, Reveal } = phoneActOf(view);
  const reactions = hasReactions(view) && <Reactions {...props} />;
  switch (scene) {
    case "standings":
      return (
        <Screen
          class="between-acts"
          prompt={t("act.standings", { number: (view.act?.number ?? 1) - 1 })}
          buttons={reactions}
        >
          <Standings view={view} />
        </Screen>
      );
    case "title":
      return (
        <Screen class="act-opening" colour={actOf(view).colour} buttons={reactions}>
          <TitleCard view={view} />
        </Screen>
      );
    case "write":
      return <Writing {...props} />;
    case "ready":
    case "look":
      return <Looking {...props} cell={scene === "look" ? view.act?.flash : null} />;
    case "reveal":
      return <Reveal {...props} />;
    default:
      return <Round {...props} Guessing={Guessing} />;
  }
}

/** A colour to be remembered. Those who share a phone look at it together. */
function Looking(props: PhoneProps & { cell?: string | null }): JSX.Element {
  const { seats, view, board, cell } = props;
  const ready = seats.shared ? t("party.ready.shared") : t("act.ready");
  return (
    <Screen
      class="looking"
      prompt={view.act?.stage === "ready" ? ready : t("act.look")}
      beside={cell && <Whisper secret={describe(board, cell)} />}
      steady
    >
      <div class="flash">{cell && <Swatch board={board} cell={cell} />}</div>
      <div class="flash-time">
        {cell && <TimeBar {...props} />}
        <p aria-live="assertive">{cell && <Description board={board} cell={cell} />}</p>
      </div>
    </Screen>
  );
}
