"""A relay on loopback between some screens and the hub, which fails as Wi-Fi does: in silence."""

import socket
import threading
from contextlib import suppress


class Wifi:
    def __init__(self, hub):
        self._hub_port = hub.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._up = True
        self._era = 0
        self._sockets = [self._listener]
        self._stalled = False
        self.hanging = set()  # the open connections whose request came during a stall
        self.carries_answers = True
        self.holds_websockets = False
        self.held_websockets = 0
        threading.Thread(target=self._accept, daemon=True).start()

    def drop(self):
        """Open connections stay open and carry nothing ever again; new ones fail."""
        self._up = False
        self._era += 1

    def stall(self):
        """Like `drop`, but new connections are taken too, and are never answered."""
        self._stalled = True
        self._era += 1

    def restore(self):
        self._up = self.carries_answers = True
        self._stalled = False

    def close(self):
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                if not self._up:
                    phone.close()
                    continue
                if self._stalled:
                    self._sockets.append(phone)
                    threading.Thread(target=self._ignore, args=(phone,), daemon=True).start()
                    continue
                try:
                    hub = socket.create_connection(("127.0.0.1", self._hub_port))
                except OSError:
                    phone.close()
                    continue
                self._sockets += [phone, hub]
                for way in ((phone, hub, False), (hub, phone, True)):
                    threading.Thread(
                        target=self._carry, args=(*way, self._era), daemon=True
                    ).start()

    def _ignore(self, phone):
        with suppress(OSError):
            while phone.recv(65536):
                self.hanging.add(phone)
        self.hanging.discard(phone)

    def _carry(self, source, sink, answers, era):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.holds_websockets and b"upgrade: websocket" in data.lower():
                    self.held_websockets += 1  # the connection stays open, and is never answered
                elif era == self._era and (self.carries_answers or not answers):
                    sink.sendall(data)
                elif self._stalled and data.startswith(b"GET"):
                    self.hanging.add(source)
            if era == self._era:
                sink.shutdown(socket.SHUT_WR)
        self.hanging.discard(source)
