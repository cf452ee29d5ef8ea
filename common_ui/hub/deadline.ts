/**
 * A request through a relay that has gone silent is neither answered nor refused. It would hold one
 * of the browser's six connections to the hub for minutes, so every request gets this signal.
 */
export function abortAfter(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
