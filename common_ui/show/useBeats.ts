import type { Connection } from "../hub/connection";
import { useReached } from "../view/time";

/** The time on the hub's clock. The component redraws as each of these times is reached. */
export function useBeats(connection: Connection, beats: (number | null)[]): number {
  const now = connection.now();
  const coming = beats.filter((beat): beat is number => beat !== null && beat > now);
  useReached(connection, coming.length ? Math.min(...coming) : 0, now);
  return now;
}
