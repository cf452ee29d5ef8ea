"""Declaring and answering events. Each takes one object, and is acknowledged with `ok` or an error.

An event is declared once, by `@event` on its handler, and one that the hub sends by a subclass of
`Push`. The handlers' table, the screens' types and the check of the docs all follow from those.
"""

import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    NamedTuple,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)

import msgspec
from msgspec import Meta, Struct

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.hub.caller import Caller, Connection
from huecue.hub.throttle import Throttle
from huecue.web import peers

if TYPE_CHECKING:  # the benchmark's bare relay imports this module, and must not load the game
    from huecue.hub.hub import Hub

Secret = Annotated[str, Meta(min_length=1, max_length=128)]
Acknowledgement = dict[str, object]
Handler = TypeVar("Handler", bound=Callable[..., Any])
Meter = Callable[[str, str | None, float], None]  # given an event, its error code and its seconds

_log = logging.getLogger(__name__)


class Nothing(Struct):
    pass


@dataclass(frozen=True, slots=True)
class Event:
    name: str
    handler: Callable[..., Any]
    request: Any
    answer: Any
    rate: limits.Rate | None


DECLARED: list[Event] = []


def event(name: str, *, rate: limits.Rate | None = None) -> Callable[[Handler], Handler]:
    """Declare a method as this event's handler. `rate` limits how often a connection may send it.

    The method takes a `Caller` and, unless the event is empty, the request. It returns the answer
    or None, and its annotations give their types. A handler that waited would hold up its socket's
    actions and pings, so a slow one returns a `Future` of the answer.
    """

    def declare(handler: Handler) -> Handler:
        _caller, *request, answer = get_type_hints(handler).values()
        if get_origin(answer) is Future:
            [answer] = get_args(answer)
        answer = Nothing if answer in (None, type(None)) else answer
        DECLARED.append(Event(name, handler, request[0] if request else Nothing, answer, rate))
        return handler

    return declare


def bad_request(why: str) -> Refusal:
    return Refusal("bad_request", why)


def acknowledgement(result: Struct | Refusal | None) -> Acknowledgement:
    if isinstance(result, Refusal):
        error = {"code": result.code, "params": result.params, "message": result.message}
        return {"ok": False, "error": error}
    return {"ok": True, **(msgspec.structs.asdict(result) if result else {})}


class _Route(NamedTuple):
    owner: object
    event: Event
    decoder: msgspec.json.Decoder[Any]  # `msgspec.convert` would analyse the type on every call
    throttle: Throttle | None


class Events:
    def __init__(self, hub: "Hub") -> None:
        self.callers: dict[str, Caller] = {}  # for every open socket, in a room or not
        self.meters: list[Meter] = []
        self._hub = hub
        self._routes: dict[str, _Route] = {}
        self._throttle = Throttle(limits.EVENTS_PER_CONNECTION)

    def add(self, owner: object) -> None:
        """Serve the events that this object's class declares, in place of any with their names."""
        for each in DECLARED:
            if each.handler in vars(type(owner)).values():
                decoder = msgspec.json.Decoder(each.request)
                throttle = Throttle(each.rate) if each.rate else None
                self._routes[each.name] = _Route(owner, each, decoder, throttle)

    def connect(self, socket: str, environ: dict[str, Any], _auth: object = None) -> None:
        # The environ is the connection's, and outlives each socket that is opened over it.
        connection = environ.setdefault("huecue.connection", Connection(socket))
        self.callers[socket] = peers.caller(socket, connection, environ)

    def disconnect(self, socket: str, _reason: object = None) -> None:
        self.callers.pop(socket, None)
        self._hub.broadcaster.detach(socket)

    def answer(
        self,
        socket: str,
        event: str,
        arguments: Sequence[object],
        acknowledge: Callable[[Acknowledgement], None],
    ) -> None:
        began = time.perf_counter()
        name = event if event in self._routes else "unknown"  # never log a sender's own text

        def finish(result: Struct | BaseException | None) -> None:
            if isinstance(result, BaseException) and not isinstance(result, Refusal):
                # Never log the arguments: they hold tokens and the giver's secret.
                _log.error("The %s event failed", name, exc_info=result)
                result = Refusal("internal", "The hub failed; its log says why.")
            error = result.code if isinstance(result, Refusal) else None
            for meter in self.meters:
                meter(name, error, time.perf_counter() - began)
            acknowledge(acknowledgement(result))

        try:
            result = self._handle(event, self.callers[socket], arguments)
        except Exception as error:
            return finish(error)
        finally:
            if socket not in self.callers:
                # It closed while we waited for the store, and may have been let into a room since.
                self._hub.broadcaster.detach(socket)
        if isinstance(result, Future):
            return result.add_done_callback(lambda done: finish(done.exception() or done.result()))
        return finish(result)

    def _handle(self, event: str, caller: Caller, arguments: Sequence[object]) -> Any:
        connection, now = caller.connection.id, self._hub.clock()
        if not self._throttle.take(connection, now):
            raise Refusal("too_fast", "This socket is sending too quickly.")
        if arguments and isinstance(arguments[0], Refusal):
            raise arguments[0]
        if (route := self._routes.get(event)) is None:
            raise Refusal("unknown_event", f"The events are {', '.join(self._routes)}.")
        if len(arguments) != 1:
            raise bad_request("An event takes exactly one object.")
        try:
            request = route.decoder.decode(msgspec.json.encode(arguments[0]))
        except msgspec.ValidationError as error:
            raise bad_request(str(error)) from error
        if route.throttle and not route.throttle.take(connection, now):
            raise Refusal("too_fast", f"This socket is sending `{event}` too quickly.")
        if route.event.request is Nothing:
            return route.event.handler(route.owner, caller)
        return route.event.handler(route.owner, caller, request)
