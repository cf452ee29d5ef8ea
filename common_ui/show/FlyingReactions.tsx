export { FlyingReactions } from "./Reactions";
