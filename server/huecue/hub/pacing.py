"""Which sockets of a big room need a view now, and which can wait.

In a small room every change goes to every socket. With a hundred guessers that would be 10,000
views a cue. So in a big room a change goes at once only to those whom it concerns. Views stay
whole, and a socket that is passed over catches up with its next one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from huecue.game.guessing import pawn_to_take_back
from huecue.game.players import PlayerId
from huecue.game.state import Phase
from huecue.limits import SECOND
from huecue.rooms.room import Guest, Room
from huecue.rooms.tokens import Digest
from huecue.rooms.view import private_views
from huecue.rooms.view_types import PrivateView

# For how long the captain's phone, and any other phone, may be out of date.
_CAPTAINS_WAIT = {Phase.LOBBY: SECOND, Phase.OVER: 3 * SECOND}
_CAPTAINS_WAIT_IN_PLAY = 40 * SECOND  # longer than a crowd guesses for
_GUESTS_WAIT = {Phase.LOBBY: 5 * SECOND, Phase.OVER: 30 * SECOND}
PROGRESS_EVERY = SECOND

Tokens = Mapping[str, Digest | None]  # by socket


def is_big(room: Room) -> bool:
    most = room.ways.rules.big_room
    return len(room.guests) > most and len(room.present) > most


@dataclass(slots=True)
class _Sent:
    """A socket's last view."""

    at: int
    version: int
    concerns: tuple[object, ...]  # the parts of it that must never be out of date
    out_of_date: bool = False


@dataclass(slots=True)
class Pacing:
    _sent: dict[str, _Sent] = field(default_factory=dict)
    _room: Room | None = None  # as it was after the last change
    _progress: tuple[int, int] | None = None
    _progress_at: int = 0

    def forget(self, socket: str) -> None:
        self._sent.pop(socket, None)

    def is_behind(self, socket: str) -> bool:
        return socket in self._sent and self._sent[socket].out_of_date

    def has_missed(self, socket: str, version: int) -> bool:
        return socket in self._sent and self._sent[socket].version < version

    def after_change(self, room: Room, tokens: Tokens) -> dict[str, PrivateView]:
        """The private views of the sockets that need a view now. The rest fall behind."""
        before, self._room = self._room, room
        for sent in self._sent.values():
            sent.out_of_date = True
        if before and (affected := _affected(before, room)) is not None:
            # Making a hundred private views for each of a hundred guesses would take too long.
            held = {guest.token for guest in room.guests if guest.id in affected}
            tokens = {s: t for s, t in tokens.items() if t in held or s not in self._sent}
        private = private_views(room, tokens) if tokens else {}
        return {
            socket: private[socket]
            for socket, concerns in _concerns(room, tokens, private).items()
            if socket not in self._sent or self._sent[socket].concerns != concerns
        }

    def note_sent(
        self, room: Room, tokens: Tokens, private: Mapping[str, PrivateView], now: int
    ) -> None:
        for socket, concerns in _concerns(room, tokens, private).items():
            self._sent[socket] = _Sent(now, room.version, concerns)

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

    def is_progress_due(self, step: int, waiting: int, now: int) -> bool:
        """Whether to send this count now. If so, it is taken to have been sent."""
        if (step, waiting) == self._progress or now - self._progress_at < PROGRESS_EVERY:
            return False
        self._progress, self._progress_at = (step, waiting), now
        return True


def _affected(before: Room, after: Room) -> set[PlayerId] | None:
    """Whose private views can differ, if only hidden pawns and hearts do. Otherwise, None."""
    old, new = before.round, after.round
    if before is after:
        return set()  # somebody has connected or dropped
    if not (after.game and old and new) or pawn_to_take_back(old) != pawn_to_take_back(new):
        return None
    game = replace(after.game, round=replace(new, sealed=old.sealed, hearts=old.hearts))
    as_before = replace(
        after, game=game, version=before.version, changed=before.changed, last_used=before.last_used
    )
    if as_before != before:
        return None
    placers = {pawn.player for pawn in set(old.sealed) ^ set(new.sealed)}
    # The first pawn ends the giver's chance to fix the cue.
    return {*new.givers, *placers, *set(old.hearts) ^ set(new.hearts)}


def _holders(room: Room) -> dict[Digest | None, Guest]:
    return {guest.token: guest for guest in room.guests}


def _concerns(
    room: Room, tokens: Tokens, private: Mapping[str, PrivateView]
) -> dict[str, tuple[object, ...]]:
    """What concerns everybody, then the viewer's own part, then the requests that they answer."""
    cues = room.round.cues if room.round else ()
    shared = room.step, room.paused, room.deadline, cues, room.show_skipped, room.relief
    shared_settings = room.options, room.host_left
    moderation = room.is_timer_held, room.game and room.game.strikes
    holders = _holders(room)
    return {
        socket: (
            shared,
            shared_settings,
            moderation,
            own,
            holders.get(tokens[socket]),
            room.claims if "answer_claim" in own.actions else (),
        )
        for socket, own in private.items()
    }


def _wait(room: Room, guest: Guest | None) -> int | None:
    """None means until something concerns them. A TV, or a player at a table, waits for a tick."""
    if guest is None and not room.options.no_tv:
        return 0
    if guest and room.max_players <= room.ways.rules.big_room and guest.id in room.seats:
        return 0
    if guest is None or guest.id == room.captain:  # with no TV, the host's socket is a phone's
        return _CAPTAINS_WAIT.get(room.phase, _CAPTAINS_WAIT_IN_PLAY)
    return _GUESTS_WAIT.get(room.phase)
