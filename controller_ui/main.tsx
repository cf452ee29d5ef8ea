import { render } from "preact";
import { codeInAddress } from "../common_ui/code";
import { guardTaps } from "../common_ui/tapGuard";
import { closeDialogsOnBack } from "./backButton";
import { Phone } from "./Phone";
import { Seats } from "./seats";
import { followViewport } from "./viewport";
import "../common_ui/theme.css";
import "./phone.css";
import "./board/board.css";
import "./far-away.css";

followViewport();
closeDialogsOnBack();
guardTaps(document.body);
const app = document.getElementById("app");
if (app) render(<Phone seats={new Seats(codeInAddress())} />, app);
