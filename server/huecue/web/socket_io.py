"""All that depends on python-socketio's internals: reading packets strictly, and writing them.

The library's own reader accepts NaN and lone surrogates, which break clients and SQLite later,
and it answers broken JSON with a traceback. Here anything unreadable becomes an event whose
argument is the `Refusal`, so the sender gets an ordinary error acknowledgement.
"""

from typing import Any

import msgspec
from socketio import packet

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.web.later import Later
from huecue.web.messages import bad_request

UNREADABLE = "unreadable"
_FROM_CLIENTS = (packet.CONNECT, packet.DISCONNECT, packet.EVENT)
_LIFECYCLE = ("connect", "disconnect", "*")


def emit_json(server: Any, socket: str, event: str, json: str) -> None:
    """Like `server.emit`, for an argument that is already encoded."""
    connection = server.manager.eio_sid_from_sid(socket, "/")
    server.eio.send(connection, f'{packet.EVENT}["{event}",{json}]')


def allow_late_acknowledgements(server: Any) -> None:
    """Let a handler return a `Later`. The library would acknowledge as soon as it returns."""

    def handle_event(
        _server: Any, socket: str, connection: str, data: list[Any], namespace: str, id: int | None
    ) -> None:
        def acknowledge(answer: object) -> None:
            if id is not None and answer is not server.not_handled:
                ack = server.packet_class(packet.ACK, namespace=namespace, id=id, data=[answer])
                server._send_packet(connection, ack)

        def acknowledge_if_connected(answer: object) -> None:
            if server.manager.is_connected(socket, namespace):
                acknowledge(answer)

        answer = server._trigger_event(data[0], namespace, socket, *data[1:])
        if isinstance(answer, Later):
            answer.then(acknowledge_if_connected)
        else:
            acknowledge(answer)

    server._handle_event_internal = handle_event


class _Json:
    @staticmethod
    def dumps(value: object, **_: object) -> str:
        return msgspec.json.encode(value).decode()

    @staticmethod
    def loads(text: str) -> object:
        if len(text) > limits.MESSAGE_CHARACTERS:
            raise Refusal("too_large", "The message is too long.", max=limits.MESSAGE_CHARACTERS)
        value = msgspec.json.decode(text)
        if _nested_beyond(value, limits.MESSAGE_NESTING):
            raise bad_request(f"The message is nested more than {limits.MESSAGE_NESTING} deep.")
        return value


def _nested_beyond(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_nested_beyond(child, depth - 1) for child in children)


class StrictPacket(packet.Packet):  # type: ignore[misc]  # the library ships no types
    json = _Json
    uses_binary_events = False
    data: Any
    packet_type: int

    def decode(self, encoded_packet: object) -> int:
        try:
            self._decode(encoded_packet)
        except Refusal as refusal:
            self.packet_type, self.data = packet.EVENT, [UNREADABLE, refusal]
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
            if not isinstance(name, str) or name in _LIFECYCLE:
                raise bad_request("An event is a list that starts with its name.")
