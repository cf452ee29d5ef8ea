/** GET requests that outlast a hub's restart. */

import { useEffect, useState } from "preact/hooks";

export const wait = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

export async function fetchJson<T>(url: string): Promise<T> {
  for (;;) {
    try {
      const response = await fetch(url);
      if (response.ok) return await response.json();
    } catch {
      // The hub or the Wi-Fi is away; the connection's banner already says so.
    }
    await wait(1000);
  }
}

/** The answer at `url`, asked for again every `every` ms; null until the first one comes. */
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
