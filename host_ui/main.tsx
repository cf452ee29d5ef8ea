import { render } from "preact";
import { guardTaps } from "../common_ui/controls/tapGuard";
import { codeInAddress } from "../common_ui/hub/code";
import { watchTyping } from "../common_ui/hub/upgrade";
import { mixer } from "../common_ui/sound/mixer";
import { followArrowKeys } from "./arrowKeys";
import { RoomSession } from "./session";
import { Start } from "./start/Start";
import { Tv } from "./Tv";
import "../common_ui/theme.css";

const [, page] = location.pathname.split("/");
const app = document.getElementById("app");
followArrowKeys();
guardTaps(document.body);
watchTyping();
if (app && page === "tv") {
  mixer.unlockOnUse("tv");
  document.documentElement.className = "is-tv";
  render(<Tv session={new RoomSession(codeInAddress())} />, app);
} else if (app) {
  render(<Start />, app);
}
