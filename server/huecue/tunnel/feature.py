"""Inviting over the internet: the one room that the tunnel leads to, and what its screens are told.

None of this is stored, so a hub always starts with no tunnel.
"""

import logging
from dataclasses import dataclass
from typing import ClassVar

from flask import Flask
from msgspec import Struct

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.hub.caller import Caller
from huecue.hub.pushes import Goodbye, Push
from huecue.rooms import hosts
from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest
from huecue.tunnel import cloudflared
from huecue.tunnel.cloudflared import Problem
from huecue.tunnel.gate import refuse_closed_routes, tunnel_gate
from huecue.tunnel.tunnel import State, Tunnel
from huecue.web.events import event
from huecue.web.invitations import Invitation, invitation
from huecue.web.peers import Reach
from huecue.web.publisher import StatusFeed
from huecue.web.service import Feature, Service

MOST_CONNECTIONS = 300  # Cloudflare's 200 requests at once, and 100 that cloudflared keeps idle

_log = logging.getLogger(__name__)


class Share(Struct):
    on: bool


class Internet(Push):
    """The state of a room's tunnel. It is no route, which would let anyone hunt for the room."""

    event: ClassVar = "internet"
    state: State
    invitation: Invitation | None  # while it is on
    problem: Problem | None  # once it has failed


_OFF = Internet("off", None, None)


@dataclass(slots=True)
class _Shared:
    room: str
    tunnel: Tunnel
    opener: Digest  # the token of the host's screen that opened it
    last_attended: int
    closes: int | None = None  # once its guests have been told goodbye


class InternetSharing(Feature):
    def __init__(self, service: Service) -> None:
        super().__init__(service)
        self._hub, self._publisher = service.hub, service.publisher
        self._status = StatusFeed(service.publisher, service.hub.presence, _OFF)
        self._gate_port: int | None = None
        self._shared: _Shared | None = None

    def add_routes(self, app: Flask) -> None:
        app.before_request(refuse_closed_routes)
        self._gate = tunnel_gate(app, self._room_and_address)

    def amend_reach(self, reach: Reach) -> None:
        if reach.at_laptop and not cloudflared.find_program():
            reach.install_on = cloudflared.this_system()

    @event("share")
    def share(self, caller: Caller, message: Share) -> None:
        """Asking for what is already so changes nothing, so a second tap does no harm."""
        here = self._service.require_host_at_laptop(caller)
        room, shared = here.room, self._shared
        is_live = shared and shared.closes is None and shared.tunnel.state != "failed"
        if not message.on:
            if shared and shared.room == room.code:
                self._say_goodbye(shared)
        elif shared and is_live:
            if shared.room != room.code:
                raise Refusal("tunnel_busy", "Another room has the tunnel.", room=shared.room)
        elif program := cloudflared.find_program():
            opener = here.sockets[caller.socket]
            assert opener is not None
            self._hub.change(room.code, lambda r: hosts.come_back(r, opener))
            self._close()
            tunnel = Tunnel(program, self._open_gate())
            self._shared = _Shared(room.code, tunnel, opener, self._hub.clock())
            _log.info("The host is opening a room to the internet.")
        else:
            raise Refusal("tunnel_missing", "The cloudflared program is not installed.")
        self._status.update(self._status_in)

    def tick(self) -> None:
        if (shared := self._shared) is None:
            return
        if shared.closes is None and self._is_abandoned(shared):
            self._say_goodbye(shared)
        if shared.closes is not None and self._hub.clock() >= shared.closes:
            self._close()
        self._status.update(self._status_in)

    def _is_abandoned(self, shared: _Shared) -> bool:
        """Whether the host has gone on to a new room, or every screen has long been gone.

        The tunnel does not follow the host, who agreed to open that room and no other.
        """
        now, here = self._hub.clock(), self._hub.presence.rooms.get(shared.room)
        if here:
            shared.last_attended = now
        elif now - shared.last_attended > limits.PARTY_IDLE:
            return True
        room = here.room if here else self._hub.store.load(shared.room)
        return room is None or room.host_left or shared.opener in room.departed_hosts

    def _say_goodbye(self, shared: _Shared) -> None:
        shared.closes = shared.closes or self._hub.clock() + limits.GOODBYE
        self._publisher.send(self._sockets_through_tunnel(), Goodbye("unshared"))

    def _close(self) -> None:
        shared, self._shared = self._shared, None
        if shared:
            shared.tunnel.close()
            self._publisher.disconnect(self._sockets_through_tunnel())
            _log.info("The tunnel is closed.")

    def _sockets_through_tunnel(self) -> list[str]:
        return [each.socket for each in self._service.events.callers.values() if each.shared_room]

    def _open_gate(self) -> int:
        """The listener is opened for the first tunnel, and refuses everything between tunnels."""
        if self._gate_port is None:
            from huecue import runtime  # importing it patches the process, which only a hub may do

            listener = runtime.listen("127.0.0.1", 0)
            runtime.serve_in_background(listener, self._gate, MOST_CONNECTIONS)
            self._gate_port = int(listener.getsockname()[1])
        return self._gate_port

    def _room_and_address(self) -> tuple[str, str] | None:
        shared = self._shared
        if shared and shared.tunnel.address and shared.tunnel.state != "failed":
            return shared.room, shared.tunnel.address
        return None

    def _status_in(self, room: Room) -> Internet:
        shared = self._shared
        if not shared or shared.room != room.code or shared.closes is not None:
            return _OFF
        tunnel = shared.tunnel
        address = tunnel.address if tunnel.state == "on" else None
        way_in = invitation(address, "", shared.room) if address else None
        return Internet(tunnel.state, way_in, tunnel.problem)
