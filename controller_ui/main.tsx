import { render } from "preact";
import { guardTaps } from "../common_ui/controls/tapGuard";
import { codeInAddress } from "../common_ui/hub/code";
import { watchTyping } from "../common_ui/hub/upgrade";
import { mixer } from "../common_ui/sound/mixer";
import { closeDialogsOnBack } from "./backButton";
import { Opening } from "./join/Join";
import { Phone } from "./Phone";
import { RoomOpener } from "./seats/hosting";
import { Seats } from "./seats/seats";
import { followViewport } from "./viewport";
import "../common_ui/theme.css";

const app = document.getElementById("app") ?? document.body;
const showRoom = (room: string): void => render(<Phone seats={new Seats(room)} />, app);

followViewport();
closeDialogsOnBack();
guardTaps(document.body);
watchTyping();
mixer.unlockOnUse("phone");
if (location.pathname.startsWith("/play")) {
  const opener = new RoomOpener((room) => {
    // The address is replaced, so that neither a reload nor Back comes to `/play` again.
    history.replaceState(null, "", `/j/${room}`);
    showRoom(room);
  });
  render(<Opening opener={opener} />, app);
} else {
  showRoom(codeInAddress());
}
