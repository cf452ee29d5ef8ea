export { voiceStatus } from "./announcer";
