"""The cells that guessers have lined up and not yet confirmed. They are never stored."""

from collections.abc import Iterable
from dataclasses import dataclass

from huecue.game.cell import Cell
from huecue.game.players import PlayerId
from huecue.rooms.room import Room


@dataclass(frozen=True, slots=True)
class Aim:
    """The cell that a guesser is considering."""

    step: int
    player: PlayerId
    cell: Cell


def lined_up(room: Room, aims: Iterable[Aim]) -> dict[PlayerId, Cell]:
    """The aims that answer the present cue. One made before a failed objection still does."""
    first_step = room.first_steps.phase if room.first_steps else room.step
    return {aim.player: aim.cell for aim in aims if aim.step >= first_step}
