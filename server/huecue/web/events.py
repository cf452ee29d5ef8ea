"""The Socket.IO events. Each takes one object and is acknowledged with `ok` or an `error`."""

import logging
import time
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any

import msgspec
from flask_socketio import SocketIO

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.hub.caller import Caller, Connection
from huecue.hub.entrance import Entrance, Wishes, require_way_to_new_room
from huecue.hub.gestures import Gestures
from huecue.hub.hub import Hub
from huecue.hub.throttle import Throttle
from huecue.rooms.actions import Action, HostLeaves
from huecue.rooms.options import OptionChanges
from huecue.rooms.room import Room
from huecue.rooms.tokens import digest
from huecue.web import messages, peers
from huecue.web.activity import Meter
from huecue.web.dictation import Dictation
from huecue.web.later import Later
from huecue.web.messages import bad_request
from huecue.web.saying import Saying
from huecue.web.socket_io import allow_late_acknowledgements

_log = logging.getLogger(__name__)

Result = msgspec.Struct | Refusal
Acknowledgement = dict[str, object]
Handler = Callable[[Caller, Any], msgspec.Struct | Later[Result]]


class Events:
    def __init__(self, hub: Hub, entrance: Entrance, dictation: Dictation, saying: Saying) -> None:
        self.meters: list[Meter] = []
        self._hub = hub
        self._entrance = entrance
        self._gestures = Gestures(hub)
        self._callers: dict[str, Caller] = {}
        self._events = Throttle(limits.EVENTS_PER_CONNECTION)
        self._aims = Throttle(limits.AIMS_PER_CONNECTION)
        self._handlers: dict[str, tuple[Any, Handler]] = {
            "create": (messages.Create, self.create),
            "watch": (messages.Watch, self._watch),
            "join": (messages.Join, self._join),
            "claim": (messages.Claim, self._claim),
            "withdraw_claim": (messages.WithdrawClaim, self._withdraw_claim),
            "act": (Action, self._act),
            "aim": (messages.Aim, self._aim),
            "react": (messages.React, self._react),
            "typing": (messages.Nothing, self._typing),
            "microphone": (messages.Microphone, dictation.offer),
            "listen": (messages.Listen, dictation.listen),
            "audio": (messages.Audio, dictation.audio),
            "stop_listening": (messages.Nothing, dictation.stop),
            "say": (messages.Say, saying.say),
            "probe": (messages.Nothing, lambda _caller, nothing: nothing),
        }

    @property
    def sockets(self) -> int:
        return len(self._callers)

    @property
    def callers(self) -> Mapping[str, Caller]:
        """Every open socket's caller, whether or not it is in a room."""
        return self._callers

    def add(self, event: str, shape: type[msgspec.Struct], handler: Handler) -> None:
        self._handlers[event] = shape, handler

    def listen(self, socketio: SocketIO) -> None:
        # We register on the server itself: `socketio.on` would build a Flask request per event.
        socketio.server.on("connect", self._connect)
        socketio.server.on("disconnect", self._disconnect)
        socketio.server.on("*", self._answer)
        allow_late_acknowledgements(socketio.server)

    def tick(self) -> None:
        self._events.forget_full(self._hub.clock())
        self._aims.forget_full(self._hub.clock())
        self._gestures.tick()

    def _connect(self, socket: str, environ: dict[str, Any], _auth: object = None) -> None:
        # The environ is the connection's, and outlives each socket that is opened over it.
        connection = environ.setdefault("huecue.connection", Connection(socket))
        self._callers[socket] = peers.caller(socket, connection, environ)

    def _disconnect(self, socket: str, _reason: object = None) -> None:
        self._callers.pop(socket, None)
        self._hub.broadcaster.detach(socket)

    def _answer(
        self, event: str, socket: str, *arguments: object
    ) -> Acknowledgement | Later[Acknowledgement]:
        began = time.perf_counter()
        name = event if event in self._handlers else "unknown"  # never log a sender's own text
        result: Result | Later[Result]
        try:
            result = self._handle(event, self._callers[socket], arguments)
        except Refusal as refusal:
            result = refusal
        except Exception:
            # Never log the arguments: they hold tokens and the giver's secret.
            _log.exception("The %s event failed", name)
            result = Refusal("internal", "The hub failed; its log says why.")
        if socket not in self._callers:
            # It closed while we waited for the store, and may have been let into a room since.
            self._hub.broadcaster.detach(socket)
        if isinstance(result, Later) and result.value is not None:
            result = result.value
        if isinstance(result, Later):
            return result.changed_by(partial(self._acknowledgement, name, began))
        return self._acknowledgement(name, began, result)

    def _acknowledgement(self, name: str, began: float, result: Result) -> Acknowledgement:
        error = result.code if isinstance(result, Refusal) else None
        for meter in self.meters:
            meter.answered(name, error, time.perf_counter() - began)
        if isinstance(result, Refusal):
            return failure(result)
        return {"ok": True, **msgspec.structs.asdict(result)}

    def _handle(
        self, event: str, caller: Caller, arguments: tuple[object, ...]
    ) -> msgspec.Struct | Later[Result]:
        if not self._events.take(caller.connection.id, self._hub.clock()):
            raise Refusal("too_fast", "This socket is sending too quickly.")
        if arguments and isinstance(arguments[0], Refusal):
            raise arguments[0]
        if event not in self._handlers:
            raise Refusal("unknown_event", f"The events are {', '.join(self._handlers)}.")
        if len(arguments) != 1:
            raise bad_request("An event takes exactly one object.")
        shape, handler = self._handlers[event]
        try:
            message = _decoder(shape).decode(msgspec.json.encode(arguments[0]))
        except msgspec.ValidationError as error:
            raise bad_request(str(error)) from error
        return handler(caller, message)

    def create(
        self,
        caller: Caller,
        message: messages.Create,
        prepare: Callable[[Room], Room] = lambda r: r,
    ) -> messages.Created:
        wishes = Wishes(message.options or OptionChanges(), message.language, prepare)
        room, token = self._entrance.create(caller, message.key, wishes)
        return messages.Created(room.code, token)

    def _watch(self, caller: Caller, message: messages.Watch) -> messages.Watching:
        room = self._entrance.watch(caller, message.room, message.token)
        return messages.Watching(room.code, digest(message.token or "") in room.hosts)

    def _join(self, caller: Caller, message: messages.Join) -> messages.Joined:
        if message.token is not None:
            token = message.token
            room = self._entrance.come_back(caller, message.room, token, message.language)
        elif message.name is not None:
            room, token = self._entrance.join(
                caller,
                message.room,
                message.name,
                message.key,
                only_watches=message.only_watch,
                language=message.language,
            )
        else:
            raise bad_request("Joining takes a name, or a token to come back.")
        guest = room.holder(digest(token))
        assert guest is not None
        return messages.Joined(room.code, guest.id, token, room.status(guest))

    def _claim(self, caller: Caller, message: messages.Claim) -> messages.Claimed:
        token, code = self._entrance.claim(caller, message.room, message.name, message.key)
        return messages.Claimed(token, code)

    def _withdraw_claim(self, caller: Caller, message: messages.WithdrawClaim) -> messages.Nothing:
        self._entrance.withdraw_claim(caller, message.room, message.token)
        return messages.Nothing()

    def _act(self, caller: Caller, action: Action) -> messages.Acted:
        if isinstance(action, HostLeaves):
            require_way_to_new_room(caller)
        return messages.Acted(self._hub.act(caller.socket, action))

    def _aim(self, caller: Caller, message: messages.Aim) -> messages.Nothing:
        if not self._aims.take(caller.connection.id, self._hub.clock()):
            raise Refusal("too_fast", "This socket is aiming too quickly.")
        self._gestures.aim(caller.socket, message.cell)
        return messages.Nothing()

    def _react(self, caller: Caller, message: messages.React) -> messages.Nothing:
        self._gestures.react(caller.socket, message.kind)
        return messages.Nothing()

    def _typing(self, caller: Caller, nothing: messages.Nothing) -> messages.Nothing:
        self._gestures.typing(caller.socket)
        return nothing


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    """Cached, because `msgspec.convert` would analyse the union of all actions on every call."""
    return msgspec.json.Decoder(shape)


def failure(refusal: Refusal) -> Acknowledgement:
    error = {"code": refusal.code, "params": refusal.params, "message": refusal.message}
    return {"ok": False, "error": error}
