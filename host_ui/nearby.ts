import { usePolled } from "../common_ui/hub/fetching";
import type { NearbyRoom } from "../common_ui/protocol";

/** The rooms that the hub's own computer shows. The fullest is first, as the likeliest party. */
export const useNearbyRooms = (): NearbyRoom[] | null =>
  usePolled<NearbyRoom[]>("/api/nearby", 3000)?.sort((a, b) => b.players - a.players) ?? null;
