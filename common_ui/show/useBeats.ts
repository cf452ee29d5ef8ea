export { useBeats } from "../view/time";
