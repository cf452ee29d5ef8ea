/** GET requests that are retried until they succeed, so that a hub's restart does no harm. */

import { useEffect, useState } from "preact/hooks";
import { abortAfter } from "./deadline";
import { reloadIfUpgraded } from "./upgrade";

/** The first few failures each allow this much longer, since the link may only be slow. */
const PATIENCE_MS = 8000;

export const wait = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

export async function retryForever<T>(load: (failures: number) => Promise<T>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await load(failures);
    } catch {
      // An upgrade may have removed the file. If instead the hub is out of reach, a banner says so.
      void reloadIfUpgraded();
      await wait(1000);
    }
  }
}

export const fetchJson = <T>(url: string): Promise<T> =>
  retryForever(async (failures) => {
    const response = await fetch(url, {
      signal: abortAfter(PATIENCE_MS * Math.min(failures + 1, 4)),
    });
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    return response.json();
  });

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
