/** Opens the socket to the hub, by WebSocket where that works and by long-polling elsewhere. */

import { io, type Socket } from "socket.io-client";

const WEBSOCKET_FIRST = ["websocket", "polling"];
const POLLING_FIRST = ["polling", "websocket"];
const WEBSOCKET_ONLY = ["websocket"];
/** After this many failures in a row, a WebSocket that used to work may have been blocked since. */
const WEBSOCKET_ONLY_ATTEMPTS = 30;

export function openSocket(): Socket {
  const socket = io({
    forceNew: true,
    transports: WEBSOCKET_FIRST,
    tryAllTransports: true,
    // With the default delays, reconnecting takes 5 s.
    reconnectionDelay: 250,
    reconnectionDelayMax: 1000,
    timeout: 4000,
  });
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
