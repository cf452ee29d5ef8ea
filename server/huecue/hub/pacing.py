"""Which sockets of a big room need a view now, and which can wait.

In a small room every change goes to every socket. With a hundred guessers that would be 10,000
views a cue. So in a big room a change goes at once only to those whom it concerns. Views stay
whole, and a socket that is passed over catches up with its next one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from huecue.game.round import Phase
from huecue.limits import SECOND
from huecue.rooms.room import PAWNS, Guest, Room
from huecue.rooms.tokens import Digest
from huecue.rooms.view import PrivateView

# A room is big when it has more guests than this. Only in a crowd does every guest make moves.
BIG_CROWD = 12
BIG_AUDIENCE = 50

# For how long the captain's phone, and any other phone, may be out of date.
_CAPTAINS_WAIT = {Phase.LOBBY: SECOND, Phase.OVER: 3 * SECOND}
_CAPTAINS_WAIT_IN_PLAY = 40 * SECOND  # longer than a crowd guesses for
_GUESTS_WAIT = {Phase.LOBBY: 5 * SECOND, Phase.OVER: 30 * SECOND}

Tokens = Mapping[str, Digest | None]  # by socket


def is_big(room: Room) -> bool:
    if len(room.guests) <= BIG_CROWD:
        return False
    return len(room.present) > (BIG_CROWD if room.max_players > PAWNS else BIG_AUDIENCE)


@dataclass(slots=True)
class _Sent:
    """A socket's last view."""

    at: int
    concerns: tuple[object, ...]  # the parts of it that must never be out of date
    out_of_date: bool = False


@dataclass(slots=True)
class Pacing:
    _sent: dict[str, _Sent] = field(default_factory=dict)
    _waiting: tuple[int, int] | None = None

    def forget(self, socket: str) -> None:
        self._sent.pop(socket, None)

    def is_behind(self, socket: str) -> bool:
        return socket in self._sent and self._sent[socket].out_of_date

    def concerned(
        self, room: Room, tokens: Tokens, private: Mapping[str, PrivateView]
    ) -> list[str]:
        """Call this after a change. It returns who needs a view now; the rest fall behind."""
        now_due = []
        for socket, concerns in _concerns(room, tokens, private).items():
            sent = self._sent.get(socket)
            if sent is None or sent.concerns != concerns:
                now_due.append(socket)
            else:
                sent.out_of_date = True
        return now_due

    def note_sent(
        self, room: Room, tokens: Tokens, private: Mapping[str, PrivateView], now: int
    ) -> None:
        for socket, concerns in _concerns(room, tokens, private).items():
            self._sent[socket] = _Sent(now, concerns)

    def overdue(self, room: Room, tokens: Tokens, now: int) -> list[str]:
        """The sockets that have been behind for as long as they may be."""
        holders = _holders(room)
        due = []
        for socket, sent in self._sent.items():
            if sent.out_of_date:
                wait = _wait(room, holders.get(tokens[socket]))
                if wait is not None and now - sent.at >= wait:
                    due.append(socket)
        return due

    def is_new_progress(self, step: int, waiting: int) -> bool:
        """Whether this count has yet to be sent. From now on it is taken to have been."""
        told, self._waiting = self._waiting, (step, waiting)
        return told != self._waiting


def _holders(room: Room) -> dict[Digest | None, Guest]:
    return {guest.token: guest for guest in room.guests}


def _concerns(
    room: Room, tokens: Tokens, private: Mapping[str, PrivateView]
) -> dict[str, tuple[object, ...]]:
    """What concerns everybody, then the viewer's own part, then the requests that they answer."""
    cues = room.round.cues if room.round else ()
    shared = room.step, room.paused, room.deadline, cues, room.show_skipped
    shared_settings = room.options, room.host_left
    holders = _holders(room)
    return {
        socket: (
            shared,
            shared_settings,
            own,
            holders.get(tokens[socket]),
            room.claims if "answer_claim" in own.actions else (),
        )
        for socket, own in private.items()
    }


def _wait(room: Room, guest: Guest | None) -> int | None:
    """None means until something concerns them. A TV, or a player at a table, waits for a tick."""
    if guest is None or (room.max_players <= PAWNS and guest.id in room.seats):
        return 0
    if guest.id == room.captain:
        return _CAPTAINS_WAIT.get(room.phase, _CAPTAINS_WAIT_IN_PLAY)
    return _GUESTS_WAIT.get(room.phase)
