"""Computer players at the table. They get a player's view and send a player's actions."""

import logging
from collections.abc import Callable
from functools import partial
from random import Random

from huecue import bots
from huecue.game.cell import Cell, distance
from huecue.game.players import Seats
from huecue.game.refusal import Refusal
from huecue.game.state import CUEING, Phase
from huecue.hub.hub import Hub
from huecue.hub.presence import RoomPresence
from huecue.limits import SECOND
from huecue.rooms import actions, boards
from huecue.rooms.apply import apply
from huecue.rooms.connectivity import Connectivity
from huecue.rooms.moves import lined_up, round_of
from huecue.rooms.room import Guest, Room
from huecue.rooms.steps import waiting_for
from huecue.rooms.view import PublicView, You, public_view, you_view

MOST_PAWNS_SEEN = 20  # a sample tells as much as a crowd's two hundred, and is quicker to weigh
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
                if move := _tables_choice(here) or self._own_choice(room, guest):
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
        you = you_view(room, guest)
        cue_languages = tuple(cue.language for cue in round_of(room).cues)
        return decide(
            view, you, guest.bot, self._hub.chance(room), self._breathe, memories, cue_languages
        )

    def _move(self, room: Room, guest: Guest, move: actions.Move) -> None:
        hub, nobody = self._hub, Connectivity()
        hub.change(
            room.code, lambda r: apply(r, guest.token, move, nobody, hub.chance(r), hub.clock())
        )


def decide(
    view: PublicView,
    you: You,
    level: bots.Level,
    random: Random,
    breathe: bots.Breathe,
    memories: tuple[bots.Memory, ...] = (),
    cue_languages: tuple[str | None, ...] = (),
) -> actions.Move:
    seen = view.pawns
    if len(seen) > MOST_PAWNS_SEEN:
        seen = random.sample(seen, MOST_PAWNS_SEEN)
    sight = bots.Sight(
        board=view.board,
        colours=boards.board(view.board).cells,
        language=view.options.language,
        cues=tuple(cue.text for cue in view.cues),
        pawns=tuple(pawn.cell for pawn in seen),
        own_pawns=tuple(pawn.cell for pawn in view.pawns if pawn.player == you.id),
        earlier_cues=view.used_cues,
        max_words=view.max_words,
        blocked=tuple(you.blocked),
        cue_languages=cue_languages,
        memories=memories,
    )
    if view.phase is Phase.PICK:
        card = you.card or random.sample(sorted(sight.colours), 4)  # free choice has no card
        return actions.Pick(bots.choose_target(sight, card, level, random, breathe), step=view.step)
    if view.phase in CUEING:
        assert you.target is not None
        if _doubling_beats_a_second_cue(view, you.target):
            return actions.SkipCue(step=view.step)
        text = bots.choose_cue(sight, you.target, level, random, breathe)
        return actions.Cue(text, confirmed=True, step=view.step)
    guess = bots.choose_guess(sight, level, random, breathe)
    return actions.Guess(guess.cell, unsure=not guess.understood, step=view.step)


def _doubling_beats_a_second_cue(view: PublicView, target: Cell) -> bool:
    """A first pawn in the frame is worth doubling: a second pawn seldom scores more than it did."""
    rules = view.options.rules
    in_frame = any(distance(pawn.cell, target) <= rules.frame_radius for pawn in view.pawns)
    return in_frame and rules.multiplier(cues_given=1) > 1


def _advisers(room: Room) -> Seats:
    return room.round.rules.advisers(room.round, room.seats) if room.round else ()


def _tables_choice(here: RoomPresence) -> actions.Guess | None:
    """Of the free cells that people point at, the one that is nearest to all the others."""
    room = here.room
    if not _advisers(room):
        return None
    taken = {pawn.cell for pawn in round_of(room).pawns}
    cells = [cell for cell, _ in lined_up(room, here.aims.values()).values() if cell not in taken]
    if not cells:
        return None
    central = min(cells, key=lambda cell: sum(distance(cell, other) for other in cells))
    return actions.Guess(central, step=room.step)


def _due(here: RoomPresence, now: int) -> list[Guest]:
    """The computers whose move it is, once they have waited as long as a person might."""
    room = here.room
    if room.paused or not any(guest.bot for guest in room.guests):
        return []
    delay = (2 + Random(room.step).random() * 1.5) * SECOND
    if here.online.intersection(_advisers(room), room.people):
        settled = here.aimed_at + CURSORS_SETTLE - room.since
        delay = min(settled, LONGEST_DISCUSSION) if here.aimed_at >= room.since else TIME_TO_POINT
    if room.options.turn_seconds:
        delay = min(delay, room.options.turn_seconds * SECOND / 3)
    if now - room.since < delay:
        return []
    waiting = set(waiting_for(room))
    return [guest for guest in room.guests if guest.bot and guest.id in waiting]
