"""Computer players at the table. They get a player's view and send a player's actions."""

import logging
from collections.abc import Callable
from random import Random

from huecue import bots
from huecue.game.circle import PlayerId
from huecue.game.refusal import Refusal
from huecue.game.round import CUEING, Phase
from huecue.rooms import actions, boards
from huecue.rooms.apply import apply
from huecue.rooms.hub import Hub
from huecue.rooms.limits import SECOND
from huecue.rooms.room import Guest, Room
from huecue.rooms.steps import waiting_for
from huecue.rooms.view import PublicView, You, private_view, public_view

_log = logging.getLogger(__name__)


class Computers:
    """Nothing is kept between moves, so they carry on after a restart like anyone else."""

    def __init__(
        self, hub: Hub, spawn: Callable[[Callable[[], None]], object], breathe: Callable[[], None]
    ) -> None:
        self._hub = hub
        self._spawn = spawn
        self._breathe = breathe
        self._thinking: set[str] = set()

    def tick(self) -> None:
        now = self._hub.clock()
        for attendance in self._hub.presence.timed_here():
            room = attendance.room
            if room.code not in self._thinking and (guest := _due(room, now)):
                self._think(room, guest)

    def _think(self, room: Room, guest: Guest) -> None:
        def move() -> None:
            hub, nobody = self._hub, frozenset[PlayerId]()
            try:
                view = public_view(room, nobody, hub.clock())
                you = private_view(room, guest.token)
                assert you is not None
                assert guest.bot is not None
                action = decide(view, you, guest.bot, hub.random, self._breathe)
                hub.change(
                    room.code,
                    lambda r: apply(r, guest.token, action, nobody, hub.random, hub.clock()),
                )
            except Refusal as refusal:
                _log.debug("A computer's move came too late: %s", refusal.code)
            finally:
                self._thinking.discard(room.code)

        self._thinking.add(room.code)
        self._spawn(move)


def decide(
    view: PublicView, you: You, level: bots.Level, random: Random, breathe: Callable[[], None]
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
        return actions.Pick(bots.choose_target(sight, card, level, random, breathe), step=view.step)
    if view.phase in CUEING:
        assert you.target is not None
        text = bots.choose_cue(sight, you.target, level, random, breathe)
        return actions.Cue(text, confirmed=True, step=view.step)
    guess = bots.choose_guess(sight, level, random, breathe)
    return actions.Guess(guess.cell, unsure=not guess.understood, step=view.step)


def _due(room: Room, now: int) -> Guest | None:
    """A computer whose move it is, once it has taken a human moment over it."""
    if room.paused or not any(guest.bot for guest in room.guests):
        return None
    moment = 2 + Random(room.step).random() * 1.5
    if room.options.turn_seconds:
        moment = min(moment, room.options.turn_seconds / 3)
    if now - room.since < moment * SECOND:
        return None
    return next((g for g in map(room.guest, waiting_for(room)) if g.bot), None)
