/** Carries a house's file to and from the hub. A file is too large for the socket, so this is HTTP. */

import { OFFLINE } from "../hub/connection";
import type { Failure, Reply } from "../hub/failure";
import type { HouseFileOpened } from "../protocol";
import type { HouseSocket } from "./powers";

/** The hub's limit. A larger file is refused here, to spare its owner the upload. */
const MOST_MEGABYTES = 16;
const TOO_LARGE: Failure = { code: "house_file_too_large", params: { max: MOST_MEGABYTES } };

export function fetchHouseFile(owner: HouseSocket): Promise<Reply<{ file: Blob }>> {
  return call(owner, {}, async (response) => ({ file: await response.blob() }));
}

export async function sendHouseFile(
  owner: HouseSocket,
  file: Blob,
): Promise<Reply<HouseFileOpened>> {
  if (file.size > MOST_MEGABYTES * 1_000_000) return { ok: false, error: TOO_LARGE };
  return call(owner, { method: "POST", body: file }, (response) => response.json());
}

async function call<T>(
  { view, token }: HouseSocket,
  request: RequestInit,
  unpack: (response: Response) => Promise<T>,
): Promise<Reply<T>> {
  const headers = { Authorization: `Bearer ${token}` };
  try {
    const response = await fetch(`/api/house/${view.room}`, { ...request, headers });
    if (response.ok) return { ...(await unpack(response)), ok: true };
    return { ok: false, error: await refusalIn(response) };
  } catch {
    return { ok: false, error: { code: OFFLINE, params: {} } };
  }
}

/** A proxy in front of the hub refuses with a page of its own, and has a limit of its own. */
async function refusalIn(response: Response): Promise<Failure> {
  const body = await response.json().catch(() => null);
  const code = response.status === 413 ? "house_file_stopped" : "house_unavailable";
  return body?.error?.code ? body.error : { code, params: {} };
}
