"""What pawns are worth once the frame is on the target."""

from collections.abc import Iterable

from msgspec import Struct

from huecue.game.cell import Cell, steps
from huecue.game.circle import PlayerId


class Pawn(Struct, frozen=True):
    player: PlayerId
    cell: Cell
    cue: int  # 1 or 2: the cue that it answers
    unsure: bool = False  # its owner says that the cue meant nothing to them


def points(*, pawn: Cell, target: Cell) -> int:
    """3 on the target, 2 elsewhere in the frame, 1 touching the frame from outside."""
    return max(0, 3 - steps(pawn, target))


def giver_points(*, pawn: Cell, target: Cell) -> int:
    """1 for a pawn inside the 3×3 frame."""
    return int(steps(pawn, target) <= 1)


def gains(
    giver: PlayerId, target: Cell, pawns: Iterable[Pawn], giver_rate: int = 1
) -> dict[PlayerId, int]:
    """What a round earns the giver and everyone who has a pawn down."""
    earned = {giver: 0}
    for pawn in pawns:
        earned[pawn.player] = earned.get(pawn.player, 0) + points(pawn=pawn.cell, target=target)
        earned[giver] += giver_rate * giver_points(pawn=pawn.cell, target=target)
    return earned
