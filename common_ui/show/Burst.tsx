export { Burst } from "./CloseUp";
