/** Party on the TV: each act opens with the standings and its title, and then has its own screens. */

import type { JSX } from "preact";
import { actOf } from "../../../common_ui/modes/party/acts";
import { Standings } from "../../../common_ui/modes/party/Standings";
import { useScene } from "../../../common_ui/modes/party/scene";
import { TitleCard } from "../../../common_ui/modes/party/TitleCard";
import { t } from "../../../common_ui/strings/i18n";
import type { View } from "../../../common_ui/view/view";
import type { TvProps } from "../../props";
import { ClassicTv, type Screen } from "../classic";
import { tvActOf } from "./acts";
import { Backdrop } from "./Backdrop";
import { Looking } from "./Looking";
import { Writing } from "./Writing";
import "./party.css";

export class PartyTv extends ClassicTv {
  override screen(view: View): Screen | null {
    return view.act && ActScreen;
  }
}

function ActScreen(props: TvProps): JSX.Element {
  const { connection, view } = props;
  const scene = useScene(connection, view);
  const { Guessing, Reveal } = tvActOf(view);
  switch (scene) {
    case "standings":
      return (
        <Backdrop {...props} scene={scene}>
          <h1>{t("act.standings", { number: (view.act?.number ?? 1) - 1 })}</h1>
          <div class="standings" style={{ "--rows": Math.max(6, view.players.length) }}>
            <Standings view={view} />
          </div>
        </Backdrop>
      );
    case "title":
      return (
        <Backdrop {...props} scene={scene} colour={actOf(view).colour}>
          <TitleCard view={view} />
        </Backdrop>
      );
    case "write":
      return <Writing {...props} />;
    case "ready":
    case "look":
      return <Looking {...props} scene={scene} />;
    case "reveal":
      return <Reveal {...props} />;
    default:
      return <Guessing {...props} />;
  }
}
