/** localStorage, for browsers that may refuse it (private tabs, a scanner's built-in browser). */

const fallback = new Map<string, unknown>();

export function recall<T>(key: string, otherwise: T): T {
  if (fallback.has(key)) return fallback.get(key) as T;
  try {
    return JSON.parse(localStorage.getItem(`huecue.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`huecue.${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, value);
  }
}

/** `crypto.randomUUID` does not exist on plain http, which is where guests are. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
