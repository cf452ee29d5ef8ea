/** GET requests that are retried until they succeed, so that a hub's restart does no harm. */

import { useEffect, useState } from "preact/hooks";
import { reloadIfUpgraded } from "./upgrade";

export const wait = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

export async function fetchJson<T>(url: string): Promise<T> {
  for (;;) {
    try {
      const response = await fetch(url);
      if (response.ok) return await response.json();
      if (response.status === 404) await reloadIfUpgraded();
    } catch {
      // The hub cannot be reached. The "no connection" banner already tells the user.
    }
    await wait(1000);
  }
}

/** Fetches `url` every `every` ms, and returns the latest answer, or null before the first. */
export function usePolled<T>(url: string | null, every: number): T | null {
  const [answer, setAnswer] = useState<{ url: string; value: T } | null>(null);
  useEffect(() => {
    let wanted = true;
    void (async () => {
      while (url && wanted) {
        const value = await fetchJson<T>(url);
        if (wanted) setAnswer({ url, value });
        await wait(every);
      }
    })();
    return () => {
      wanted = false;
    };
  }, [url, every]);
  return answer?.url === url ? answer.value : null;
}
