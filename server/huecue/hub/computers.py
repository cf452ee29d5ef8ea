"""Computer players at the table. They get a player's view and send a player's actions."""

import logging
from collections.abc import Callable
from functools import partial
from random import Random

from huecue import bots
from huecue.game.players import PlayerId
from huecue.game.refusal import Refusal
from huecue.game.round import CUEING, Phase
from huecue.hub.hub import Hub
from huecue.limits import SECOND
from huecue.rooms import actions, boards
from huecue.rooms.apply import apply
from huecue.rooms.room import Guest, Room
from huecue.rooms.steps import waiting_for
from huecue.rooms.view import PublicView, You, public_view, you_view

_log = logging.getLogger(__name__)


class Computers:
    """Nothing is kept between moves, so they carry on after a restart like anyone else."""

    def __init__(
        self, hub: Hub, spawn: Callable[[Callable[[], None]], object], give_way: Callable[[], None]
    ) -> None:
        self._hub = hub
        self._spawn = spawn
        self._give_way = give_way
        self._busy = False

    def tick(self) -> None:
        """One task makes the due moves in turn, so that sockets are served between them."""
        if self._busy:
            return
        now, rooms = self._hub.clock(), [here.room for here in self._hub.presence.timed_here()]
        if due := [(room, guest) for room in rooms if (guest := _due(room, now))]:
            self._busy = True
            self._spawn(partial(self._make_moves, due))

    def _make_moves(self, due: list[tuple[Room, Guest]]) -> None:
        for room, guest in due:
            try:
                self._move(room, guest)
            except Refusal as refusal:
                _log.debug("A computer's move came too late: %s", refusal.code)
            except Exception:
                _log.exception("A computer's move failed")
        self._busy = False

    def _move(self, room: Room, guest: Guest) -> None:
        hub, nobody = self._hub, frozenset[PlayerId]()
        view, you = public_view(room, nobody, hub.clock()), you_view(room, guest.token)
        assert you is not None
        assert guest.bot is not None
        move = decide(view, you, guest.bot, hub.random, self._give_way)
        hub.change(
            room.code, lambda r: apply(r, guest.token, move, nobody, hub.random, hub.clock())
        )


def decide(
    view: PublicView, you: You, level: bots.Level, random: Random, give_way: Callable[[], None]
) -> actions.Move:
    sight = bots.Sight(
        board=view.board,
        colours=boards.board(view.board).cells,
        language=view.options.language,
        cues=tuple(cue.text for cue in view.cues),
        pawns=tuple(pawn.cell for pawn in view.pawns),
        own_pawns=tuple(pawn.cell for pawn in view.pawns if pawn.player == you.id),
        earlier_cues=view.used_cues,
        max_words=view.max_words,
    )
    if view.phase is Phase.PICK:
        card = you.card or random.sample(sorted(sight.colours), 4)  # free choice has no card
        return actions.Pick(
            bots.choose_target(sight, card, level, random, give_way), step=view.step
        )
    if view.phase in CUEING:
        assert you.target is not None
        text = bots.choose_cue(sight, you.target, level, random, give_way)
        return actions.Cue(text, confirmed=True, step=view.step)
    guess = bots.choose_guess(sight, level, random, give_way)
    return actions.Guess(guess.cell, unsure=not guess.understood, step=view.step)


def _due(room: Room, now: int) -> Guest | None:
    """A computer whose move it is, once it has waited as long as a person might."""
    if room.paused or not any(guest.bot for guest in room.guests):
        return None
    delay = 2 + Random(room.step).random() * 1.5
    if room.options.turn_seconds:
        delay = min(delay, room.options.turn_seconds / 3)
    if now - room.since < delay * SECOND:
        return None
    return next((g for g in map(room.guest, waiting_for(room)) if g.bot), None)
