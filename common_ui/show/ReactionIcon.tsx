export { REACTIONS, ReactionIcon, type ReactionKind } from "./Reactions";
