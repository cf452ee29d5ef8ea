/**
 * JSON in localStorage. If the browser refuses, as in a private tab or a QR scanner's built-in
 * browser, values are kept in memory.
 */

const fallback = new Map<string, unknown>();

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

/** Guests connect over plain http, where `crypto.randomUUID` does not exist. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
