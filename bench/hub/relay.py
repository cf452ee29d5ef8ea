"""The floor: Flask-SocketIO with the hub's own socket settings, no rules and no store."""

import sys

from huecue import runtime

# isort: split
from flask import Flask

from huecue.web.socket_io import SocketIoTransport


def main(port: int) -> None:
    app = Flask(__name__, static_folder=None)
    app.add_url_rule("/healthz", view_func=lambda: "ok\n")
    server = SocketIoTransport(app, public_url=None).server

    def watch(socket: str, message: dict[str, str]) -> dict[str, bool]:
        server.enter_room(socket, message["room"])
        return {"ok": True}

    def act(_socket: str, message: dict[str, str]) -> dict[str, bool]:
        server.emit("view", "x" * int(message["size"]), to=message["room"])
        return {"ok": True}

    server.on("watch", watch)
    server.on("act", act)
    runtime.serve(runtime.listen("127.0.0.1", port), app, when_ready=lambda: None)


if __name__ == "__main__":
    main(int(sys.argv[1]))
