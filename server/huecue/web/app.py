"""Puts the hub together behind one Flask application."""

import logging
import time
from functools import partial
from random import SystemRandom

from flask import Flask
from flask_socketio import SocketIO

from huecue.game.refusal import Refusal
from huecue.rooms import limits
from huecue.rooms.hub import TICK
from huecue.rooms.store import Store
from huecue.speech.recogniser import Recogniser
from huecue.web.addresses import Site
from huecue.web.headers import secure
from huecue.web.packets import StrictPacket
from huecue.web.peers import is_own_origin
from huecue.web.routes import add_routes
from huecue.web.service import Service

_log = logging.getLogger(__name__)


def socket_server(app: Flask, site: Site) -> SocketIO:
    # The libraries log session ids and every client's protocol slip; our handlers log our faults.
    silent = logging.getLogger("huecue.transport")
    silent.disabled = True
    return SocketIO(
        app,
        async_mode="eventlet",
        async_handlers=False,  # or one client's events would overtake each other
        ping_interval=4,  # with the timeout, a silent phone is noticed within 10 s, not 45
        ping_timeout=3,
        max_http_buffer_size=limits.TRANSPORT_BYTES,
        cors_allowed_origins=partial(is_own_origin, public_url=site.public_url),
        serializer=StrictPacket,
        logger=silent,
        engineio_logger=silent,
    )


def create_app(store: Store, site: Site, recogniser: Recogniser | None = None) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.strict_slashes = False
    app.after_request(partial(secure, site=site))
    socketio = socket_server(app, site)

    service = Service(store, socketio, lambda: time.time_ns() // 10**6, SystemRandom(), recogniser)
    add_routes(app, site, store, service.entrance)

    def keep_time() -> None:
        while True:
            time.sleep(TICK / limits.SECOND)
            try:
                service.tick()
            except Refusal:
                pass  # the store has logged why, and the next tick tries again
            except Exception:
                _log.exception("A tick failed")

    socketio.start_background_task(keep_time)
    return app
