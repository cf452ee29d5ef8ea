/** Which house a browser asks for when it opens a room. */

import type { CreateInHouse } from "../protocol";
import { randomKey, readStored, writeStored } from "../storage";

/**
 * The part of `create` that names the house. A page cannot tell whether it is on the hub's own
 * machine, so it sends both its secret and a shared house's name, and the hub uses one of them.
 */
export function houseToOpen(): Pick<CreateInHouse, "house" | "prefer_shared_house" | "house_name"> {
  const house = readStored("house", randomKey());
  writeStored("house", house);
  return { house, prefer_shared_house: true, house_name: readStored("houseName", null) };
}

/** Without this, "New room" at the office would fall back to the family's house. */
export const rememberHouseName = (name: string | null): void => writeStored("houseName", name);
