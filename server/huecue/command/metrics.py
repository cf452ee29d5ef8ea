"""Prometheus metrics. Imported only for `--metrics`, and served on a port that guests never see."""

from math import nan
from wsgiref.types import WSGIApplication

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    make_wsgi_app,
)

from huecue.game.refusal import Refusal
from huecue.web.service import Service

_BUCKETS = (0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5)


def metrics_app(service: Service) -> WSGIApplication:
    def stored_rooms() -> float:
        try:
            return service.hub.store.count()
        except Refusal:
            return nan  # the other figures matter most while the store is away

    rooms, sockets = service.hub.presence.rooms, service.events.callers
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    for name, meaning, read in (
        ("huecue_rooms", "Rooms with a socket on this hub.", lambda: len(rooms)),
        ("huecue_sockets", "Sockets on this hub.", lambda: len(sockets)),
        ("huecue_stored_rooms", "Rooms in the store, for all its hubs.", stored_rooms),
    ):
        Gauge(name, meaning, registry=registry).set_function(read)
    times = Histogram(
        "huecue_event_seconds",
        "Time from reading an event to having its views and answer ready to send.",
        ["event"],
        buckets=_BUCKETS,
        registry=registry,
    )
    errors = Counter("huecue_errors", "Refused events.", ["code"], registry=registry)

    def answered(event: str, error: str | None, seconds: float) -> None:
        times.labels(event).observe(seconds)
        if error:
            errors.labels(error).inc()

    service.events.meters.append(answered)
    app: WSGIApplication = make_wsgi_app(registry)
    return app
