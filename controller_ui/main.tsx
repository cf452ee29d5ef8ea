import { render } from "preact";
import { typedCode } from "../common_ui/code";
import { Phone } from "./Phone";
import { Seats } from "./seats";
import { followViewport } from "./viewport";
import "../common_ui/theme.css";
import "./phone.css";
import "./board/board.css";

followViewport();
const code = decodeURIComponent(location.pathname.split("/")[2] ?? "");
const app = document.getElementById("app");
if (app) render(<Phone seats={new Seats(typedCode(code))} />, app);
