"""eventlet: the only file that names it, so that it can be replaced.

Importing this module patches the process, so it must come before Flask is imported. Several of
the library's defaults would break a party; each is changed below, with its reason.
"""

import gc
import os
import signal
import socket
import sys
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from huecue.rooms.limits import TRANSPORT_BYTES

os.environ["EVENTLET_NO_GREENDNS"] = (
    "yes"  # adds 0.3 s to the start, and only Redis is found by name
)
with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # its notice of deprecation means nothing to a guest
    import eventlet
    from eventlet import websocket, wsgi

eventlet.monkey_patch()

MOST_CONNECTIONS = 20_000
ASIDE_CONNECTIONS = 8
SPARE_FILES = 100  # for those, the store, the assets and the like
MOST_FRAGMENTS = 1000


class _BoundedWebSocket(websocket.RFC6455WebSocket):  # type: ignore[misc]  # it ships no types
    _frames_read = 0

    def _recv_frame(self, message: Any = None) -> Any:
        # A read that finds data waiting does not yield, so one flooder could starve every room.
        if self._frames_read % 16 == 15:
            eventlet.sleep(0)
        self._frames_read += 1
        frame = super()._recv_frame(message)
        # The library limits each frame, but not a message that comes in many.
        if len(frame.data) > MOST_FRAGMENTS or sum(map(len, frame.data)) > TRANSPORT_BYTES:
            raise websocket.FailedConnectionError(1009, "The message is too long.")
        return frame

    def wait(self) -> str | None:
        """The next message, or None to hang up on one that would make Engine.IO raise."""
        message = super().wait()
        if isinstance(message, bytes):
            return "4"  # an empty packet, which is ignored
        if not message or message[0] not in "0123456":
            return None
        # Engine.IO tries a payload that opens like JSON on a parser that deep nesting overflows.
        return str(message if message[1:].lstrip()[:1] not in ("[", "{") else message[0])


websocket.RFC6455WebSocket = _BoundedWebSocket


class _TidyHttp(wsgi.HttpProtocol):  # type: ignore[misc]  # it ships no types
    def finish(self) -> None:
        # The two refer to each other, which would leave every connection to the collector.
        self.environ = None
        super().finish()


def listen(host: str, port: int) -> socket.socket:
    listener: socket.socket = eventlet.listen(
        (host, port),
        family=socket.AF_INET6 if ":" in host else socket.AF_INET,
        backlog=1024,
        reuse_port=False,  # or a second copy would start silently and split the guests
    )
    # Without it, an acknowledgement that follows a view waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(listener: socket.socket, app: WSGIApplication, when_ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C or SIGTERM, then return at once: screens reconnect by themselves."""

    def without_deflate(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        # Compressing small views costs half as much time again, and 100 KB a socket.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        return app(environ, start)

    stops: list[int] = []
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda number, _frame: stops.append(number))
    # The default of 1,024 connections makes the next one hang silently.
    server = _start_server(listener, without_deflate, _connection_limit())
    _collect_garbage_rarely()
    when_ready()
    while not stops and not server.dead:
        eventlet.sleep(0.1)
    if server.dead:
        server.wait()  # raises whatever ended it


def serve_aside(listener: socket.socket, app: WSGIApplication) -> None:
    """Serve a second, small application for as long as `serve` runs."""
    _start_server(listener, app, ASIDE_CONNECTIONS)


def _start_server(listener: socket.socket, app: WSGIApplication, connections: int) -> Any:
    return eventlet.spawn(
        wsgi.server,
        listener,
        app,
        protocol=_TidyHttp,
        max_size=connections,
        socket_timeout=60,
        log_output=False,
        log=_Discard(),
        debug=False,
    )


def _collect_garbage_rarely() -> None:
    """By default, the objects that wait for each ping set off a full collection every few seconds.

    With thousands of sockets that stops every room for a noticeable time. The threshold counts
    objects made less objects freed, and a socket that plays and closes leaves none behind. So a
    high one is reached only as the hub grows, or slowly, by the cycles that pages and errors leave.
    """
    gc.freeze()  # what has been imported will never be garbage
    gc.set_threshold(100_000, 2, 2)  # a socket that died leaves old cycles, so the old get a turn


def _connection_limit() -> int:
    """Running out of files kills the server, so ask for more and stay below what we get."""
    if sys.platform == "win32":
        return 500  # `select` takes at most 512 sockets there
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (MOST_CONNECTIONS + SPARE_FILES, 10_240):  # macOS refuses more than the second
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            return max(1, wanted - SPARE_FILES)
    return max(1, soft - SPARE_FILES)


class _Discard:
    """For the server's log of clients that hung up or spoke nonsense."""

    def write(self, _text: str) -> None:
        pass
