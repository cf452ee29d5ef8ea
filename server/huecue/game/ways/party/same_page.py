"""Same page: prompts with no right answer. A pawn scores by the nearest other pawn."""

from collections.abc import Iterator

from huecue.game.cell import distance
from huecue.game.material import Material, Question
from huecue.game.players import PlayerId, Seats
from huecue.game.state import Pawn, RoundState
from huecue.game.ways.classic import CLASSIC
from huecue.game.ways.party.act import Act


class SamePage(Act):
    has_target = False

    def supply(self, material: Material) -> Iterator[Question]:
        return material.prompts

    def reveal_seconds(self, pawns: int) -> float:
        """Everybody's colour is an answer, so there is more to look at."""
        return 7

    def points(self, round_: RoundState, pawn: Pawn) -> int:
        return max(_points_by_neighbour(round_, pawn).values(), default=0)

    def matches(self, round_: RoundState, pawn: Pawn) -> Seats:
        best = self.points(round_, pawn)
        by_neighbour = _points_by_neighbour(round_, pawn).items()
        return tuple(player for player, points in by_neighbour if points == best > 0)


def _points_by_neighbour(round_: RoundState, pawn: Pawn) -> dict[PlayerId, int]:
    return {
        other.player: CLASSIC.points_at(distance(pawn.cell, other.cell))
        for other in round_.pawns
        if other.player != pawn.player
    }
