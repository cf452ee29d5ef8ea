"""Computer players at the table. They get a player's view and send a player's actions."""

import logging
from collections.abc import Callable
from functools import partial
from random import Random

from huecue import bots
from huecue.game.cell import distance
from huecue.game.players import Seats
from huecue.game.refusal import Refusal
from huecue.game.state import CUEING, GUESSING
from huecue.game.ways.party import is_from_memory
from huecue.hub.computer_moves import Computer, decide
from huecue.hub.hub import Hub
from huecue.hub.presence import RoomPresence
from huecue.limits import SECOND
from huecue.rooms import actions
from huecue.rooms.apply import apply
from huecue.rooms.connectivity import Connectivity
from huecue.rooms.moves import lined_up, round_played_by
from huecue.rooms.room import Guest, Room
from huecue.rooms.steps import opens_at, waiting_for
from huecue.rooms.view import public_view, you_view

# The least and the most seconds that a move takes. While all move at once in an act, a computer
# takes nearly as long as a quick person, until no person is still thinking.
ANY_MOVE, WRITING_IN_AN_ACT, PLACING_IN_AN_ACT = (2, 3.5), (8, 18), (3, 7)
# When a computer places the table's pawn, the people at the table get time to point at a cell.
TIME_TO_POINT = 12 * SECOND
CURSORS_SETTLE = 4 * SECOND
LONGEST_DISCUSSION = 40 * SECOND

_log = logging.getLogger(__name__)


class Computers:
    """Nothing is kept between moves, so they carry on after a restart like anyone else."""

    def __init__(
        self,
        hub: Hub,
        spawn: Callable[[Callable[[], None]], object],
        breathe: bots.Breathe,
    ) -> None:
        self._hub = hub
        self._spawn = spawn
        self._breathe = breathe
        self._busy = False

    def tick(self) -> None:
        """One task makes the due moves in turn, so that sockets are served between them."""
        if self._busy:
            return
        now, rooms = self._hub.clock(), self._hub.presence.timed_here()
        if due := [(here, here.room, guest) for here in rooms for guest in _due(here, now)]:
            self._busy = True
            self._spawn(partial(self._make_moves, due))

    def _make_moves(self, due: list[tuple[RoomPresence, Room, Guest]]) -> None:
        for here, room, guest in due:
            try:
                if move := _tables_choice(here, guest) or self._own_choice(room, guest):
                    self._move(room, guest, move)
            except Refusal as refusal:
                _log.debug("A computer's move came too late: %s", refusal.code)
            except Exception:
                _log.exception("A computer's move failed")
        self._busy = False

    def _own_choice(self, room: Room, guest: Guest) -> actions.Move | None:
        """None while its memories are being read. The other rooms' computers do not wait."""
        assert guest.bot is not None
        if (memories := self._hub.history.memories(room)) is None:
            return None
        view = public_view(room, frozenset(), self._hub.clock())
        round_ = round_played_by(room, guest.id)
        computer = Computer(
            level=guest.bot,
            random=self._hub.chance(room),
            breathe=self._breathe,
            memories=memories,
            cue_languages=tuple(cue.language for cue in round_.cues),
            flashed=round_.target if is_from_memory(round_) else None,
        )
        return decide(view, you_view(room, guest), computer)

    def _move(self, room: Room, guest: Guest, move: actions.Move) -> None:
        hub, nobody = self._hub, Connectivity()
        hub.change(
            room.code, lambda r: apply(r, guest.token, move, nobody, hub.chance(r), hub.clock())
        )


def _advisers(room: Room, guest: Guest) -> Seats:
    if room.phase not in GUESSING:
        return ()
    round_ = round_played_by(room, guest.id)
    return round_.rules.advisers(round_, room.seats)


def _tables_choice(here: RoomPresence, guest: Guest) -> actions.Guess | None:
    """Of the free cells that people point at, the one that is nearest to all the others."""
    room = here.room
    if not (advisers := _advisers(room, guest)):
        return None
    taken = {pawn.cell for pawn in round_played_by(room, guest.id).pawns}
    aims = (aim for aim in here.aims.values() if aim.player in advisers)
    cells = [cell for cell, _ in lined_up(room, aims).values() if cell not in taken]
    if not cells:
        return None
    central = min(cells, key=lambda cell: sum(distance(cell, other) for other in cells))
    return actions.Guess(central, step=room.step)


def _due(here: RoomPresence, now: int) -> list[Guest]:
    """The computers whose move it is, once they have waited as long as a person might."""
    room = here.room
    if room.paused or not any(guest.bot for guest in room.guests):
        return []
    waiting = waiting_for(room)
    computers = (guest for guest in room.guests if guest.bot and guest.id in waiting)
    return [guest for guest in computers if now - opens_at(room) >= _delay(here, guest, waiting)]


def _delay(here: RoomPresence, guest: Guest, waiting: Seats) -> float:
    room = here.room
    if room.ways.rules.has_acts:
        usual = WRITING_IN_AN_ACT if room.phase in CUEING else PLACING_IN_AN_ACT
        pace = usual if here.online.intersection(waiting, room.people) else ANY_MOVE
        return Random(f"{room.step} {guest.id}").uniform(*pace) * SECOND
    delay = Random(room.step).uniform(*ANY_MOVE) * SECOND
    advisers = _advisers(room, guest)
    if here.online.intersection(advisers, room.people):
        aimed_at = max(here.aimed_at.get(player, 0) for player in advisers)
        settled = aimed_at + CURSORS_SETTLE - room.since
        delay = min(settled, LONGEST_DISCUSSION) if aimed_at >= room.since else TIME_TO_POINT
    if room.options.turn_seconds and "turn_seconds" not in room.options.rules.unused_options:
        delay = min(delay, room.options.turn_seconds * SECOND / 3)
    return delay
