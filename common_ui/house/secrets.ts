/** The secrets that make this browser a house's owner, and which house it opens its rooms in. */

import { readStored, writeStored } from "../browser/storage";
import type { Connection } from "../hub/connection";
import { abortAfter } from "../hub/deadline";
import type { Reply } from "../hub/failure";
import type { Create, Created } from "../protocol";

const PATIENCE_MS = 5000;

const ownSecret = (): string | null => readStored("house", null);

/** The secret from an owner's link. It is kept apart, because losing the other loses a house. */
export const linkedSecret = (): string | null => readStored("linkedHouse", null);

/** The one in use comes first. */
export const storedSecrets = (): string[] =>
  [linkedSecret(), ownSecret()].filter((secret): secret is string => !!secret);

/** Without this, "New room" at the office would fall back to the family's house. */
export const rememberHouseName = (name: string | null): void => writeStored("houseName", name);

/**
 * A public hub keeps the secrets in cookies, which outlive the storage that Safari clears. Given
 * none, any hub answers with those of the cookies, or with a new one.
 */
const postSecrets = (): Promise<Response> =>
  fetch("/api/house-secret", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ house: ownSecret(), linked: linkedSecret() }),
    signal: abortAfter(PATIENCE_MS),
  });

/** If this fails, the next room that the browser opens does it again. */
function refreshCookie(): void {
  if (ownSecret()) postSecrets().catch(() => {});
}

/**
 * Gets this browser a secret of its own, and returns false if that must be tried again. It never
 * makes one up, because that one would replace the cookie's.
 */
async function fetchOwnSecret(): Promise<boolean> {
  try {
    const response = await postSecrets();
    // The tunnel has no such route. It opens no room either, and `create` says why.
    if (response.status === 404) return true;
    const { house, linked } = await response.json();
    // Another tab may have been quicker.
    if (house && !ownSecret()) {
      writeStored("house", house);
      writeStored("linkedHouse", linkedSecret() ?? linked ?? null);
    }
  } catch {
    // The hub cannot be reached.
  }
  return !!ownSecret();
}

/**
 * Opens a room in this browser's house. A page cannot tell whether it is on the hub's own machine,
 * so it sends both a secret and a shared house's name, and the hub uses one of them.
 */
export async function createInHouse(connection: Connection, wish: Create): Promise<Reply<Created>> {
  if (!storedSecrets().length && !(await fetchOwnSecret())) {
    return { ok: false, error: { code: "internal", params: {} } };
  }
  refreshCookie();
  return connection.request("create", {
    ...wish,
    house: storedSecrets()[0],
    prefer_shared_house: true,
    house_name: readStored("houseName", null),
  });
}

/** Uses the house of an owner's link from now on. Returns false if the hub cannot be reached. */
export async function acceptLink(secret: string): Promise<boolean> {
  // A cookie may hold the only copy of this browser's own secret, and is about to be set again.
  if (!ownSecret() && !(await fetchOwnSecret())) return false;
  writeStored("linkedHouse", secret === ownSecret() ? null : secret);
  refreshCookie();
  return true;
}

export function returnToOwnHouse(): void {
  writeStored("linkedHouse", null);
  refreshCookie();
}
