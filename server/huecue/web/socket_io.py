"""The Socket.IO server, and all that depends on python-socketio's internals.

The library's own reader accepts NaN and lone surrogates, which break clients and SQLite later,
and it answers broken JSON with a traceback. Here anything unreadable becomes an event whose
argument is the `Refusal`, so the sender gets an ordinary error acknowledgement.
"""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from flask import Flask
from flask_socketio import SocketIO
from socketio import packet

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.web.engine_io import correct_sessions
from huecue.web.events import Acknowledgement, Events, bad_request
from huecue.web.peers import is_own_origin

_FROM_CLIENTS = (packet.CONNECT, packet.DISCONNECT, packet.EVENT)
_RESERVED = ("connect", "disconnect", "*")


class SocketIoTransport:
    def __init__(self, app: Flask, public_url: str | None) -> None:
        # The libraries log session ids and each client's protocol slips; we log our own faults.
        silent = logging.getLogger("huecue.transport")
        silent.disabled = True
        correct_sessions()
        self.server = SocketIO(
            app,
            async_mode="eventlet",
            async_handlers=False,  # otherwise one client's events would overtake each other
            ping_interval=limits.PING_EVERY / limits.SECOND,
            ping_timeout=limits.PING_ANSWER / limits.SECOND,
            max_http_buffer_size=limits.TRANSPORT_BYTES,
            cors_allowed_origins=partial(is_own_origin, public_url=public_url),
            serializer=_StrictPacket,
            logger=silent,
            engineio_logger=silent,
        ).server

    def listen(self, events: Events) -> None:
        """This goes round the library's dispatch, which acknowledges when a handler returns."""

        def handle_event(
            _server: Any,
            socket: str,
            _connection: str,
            data: list[Any],
            _space: str,
            id: int | None,
        ) -> None:
            def acknowledge(answer: Acknowledgement) -> None:
                if id is not None:
                    self._send(socket, f"{packet.ACK}{id}[{_Json.dumps(answer)}]")

            events.answer(socket, data[0], data[1:], acknowledge)

        self.server.on("connect", events.connect)
        self.server.on("disconnect", events.disconnect)
        self.server._handle_event_internal = handle_event

    def emit(self, event: str, json: str, socket: str) -> None:
        self._send(socket, f'{packet.EVENT}["{event}",{json}]')

    def disconnect(self, socket: str) -> None:
        self.server.disconnect(socket)

    def spawn(self, work: Callable[[], None]) -> None:
        self.server.start_background_task(work)

    def breathe(self) -> None:
        self.server.sleep(0)

    def _send(self, socket: str, text: str) -> None:
        if connection := self.server.manager.eio_sid_from_sid(socket, "/"):
            self.server.eio.send(connection, text)


class _Json:
    @staticmethod
    def dumps(value: object, **_: object) -> str:
        return msgspec.json.encode(value).decode()

    @staticmethod
    def loads(text: str) -> object:
        if len(text) > limits.MESSAGE_CHARACTERS:
            raise Refusal("too_large", "The message is too long.", max=limits.MESSAGE_CHARACTERS)
        value = msgspec.json.decode(text)
        most = limits.MESSAGE_NESTING
        if text.count("[") + text.count("{") > most and _nested_beyond(value, most):
            raise bad_request(f"The message is nested more than {most} deep.")
        return value


def _nested_beyond(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_nested_beyond(child, depth - 1) for child in children)


class _StrictPacket(packet.Packet):  # type: ignore[misc]  # the library ships no types
    json = _Json
    uses_binary_events = False
    data: Any
    packet_type: int

    def decode(self, encoded_packet: object) -> int:
        try:
            self._decode(encoded_packet)
        except Refusal as refusal:
            self.packet_type, self.data = packet.EVENT, ["unreadable", refusal]
        return 0

    def _decode(self, text: object) -> None:
        if not isinstance(text, str):
            raise bad_request("Only text packets are accepted.")
        try:
            super().decode(text)
        except (ValueError, RecursionError) as error:
            raise bad_request(f"The packet cannot be read: {error}") from error
        if self.packet_type not in _FROM_CLIENTS:
            raise bad_request("Only events without binary parts are accepted.")
        if self.packet_type == packet.EVENT:
            name = self.data[0] if isinstance(self.data, list) and self.data else None
            if not isinstance(name, str) or name in _RESERVED:
                raise bad_request("An event is a list that starts with its name.")
