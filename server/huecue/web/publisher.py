"""Sending views and aims to sockets."""

from collections.abc import Iterable

import msgspec
from flask_socketio import SocketIO

from huecue.game.cell import Cell
from huecue.game.circle import PlayerId
from huecue.rooms.view import PublicView, You
from huecue.web.messages import Aimed


class SocketPublisher:
    def __init__(self, socketio: SocketIO) -> None:
        self._server = socketio.server

    def views(self, public: PublicView, private: dict[str, You | None]) -> None:
        # The public part is encoded once for everybody. `emit` would wrap it in a Socket.IO
        # packet again for each socket, so the packet is spelled out: 2 is an event.
        opening = f'2["view",{_json(public)[:-1]},"you":'
        for socket, you in private.items():
            connection = self._server.manager.eio_sid_from_sid(socket, "/")
            self._server.eio.send(connection, f"{opening}{_json(you)}}}]")

    def send(self, event: str, message: msgspec.Struct, socket: str) -> None:
        self._server.emit(event, message, to=socket)

    def aim(self, sockets: Iterable[str], player: PlayerId, cell: Cell) -> None:
        for socket in sockets:
            self._server.emit("aim", Aimed(player, cell), to=socket)

    def hang_up(self, sockets: Iterable[str]) -> None:
        for socket in sockets:
            self._server.disconnect(socket)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
