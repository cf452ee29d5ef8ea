export { RoomOpener } from "./seats/hosting";
