/** Opens the socket to the hub, by WebSocket where that works and by long-polling elsewhere. */

import { io, type Socket } from "socket.io-client";

const WEBSOCKET_FIRST = ["websocket", "polling"];
const POLLING_FIRST = ["polling", "websocket"];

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
  // Polling can hang too, on a kept-alive connection that died with the Wi-Fi, so they take turns.
  let pollingFirst = false;
  socket.on("connect_error", (error) => {
    if (error.message !== "timeout") return;
    pollingFirst = !pollingFirst;
    socket.io.opts.transports = pollingFirst ? POLLING_FIRST : WEBSOCKET_FIRST;
  });
  return socket;
}
