"""Sending views and other events to sockets."""

from collections.abc import Iterable, Mapping

import msgspec
from flask_socketio import SocketIO

from huecue.game.cell import Cell
from huecue.game.players import PlayerId
from huecue.hub.other_hubs import Gesture
from huecue.rooms.view import PrivateView, PublicView
from huecue.web.messages import Aimed, Progress, Reaction, Typing
from huecue.web.socket_io import emit_json


class SocketPublisher:
    def __init__(self, socketio: SocketIO) -> None:
        self._server = socketio.server

    def send_views(
        self, public: PublicView, private: dict[str, PrivateView], further: Mapping[str, str]
    ) -> None:
        # The public part is encoded once, and then joined to each private part as text.
        opening = _json(public).removesuffix("}")
        for socket, own in private.items():
            ending = f",{further[socket][1:]}" if socket in further else "}"
            emit_json(self._server, socket, "view", f"{opening},{_json(own)[1:-1]}{ending}")

    def send(self, event: str, message: msgspec.Struct, socket: str) -> None:
        self._server.emit(event, message, to=socket)

    def send_aim(self, sockets: Iterable[str], player: PlayerId, cell: Cell) -> None:
        self._send_to_all(sockets, "aim", Aimed(player, cell))

    def send_gesture(self, sockets: Iterable[str], gesture: Gesture) -> None:
        if gesture.reaction:
            self._send_to_all(sockets, "reaction", Reaction(gesture.player, gesture.reaction))
        else:
            self._send_to_all(sockets, "typing", Typing(gesture.player))

    def send_progress(self, sockets: Iterable[str], step: int, waiting: int) -> None:
        self._send_to_all(sockets, "progress", Progress(step, waiting))

    def disconnect(self, sockets: Iterable[str]) -> None:
        for socket in sockets:
            self._server.disconnect(socket)

    def _send_to_all(self, sockets: Iterable[str], event: str, message: msgspec.Struct) -> None:
        json = _json(message)
        for socket in sockets:
            emit_json(self._server, socket, event, json)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
