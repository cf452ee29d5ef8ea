/**
 * JSON in localStorage. If the browser refuses, as in a private tab or a QR scanner's built-in
 * browser, values are kept in memory.
 */

const fallback = new Map<string, unknown>(
  typeof history === "object" ? history.state?.fallback : [],
);

/** Puts the values that are only in memory into the history entry, which outlives a reload. */
export function keepOverReload(): void {
  if (fallback.size) history.replaceState({ ...history.state, fallback: [...fallback] }, "");
}

export function readStored<T>(key: string, otherwise: T): T {
  if (fallback.has(key)) return fallback.get(key) as T;
  try {
    return JSON.parse(localStorage.getItem(`huecue.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function writeStored(key: string, value: unknown): void {
  try {
    localStorage.setItem(`huecue.${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, value);
  }
}

/** Calls the listener when another tab of this browser has written to the key. */
export function onStoredElsewhere(key: string, listener: () => void): void {
  window.addEventListener("storage", (event) => event.key === `huecue.${key}` && listener());
}

/** Guests connect over plain http, where `crypto.randomUUID` does not exist. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
