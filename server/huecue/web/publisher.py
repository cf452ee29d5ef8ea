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
        # Encoding is most of a view's cost, so the public part is encoded once for everybody.
        opening = msgspec.json.encode(public)[:-1] + b',"you":'
        for socket, you in private.items():
            view = msgspec.Raw(opening + msgspec.json.encode(you) + b"}")
            self._server.emit("view", view, to=socket)

    def send(self, event: str, message: msgspec.Struct, socket: str) -> None:
        self._server.emit(event, message, to=socket)

    def aim(self, sockets: Iterable[str], player: PlayerId, cell: Cell) -> None:
        for socket in sockets:
            self._server.emit("aim", Aimed(player, cell), to=socket)

    def hang_up(self, sockets: Iterable[str]) -> None:
        for socket in sockets:
            self._server.disconnect(socket)
