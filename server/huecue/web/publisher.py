"""Sending views and other events to sockets."""

from collections.abc import Iterable

from flask_socketio import SocketIO
from msgspec import Struct
from msgspec.structs import asdict

from huecue.game.cell import Cell
from huecue.game.players import PlayerId
from huecue.rooms.view import PrivateView, PublicView
from huecue.web.messages import Aimed


class SocketPublisher:
    def __init__(self, socketio: SocketIO) -> None:
        self._server = socketio.server

    def send_views(self, public: PublicView, private: dict[str, PrivateView]) -> None:
        for socket, own in private.items():
            self._server.emit("view", asdict(public) | asdict(own), to=socket)

    def send(self, event: str, message: Struct, socket: str) -> None:
        self._server.emit(event, message, to=socket)

    def send_aim(self, sockets: Iterable[str], player: PlayerId, cell: Cell) -> None:
        for socket in sockets:
            self.send("aim", Aimed(player, cell), socket)

    def disconnect(self, sockets: Iterable[str]) -> None:
        for socket in sockets:
            self._server.disconnect(socket)
