export { AudienceTally } from "../show/Scoreboard";
