import { render } from "preact";
import { codeInAddress } from "../common_ui/code";
import { Phone } from "./Phone";
import { Seats } from "./seats";
import { followViewport } from "./viewport";
import "../common_ui/theme.css";
import "./phone.css";
import "./board/board.css";

followViewport();
const app = document.getElementById("app");
if (app) render(<Phone seats={new Seats(codeInAddress())} />, app);
