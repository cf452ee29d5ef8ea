export type { HousePage, HouseSocket } from "./powers";
