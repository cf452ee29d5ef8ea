"""Inviting over the internet: the one room that the tunnel leads to, and what its screens are told.

None of this is stored, so a hub always starts with no tunnel.
"""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from wsgiref.types import WSGIApplication

from msgspec import Struct

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.hub.caller import Caller
from huecue.hub.hub import Hub
from huecue.laptop import cloudflared
from huecue.laptop.cloudflared import Problem
from huecue.laptop.tunnel import State, Tunnel
from huecue.rooms import hosts
from huecue.rooms.tokens import Digest
from huecue.web.addresses import Site
from huecue.web.invitations import Invitation, invitation
from huecue.web.laptop import Server, room_hosted_at_laptop
from huecue.web.messages import Nothing
from huecue.web.publisher import SocketPublisher
from huecue.web.quitting import Goodbye
from huecue.web.tunnel_gate import tunnel_gate

_log = logging.getLogger(__name__)


class Share(Struct):
    on: bool


class Internet(Struct):
    """The state of a room's tunnel. It is no route, which would let anyone hunt for the room."""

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


class Sharing:
    def __init__(
        self,
        hub: Hub,
        site: Site,
        publisher: SocketPublisher,
        callers: Mapping[str, Caller],
        server: Server,
        app: WSGIApplication,
    ) -> None:
        self._hub = hub
        self._site = site
        self._publisher = publisher
        self._callers = callers
        self._server = server
        self._gate = tunnel_gate(app, self._room_and_address)
        self._gate_port: int | None = None
        self._shared: _Shared | None = None
        self._told: dict[str, Internet] = {}

    def share(self, caller: Caller, message: Share) -> Nothing:
        """Asking for what is already so changes nothing, so a second tap does no harm."""
        room = room_hosted_at_laptop(caller, self._hub, self._site)
        shared = self._shared
        is_live = shared and shared.closes is None and shared.tunnel.state != "failed"
        if not message.on:
            if shared and shared.room == room.code:
                self._say_goodbye(shared)
        elif shared and is_live:
            if shared.room != room.code:
                raise Refusal("tunnel_busy", "Another room has the tunnel.", room=shared.room)
        elif program := cloudflared.find_program():
            opener = self._hub.presence.of(caller.socket).sockets[caller.socket]
            assert opener is not None
            self._hub.change(room.code, lambda r: hosts.come_back(r, opener))
            self._close()
            tunnel = Tunnel(program, self._open_gate())
            self._shared = _Shared(room.code, tunnel, opener, self._hub.clock())
            _log.info("The host is opening a room to the internet.")
        else:
            raise Refusal("tunnel_missing", "The cloudflared program is not installed.")
        self._tell_screens()
        return Nothing()

    def tick(self) -> None:
        if (shared := self._shared) is None:
            return
        if shared.closes is None and self._is_abandoned(shared):
            self._say_goodbye(shared)
        if shared.closes is not None and self._hub.clock() >= shared.closes:
            self._close()
        self._tell_screens()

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
        for socket in self._sockets_through_tunnel():
            self._publisher.send("goodbye", Goodbye("unshared"), socket)

    def _close(self) -> None:
        shared, self._shared = self._shared, None
        if shared:
            shared.tunnel.close()
            self._publisher.disconnect(self._sockets_through_tunnel())
            _log.info("The tunnel is closed.")

    def _sockets_through_tunnel(self) -> list[str]:
        return [socket for socket, caller in self._callers.items() if caller.shared_room]

    def _open_gate(self) -> int:
        """The listener is opened for the first tunnel, and refuses everything between tunnels."""
        if self._gate_port is None:
            listener = self._server.listen("127.0.0.1", 0)
            self._server.serve_in_background(listener, self._gate, limits.TUNNEL_CONNECTIONS)
            self._gate_port = int(listener.getsockname()[1])
        return self._gate_port

    def _room_and_address(self) -> tuple[str, str] | None:
        shared = self._shared
        if shared and shared.tunnel.address and shared.tunnel.state != "failed":
            return shared.room, shared.tunnel.address
        return None

    def _tell_screens(self) -> None:
        """Send each socket what has changed for it. One that has left the room is told "off"."""
        shared, told = self._shared, self._told
        here = shared and shared.closes is None and self._hub.presence.rooms.get(shared.room)
        self._told = due = dict.fromkeys(here.sockets, _internet(shared)) if shared and here else {}
        for socket in told.keys() | due.keys():
            if (internet := due.get(socket, _OFF)) != told.get(socket, _OFF):
                self._publisher.send("internet", internet, socket)


def _internet(shared: _Shared) -> Internet:
    tunnel = shared.tunnel
    address = tunnel.address if tunnel.state == "on" else None
    way_in = invitation(address, "", shared.room) if address else None
    return Internet(tunnel.state, way_in, tunnel.problem)
