"""The Socket.IO server's settings. The benchmark's bare relay uses the same."""

import logging
from functools import partial

from flask import Flask
from flask_socketio import SocketIO

from huecue import limits
from huecue.web.engine_io import correct_sessions
from huecue.web.peers import is_own_origin
from huecue.web.socket_io import StrictPacket


def socket_server(app: Flask, public_url: str | None) -> SocketIO:
    # The libraries log session ids and every client's protocol slip; our handlers log our faults.
    silent = logging.getLogger("huecue.transport")
    silent.disabled = True
    correct_sessions()
    return SocketIO(
        app,
        async_mode="eventlet",
        async_handlers=False,  # otherwise one client's events would overtake each other
        ping_interval=4,  # with the timeout, a silent phone is noticed within 10 s, not 45
        ping_timeout=3,
        max_http_buffer_size=limits.TRANSPORT_BYTES,
        cors_allowed_origins=partial(is_own_origin, public_url=public_url),
        serializer=StrictPacket,
        logger=silent,
        engineio_logger=silent,
    )
