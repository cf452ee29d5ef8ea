export { PlayAgain } from "./GameControls";
