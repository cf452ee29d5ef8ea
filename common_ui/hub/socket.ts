/** Opens the socket to the hub, by WebSocket where that works and by long-polling elsewhere. */

import { io, type Socket } from "socket.io-client";

const WEBSOCKET_FIRST = ["websocket", "polling"];
const POLLING_FIRST = ["polling", "websocket"];
const WEBSOCKET_ONLY = ["websocket"];
/** After this many failures in a row, a WebSocket that used to work may have been blocked since. */
const WEBSOCKET_ONLY_ATTEMPTS = 30;

interface TransportInternals {
  readyState: string;
  pollXhr?: { _xhr: XMLHttpRequest | null };
}

export function openSocket(): Socket {
  const socket = io({
    forceNew: true,
    transports: WEBSOCKET_FIRST,
    tryAllTransports: true,
    // With the default delays, reconnecting takes 5 s.
    reconnectionDelay: 250,
    reconnectionDelayMax: 1000,
    timeout: 4000,
    // The hub pings every 4 s, so a poll or a post that takes this long is never going to end.
    requestTimeout: 10_000,
  });
  socket.io.on("error", () => abortAttempt(socket));
  socket.io.on("close", () => abortAttempt(socket));
  // Safari on iOS 26 and some proxies leave a WebSocket hanging, and `tryAllTransports` reacts only
  // to errors. So after a timeout, start with polling. It upgrades to a WebSocket if one answers.
  // Polling can hang too, on a kept-alive connection that died with the Wi-Fi. So after timeouts
  // they take turns, and where a WebSocket has worked, an outage alone is no reason to poll.
  let pollingFirst = false;
  let failures = 0;
  socket.on("connect", () => {
    failures = 0;
    if (socket.io.engine.transport.name === "websocket") socket.io.opts.transports = WEBSOCKET_ONLY;
  });
  socket.on("connect_error", (error) => {
    const timedOut = error.message === "timeout";
    if (timedOut) pollingFirst = !pollingFirst;
    if (timedOut || ++failures >= WEBSOCKET_ONLY_ATTEMPTS) {
      socket.io.opts.transports = pollingFirst ? POLLING_FIRST : WEBSOCKET_FIRST;
    }
  });
  return socket;
}

/**
 * engine.io-client 6.6 leaves a transport alone if it is given up while still opening. A browser
 * opens one WebSocket to a host at a time, so one that hangs would hold up all the later ones, and
 * each hanging poll would take one of its six connections. The poll is private to the library.
 */
function abortAttempt(socket: Socket): void {
  const { transport } = socket.io.engine;
  const { readyState, pollXhr } = transport as unknown as TransportInternals;
  if (readyState !== "opening") return;
  transport.close();
  pollXhr?._xhr?.abort();
}
