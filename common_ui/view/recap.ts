export { playedRounds } from "../show/awards";
