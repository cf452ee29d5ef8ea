"""Which sockets are in which room. None of this is stored: it is rebuilt as screens reconnect."""

from collections.abc import Container
from dataclasses import dataclass, field

from huecue.game.circle import PlayerId
from huecue.game.refusal import Refusal
from huecue.rooms import limits
from huecue.rooms.other_hubs import Elsewhere
from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest


def holders(room: Room, tokens: Container[Digest | None]) -> frozenset[PlayerId]:
    # Not `room.present`, which would build a tuple on every action.
    return frozenset({g.id for g in room.guests if g.token in tokens and not g.gone})


@dataclass(slots=True)
class Attendance:
    """One room's sockets, and how long its players have been there or away."""

    room: Room  # as it was last published
    elsewhere: Elsewhere
    sockets: dict[str, Digest | None] = field(default_factory=dict)  # the token that each acts with
    # The token that let each in. It differs for a socket that watches with a seat's token.
    admitted_with: dict[str, Digest | None] = field(default_factory=dict)
    online: frozenset[PlayerId] = frozenset()
    attended_since: int | None = None  # some seated player has been connected ever since
    left_at: dict[PlayerId, int] = field(default_factory=dict)

    def recount(self, now: int) -> None:
        tokens = {*self.sockets.values(), *self.elsewhere.tokens}
        online = holders(self.room, tokens)
        for player in self.online - online:
            self.left_at[player] = now
        self.online = online
        if online.isdisjoint(self.room.seats):
            self.attended_since = None
        elif self.attended_since is None:
            self.attended_since = now

    def away_for(self, player: PlayerId, now: int) -> int:
        """Only time during which others were there to miss them counts."""
        if player in self.online or self.attended_since is None:
            return 0
        return now - max(self.left_at.get(player, 0), self.attended_since)

    def count_afresh(self, now: int) -> None:
        """The hub was asleep, so it cannot say who was there meanwhile."""
        self.attended_since = None
        self.recount(now)

    def shut_out_by(self, newer: Room) -> list[str]:
        """The sockets that must be hung up on when the room becomes this one."""
        tokens = self.admitted_with.items()
        if newer.ejections > self.room.ejections:
            return [socket for socket, token in tokens if not newer.admits(token)]
        if newer.hosts == self.room.hosts:
            return []
        ended = set(self.room.hosts) - set(newer.hosts)
        return [socket for socket, token in tokens if token in ended]

    @property
    def has_host(self) -> bool:
        return any(token in self.room.hosts for token in self.sockets.values())


def _require_fewer(sockets: int, most: int) -> None:
    if sockets >= most:
        raise Refusal("room_full", "This room has too many screens.", max=most)


class Presence:
    def __init__(self) -> None:
        self.rooms: dict[str, Attendance] = {}
        self._by_socket: dict[str, Attendance] = {}

    def of(self, socket: str) -> Attendance:
        if socket not in self._by_socket:
            raise Refusal("not_in_room", "Send create, watch or join first.")
        return self._by_socket[socket]

    def require_space(self, socket: str, code: str, token: Digest | None) -> None:
        """Each good token has places of its own, so nobody can crowd out another's holder."""
        if token is None:
            _require_fewer(len(self._others(socket, code)), limits.SOCKETS_PER_ROOM)
        else:
            _require_fewer(self._others(socket, code).count(token), limits.SOCKETS_PER_TOKEN)

    def require_space_for_newcomer(self, socket: str, code: str) -> None:
        """Watchers cannot take all of it."""
        _require_fewer(len(self._others(socket, code)), 2 * limits.SOCKETS_PER_ROOM)

    def _others(self, socket: str, code: str) -> list[Digest | None]:
        """The tokens that let the room's other sockets in."""
        tokens = self.rooms[code].admitted_with if code in self.rooms else {}
        return [token for other, token in tokens.items() if other != socket]

    def enter(
        self, socket: str, room: Room, token: Digest | None, elsewhere: Elsewhere, *, acts: bool
    ) -> Attendance:
        attendance = self.rooms.setdefault(room.code, Attendance(room, elsewhere))
        attendance.sockets[socket] = token if acts else None
        attendance.admitted_with[socket] = token
        self._by_socket[socket] = attendance
        return attendance

    def leave(self, socket: str) -> Attendance | None:
        attendance = self._by_socket.pop(socket, None)
        if attendance:
            del attendance.sockets[socket], attendance.admitted_with[socket]
            if not attendance.sockets:
                del self.rooms[attendance.room.code]
        return attendance

    def timed_here(self) -> list[Attendance]:
        """The rooms whose timers and computer players this hub runs."""
        return [a for a in self.rooms.values() if not a.elsewhere.keeps_time]

    def room_code(self, socket: str) -> str | None:
        attendance = self._by_socket.get(socket)
        return attendance.room.code if attendance else None
