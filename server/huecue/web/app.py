"""Puts the hub together behind one Flask application."""

import logging
import time
from collections.abc import Callable, Iterable
from functools import partial
from threading import Thread
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from werkzeug.exceptions import BadRequest

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.hub.hub import TICK
from huecue.laptop.awake import stay_awake_for_parties
from huecue.referee import clean_name, initial, judge_cue, languages, name_key
from huecue.speech.recogniser import Recogniser
from huecue.speech.voices import Voices
from huecue.stores.store import Store
from huecue.web import peers
from huecue.web.addresses import Site
from huecue.web.engine_io import is_broken_upgrade
from huecue.web.fairness import give_way
from huecue.web.headers import secure
from huecue.web.laptop import Server
from huecue.web.messages import Nothing
from huecue.web.publisher import SocketPublisher
from huecue.web.quitting import Quitting
from huecue.web.routes import add_routes
from huecue.web.service import Cluster, Feature, Service
from huecue.web.sharing import Share, Sharing
from huecue.web.transport import socket_server
from huecue.web.tunnel_gate import refuse_closed_routes

_log = logging.getLogger(__name__)


def create_app(
    store: Store,
    others: Cluster | None,
    clock: Callable[[], int],
    site: Site,
    server: Server,
    recogniser: Recogniser | None = None,
    voices: Voices | None = None,
    features: Iterable[type[Feature]] = (),
) -> tuple[WSGIApplication, Service]:
    app = Flask(__name__, static_folder=None)
    app.url_map.strict_slashes = False
    app.before_request(refuse_closed_routes)
    app.after_request(partial(secure, site=site))
    socketio = socket_server(app, site.public_url)

    is_public = site.public_url is not None or others is not None
    service = Service(
        store,
        socketio,
        clock,
        recogniser,
        others,
        voices,
        is_public=is_public,
        features=features,
    )
    add_routes(app, site, store, service.entrance)
    for feature in service.features:
        feature.add_routes(app, site)
    whole = partial(_before_request, app, site)

    hub, events, publisher = service.hub, service.events, SocketPublisher(socketio)
    sharing = Sharing(hub, site, publisher, events.callers, server, whole)
    events.add("share", Share, sharing.share)
    events.add("quit", Nothing, Quitting(hub, site, publisher.send, server.stop).quit)

    socketio.start_background_task(_tick_for_ever, service, sharing)
    if not site.is_behind_proxy:  # a server never sleeps
        Thread(target=stay_awake_for_parties, args=(hub,), daemon=True).start()
    socketio.start_background_task(_warm_referee)
    return whole, service


def _before_request(
    app: Flask, site: Site, environ: WSGIEnvironment, start: StartResponse
) -> Iterable[bytes]:
    """Every request comes through here. Flask's own hooks would miss those for Socket.IO."""
    peers.identify(environ, site)
    give_way(environ)
    if is_broken_upgrade(environ):
        return BadRequest("The WebSocket handshake is incomplete.")(environ, start)
    return app(environ, start)


def _tick_for_ever(service: Service, sharing: Sharing) -> None:
    while True:
        time.sleep(TICK / limits.SECOND)
        try:
            service.tick()
            sharing.tick()
        except Refusal:
            pass  # the store has logged why, and the next tick tries again
        except Exception:
            _log.exception("A tick failed")


def _warm_referee() -> None:
    """Make the referee load its word lists now, so that the first name and cue do not wait."""
    time.sleep(0.25)  # after the first /healthz and the TV's page, and before anyone has typed
    for use in (name_key, initial):
        use("Zoë")
        time.sleep(0.01)
    for language in languages():
        clean_name("Zoë", languages=[language])
        time.sleep(0.01)
        judge_cue("ripe mango", max_words=2, language=language, earlier=["papaya"])
        time.sleep(0.01)
