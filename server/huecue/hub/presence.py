"""Which sockets are in which room. None of this is stored: it is rebuilt as screens reconnect."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from threading import RLock

from huecue import limits
from huecue.game.players import PlayerId
from huecue.game.refusal import Refusal
from huecue.hub.other_hubs import RemotePresence
from huecue.hub.pacing import Pacing
from huecue.rooms.connectivity import Connectivity
from huecue.rooms.moves import Aim
from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest


def holders(room: Room, tokens: Container[Digest | None]) -> frozenset[PlayerId]:
    return frozenset(guest.id for guest in room.guests if guest.token in tokens and not guest.gone)


@dataclass(slots=True)
class RoomPresence:
    """One room's sockets on this hub, and which of its guests are connected to any hub."""

    room: Room  # as it was last sent to these sockets
    remote: RemotePresence
    sockets: dict[str, Digest | None] = field(default_factory=dict)  # the token that each acts with
    # The token that let each in. It differs for a socket that watches with a seat's token.
    admitted_with: dict[str, Digest | None] = field(default_factory=dict)
    through_tunnel: set[str] = field(default_factory=set)  # the sockets that came that way
    connectivity: Connectivity = field(default_factory=Connectivity)
    aims: dict[PlayerId, Aim] = field(default_factory=dict)  # each guesser's latest
    aimed_at: dict[PlayerId, int] = field(default_factory=dict)  # and when it came
    pacing: Pacing | None = None  # only while the room is big
    changing: RLock = field(default_factory=RLock)  # held by the change that is under way

    @property
    def online(self) -> frozenset[PlayerId]:
        return self.connectivity.online

    def recount(self, now: int) -> None:
        """Call this after the sockets or the room have changed."""
        before = self.connectivity
        tokens = {*self.sockets.values(), *self.remote.tokens}
        online = holders(self.room, tokens)
        since = now if before.attended_since is None else before.attended_since
        self.connectivity = Connectivity(
            online=online,
            attended_since=None if online.isdisjoint(self.room.seats) else since,
            left_at={**before.left_at, **dict.fromkeys(before.online - online, now)},
            hosts=frozenset(host for host in self.room.hosts if host in tokens),
        )

    def restart_timers(self, now: int) -> None:
        """Start timing absences and turns from now, after a spell in which nobody could play."""
        self.connectivity = replace(self.connectivity, attended_since=None)
        self.recount(now)

    def shut_out_by(self, newer: Room) -> list[str]:
        """The sockets that must be disconnected when the room changes to this one."""
        tokens = self.admitted_with.items()
        if newer.ejections > self.room.ejections:
            return [socket for socket, token in tokens if not newer.admits(token)]
        ended = set(self.room.hosts) - set(newer.hosts)
        return [socket for socket, token in tokens if token in ended]

    @property
    def tvs(self) -> list[str]:
        """The sockets that are no guest's, and those of the phones that stand in for a TV."""
        if self.room.options.phones_are_the_tv:
            return list(self.sockets)
        return [
            socket
            for socket, token in self.sockets.items()
            if token is None or token in self.room.hosts or socket in self.through_tunnel
        ]

    @property
    def has_host(self) -> bool:
        return any(token in self.room.hosts for token in self.sockets.values())


def _require_fewer(sockets: int, most: int) -> None:
    if sockets >= most:
        raise Refusal("room_full", "This room has too many screens.", max=most)


class Presence:
    def __init__(self) -> None:
        self.rooms: dict[str, RoomPresence] = {}
        self._by_socket: dict[str, RoomPresence] = {}

    def of(self, socket: str) -> RoomPresence:
        if socket not in self._by_socket:
            raise Refusal("not_in_room", "Send create, watch or join first.")
        return self._by_socket[socket]

    def require_space(self, socket: str, code: str, token: Digest | None) -> None:
        """Each token has an allowance of its own, so that no guest can crowd out another."""
        if token is None:
            _require_fewer(len(self._others(socket, code)), limits.SOCKETS_PER_ROOM)
        else:
            _require_fewer(self._others(socket, code).count(token), limits.SOCKETS_PER_TOKEN)

    def require_space_for_newcomer(self, socket: str, code: str) -> None:
        """The limit is higher than the watchers', so that they cannot keep a new guest out."""
        _require_fewer(len(self._others(socket, code)), 2 * limits.SOCKETS_PER_ROOM)

    def _others(self, socket: str, code: str) -> list[Digest | None]:
        """The tokens that let the room's other sockets in."""
        tokens = self.rooms[code].admitted_with if code in self.rooms else {}
        return [token for other, token in tokens.items() if other != socket]

    def enter(
        self, socket: str, room: Room, token: Digest | None, remote: RemotePresence, *, acts: bool
    ) -> RoomPresence:
        here = self.rooms.setdefault(room.code, RoomPresence(room, remote))
        here.sockets[socket] = token if acts else None
        here.admitted_with[socket] = token
        self._by_socket[socket] = here
        if here.pacing:
            here.pacing.forget(socket)
        return here

    def leave(self, socket: str) -> RoomPresence | None:
        here = self._by_socket.pop(socket, None)
        if here:
            del here.sockets[socket], here.admitted_with[socket]
            here.through_tunnel.discard(socket)
            if here.pacing:
                here.pacing.forget(socket)
            if not here.sockets:
                del self.rooms[here.room.code]
        return here

    def timed_here(self) -> list[RoomPresence]:
        """The rooms whose timers and computer players this hub runs."""
        return [here for here in self.rooms.values() if not here.remote.runs_timers]

    def room_code(self, socket: str) -> str | None:
        here = self._by_socket.get(socket)
        return here.room.code if here else None
