"""The final: two cues for one colour, and everybody casts a net. The smaller, the more it earns."""

from collections.abc import Iterator

from huecue.game.cell import distance
from huecue.game.material import Material, Question
from huecue.game.state import Pawn, RoundState
from huecue.game.ways.party.act import Act


class Final(Act):
    questions = 1
    net_points = (12, 5, 3)
    guessing_seconds = 40
    usual_guessing_seconds = 25

    def supply(self, material: Material) -> Iterator[Question]:
        return material.finals

    def reveal_seconds(self, pawns: int) -> float:
        """The nets are cast one by one."""
        return 6 + 1.5 * pawns

    def points(self, round_: RoundState, pawn: Pawn) -> int:
        assert round_.target is not None
        assert pawn.net is not None
        return self.net_points[pawn.net] if distance(pawn.cell, round_.target) <= pawn.net else 0
