"""The eventlet server. No other file imports eventlet or depends on its internals.

Importing this module patches the process, so it must come before Flask is imported. Several of
the library's defaults would break a party; each is changed below, with its reason.
"""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import time
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from http import HTTPStatus
from typing import TYPE_CHECKING, Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from huecue import limits

if TYPE_CHECKING:
    from queue import SimpleQueue

# With Python's default thresholds, the objects that wait for thousands of sockets' pings cause a
# full collection every few seconds, which stops every room for up to a second. The last two numbers
# are low, so that long-lived sockets' cycles are still collected. Imports are quicker this way too.
gc.set_threshold(100_000, 2, 2)

# Green DNS adds 0.3 s to the start-up, and only Redis is ever looked up by name.
os.environ["EVENTLET_NO_GREENDNS"] = "yes"
with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # its notice of deprecation means nothing to a guest
    import eventlet
    from eventlet import websocket, wsgi

# From Python 3.13, eventlet itself keeps hold of one lock that it has replaced, and then blames the
# order of our imports. It says so through the handler of last resort. Any other count is our fault.
if logging.lastResort:
    logging.lastResort.addFilter(lambda record: not str(record.msg).startswith("1 RLock(s) were"))
eventlet.monkey_patch()

from huecue.web.engine_io import safe_packet  # noqa: E402
from huecue.web.fairness import most_body_bytes  # noqa: E402

SPARE_FILES = 100  # for the store, the assets, the metrics and the like

_LISTENER_LOST = (errno.EBADF, errno.EINVAL, errno.ENOTSOCK)
_CTRL_C_EVENT = 0
_CLOSING_SECONDS = 10  # longer than Windows waits for a program whose window has been closed

_endings: list[str] = []  # why each server that has ended did so
_stops: list[float] = []  # when each request to stop came
_console_handlers: list[object] = []  # Windows holds no reference that would keep one alive


class ServerEnded(Exception):
    """A server stopped without being asked to. The message says why."""


class _Listener:
    """A listening socket that outlives a bad connection.

    Any error from `accept` ends the server, and Windows gives one for a peer that has reset.
    """

    def __init__(self, listener: socket.socket) -> None:
        self._listener = listener

    def __getattr__(self, name: str) -> Any:
        return getattr(self._listener, name)

    def accept(self) -> tuple[socket.socket, Any]:
        while True:
            try:
                return self._listener.accept()
            except OSError as error:
                if error.errno in _LISTENER_LOST:
                    raise
                eventlet.sleep(0.001)  # the cause may last, as when files run out


class _NoWaitPool(eventlet.GreenPool):  # type: ignore[misc]  # it ships no types
    def waitall(self) -> None:
        """Do not wait. A failed server would otherwise linger until its last client has left."""


class _BoundedWebSocket(websocket.RFC6455WebSocket):  # type: ignore[misc]  # it ships no types
    _frames_read = 0

    def _recv_frame(self, message: Any = None) -> Any:
        # A read that finds data waiting does not yield, so one flooder could starve every room.
        if self._frames_read % 16 == 15:
            eventlet.sleep(0)
        self._frames_read += 1
        frame = super()._recv_frame(message)
        # The library limits each frame, but not a message that comes in many.
        fragments, size = len(frame.data), sum(map(len, frame.data))
        if fragments > limits.TRANSPORT_FRAGMENTS or size > limits.TRANSPORT_BYTES:
            raise websocket.FailedConnectionError(1009, "The message is too long.")
        return frame

    def wait(self) -> str | None:
        """The next message, or None to hang up on one that would make Engine.IO raise."""
        return safe_packet(super().wait())


websocket.RFC6455WebSocket = _BoundedWebSocket


class _Http(wsgi.HttpProtocol):  # type: ignore[misc]  # it ships no types
    def parse_request(self) -> bool:
        """The library reads a body to its end, wanted or not, without giving way to the rooms."""
        if not super().parse_request():
            return False
        if "Transfer-Encoding" in self.headers:
            self.send_error(HTTPStatus.LENGTH_REQUIRED)
            return False
        most = most_body_bytes(self.command, self.path)
        with suppress(ValueError):  # the library refuses a length that is no number
            if int(self.headers.get("Content-Length", 0)) > most:
                self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
                return False
        return True

    def log_message(self, *_: object) -> None:
        """Log nothing, or a client's malformed requests would appear in the host's terminal."""


def listen(host: str, port: int) -> socket.socket:
    listener: socket.socket = eventlet.listen(
        (host, port),
        family=socket.AF_INET6 if ":" in host else socket.AF_INET,
        backlog=1024,
        reuse_port=False,  # otherwise a second copy would start silently and split the guests
    )
    # Without it, an acknowledgement that follows a view waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(listener: socket.socket, app: WSGIApplication, when_ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C, SIGTERM, `stop` or the window's closing, and then return at once.

    Screens reconnect by themselves. Raises `ServerEnded` if this server, or one in the
    background, stops by itself.
    """

    def without_deflate(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        # Compressing small views costs half as much time again, and 100 KB a socket.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        return app(environ, start)

    def on_signal(number: int, _frame: object) -> None:
        stop()
        if _stops[-1] - _stops[0] > 1:  # asked again, so something is holding up the loop
            os._exit(128 + number)

    signal.signal(signal.SIGINT, on_signal)
    signal.signal(signal.SIGTERM, on_signal)
    _stop_when_window_closes()
    # The default of 1,024 connections makes the next one hang silently.
    eventlet.spawn(_run_server, listener, without_deflate, _connection_limit())
    gc.freeze()  # what has been imported will never be garbage
    when_ready()
    while not _stops:
        if _endings:
            raise ServerEnded(_endings[0])
        eventlet.sleep(0.1)


def stop() -> None:
    """Make `serve` return within a tenth of a second."""
    _stops.append(time.monotonic())


def _stop_when_window_closes() -> None:
    """By default the process would be killed, with the newest games still in SQLite's log."""
    if sys.platform == "win32":
        import ctypes

        def on_console_event(event: int) -> bool:
            if event == _CTRL_C_EVENT:
                return False  # Python makes a SIGINT of it
            stop()
            # Windows ends the process as soon as this returns, so wait here for the normal exit.
            real_sleep(_CLOSING_SECONDS)
            return True

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_console_event)
        _console_handlers.append(handler)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # `nohup` asks for it to be ignored
        signal.signal(signal.SIGHUP, lambda _number, _frame: stop())


def start_real_thread(work: Callable[[], None]) -> None:
    """For work that blocks. `threading` is patched, so its threads would stop every room.

    The work must use no lock, queue or socket that the hub uses. It does not delay the exit.
    """
    eventlet.patcher.original("_thread").start_new_thread(work, ())


def real_queue() -> "SimpleQueue[bool]":
    """For signals between the hub and a real thread. A `get` that waits stops every room."""
    queue: SimpleQueue[bool] = eventlet.patcher.original("_queue").SimpleQueue()
    return queue


def real_sleep(seconds: float) -> None:
    """For a real thread, in which the patched `time.sleep` would start a second event loop."""
    eventlet.patcher.original("time").sleep(seconds)


def serve_in_background(listener: socket.socket, app: WSGIApplication, connections: int) -> None:
    """Serve a second, small application for as long as `serve` runs."""
    eventlet.spawn(_run_server, listener, app, connections)


def _run_server(listener: socket.socket, app: WSGIApplication, connections: int) -> None:
    try:
        wsgi.server(
            _Listener(listener),
            app,
            protocol=_Http,
            custom_pool=_NoWaitPool(connections),
            socket_timeout=60,
            log_output=False,
            log=_Discard(),
            debug=False,
        )
    except Exception as error:
        _endings.append(repr(error))
    else:
        _endings.append("it gave no reason")


def _connection_limit() -> int:
    """Running out of files kills the server, so ask for more and stay below what we get."""
    if sys.platform == "win32":
        return 500  # `select` takes at most 512 sockets there
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (limits.CONNECTIONS + SPARE_FILES, 10_240):  # macOS allows only the second
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            return max(1, wanted - SPARE_FILES)
    return max(1, soft - SPARE_FILES)


class _Discard:
    """Takes the server's log of clients that hung up or sent malformed requests."""

    def write(self, _text: str) -> None:
        pass
