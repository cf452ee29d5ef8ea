"""All that depends on python-engineio's internals: fixes to its sessions, chiefly for polling.

This file is why pyproject.toml holds the library to one minor release.
"""

import time
from contextlib import suppress
from types import SimpleNamespace
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import engineio.socket
from engineio.exceptions import EngineIOError, UnknownPacketError
from engineio.packet import NOOP, Packet

from huecue.limits import TRANSPORT_BYTES, UNFETCHED_PACKETS
from huecue.web.fairness import wait_for_turn

PACKETS_AT_A_TIME = 16
UPGRADE_POLL_SECONDS = 0.1
_EMPTY_MESSAGE = "4"  # which the hub ignores


def correct_sessions() -> None:
    engineio.socket.Socket = _Session
    # It times its pings by the computer's clock, which can be set.
    engineio.socket.time = SimpleNamespace(time=time.monotonic)


def is_broken_upgrade(environ: WSGIEnvironment) -> bool:
    """Whether this is part of a WebSocket handshake, on which the library would raise."""
    if environ.get("HTTP_UPGRADE", "").lower() != "websocket":
        return False
    connection = environ.get("HTTP_CONNECTION", "").lower().split(",")
    return not (
        "upgrade" in map(str.strip, connection)
        and environ.get("HTTP_SEC_WEBSOCKET_VERSION") in ("8", "13")
        and "HTTP_SEC_WEBSOCKET_KEY" in environ
    )


def safe_packet(packet: str | bytes | None) -> str | None:
    """The packet as Engine.IO may see it, or None for text that is no packet at all."""
    if not packet:
        return None
    if isinstance(packet, bytes) or packet[0] == "b":  # binary, as each transport spells it
        return _EMPTY_MESSAGE
    if packet[0] not in "0123456":
        return None
    # Engine.IO tries a payload that opens like JSON on a parser that deep nesting overflows.
    return packet[0] if packet[1:].lstrip()[:1] in ("[", "{") else packet


class _Session(engineio.socket.Socket):  # type: ignore[misc]  # the library ships no types
    upgrading: bool

    def handle_post_request(self, environ: WSGIEnvironment) -> None:
        """The library drops a batch of more than 16 packets, or a bad one, and still answers 200.

        On an `EngineIOError` it closes the session and answers 400.
        """
        for number, packet in enumerate(_posted_packets(environ), 1):
            if self.closed or self.queue.qsize() > UNFETCHED_PACKETS:
                raise EngineIOError("The session is closed, or never fetches its answers.")
            with suppress(UnknownPacketError):  # as on a WebSocket
                self.receive(Packet(encoded_packet=packet))
            if number % PACKETS_AT_A_TIME == 0:
                wait_for_turn(environ)

    def handle_get_request(self, environ: WSGIEnvironment, start: StartResponse) -> Any:
        """The library sends nothing during an upgrade, so one that hangs would end the session."""
        if self.upgrading and "HTTP_UPGRADE" not in environ:
            # The poll must end soon, because the client completes an upgrade only between polls.
            time.sleep(UPGRADE_POLL_SECONDS)
            self.queue.put(Packet(NOOP))
            return self.poll()
        return super().handle_get_request(environ, start)

    def _websocket_handler(self, ws: Any) -> Any:
        try:
            return super()._websocket_handler(ws)
        finally:
            self.upgrading = False  # the library leaves it set when the upgrade times out

    def close(self, wait: bool = True, abort: bool = False, reason: str | None = None) -> None:
        """Never waits for the client to fetch the last packets, which it need not ever do."""
        super().close(wait=False, abort=abort, reason=reason)


def _posted_packets(environ: WSGIEnvironment) -> list[str]:
    body = environ["wsgi.input"].read(TRANSPORT_BYTES + 1)
    if len(body) > TRANSPORT_BYTES:
        raise EngineIOError("The batch is too long.")
    try:
        texts = body.decode().split("\x1e") if body else []
    except UnicodeDecodeError as error:
        raise EngineIOError("The batch is not UTF-8.") from error
    packets = [packet for packet in map(safe_packet, texts) if packet]
    if len(packets) < len(texts):
        raise EngineIOError("The batch holds something that is no packet.")
    return packets
