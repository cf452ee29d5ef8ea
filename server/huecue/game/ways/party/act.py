"""What every kind of act has, and what it does unless it says otherwise."""

from collections.abc import Iterator
from itertools import islice

from huecue.game.cell import distance
from huecue.game.material import Material, Question
from huecue.game.players import Seats
from huecue.game.state import Pawn, RoundState
from huecue.game.ways.classic import CLASSIC


class Act:
    questions = 4  # how many it takes from its supply
    words = 0  # with any, everybody first writes a cue of this many, and each cue is a round
    has_target = True  # each of its questions brings one
    flashes = False  # the target is shown for a moment before the guessing
    net_points: tuple[int, ...] = ()  # what a net earns, by its reach; with none, pawns have no net
    guessing_seconds = 20

    # For the estimates: how long the slowest at a table usually takes.
    usual_writing_seconds = 0
    usual_guessing_seconds = 13

    def supply(self, material: Material) -> Iterator[Question]:
        raise NotImplementedError

    def draw(self, material: Material) -> tuple[Question, ...] | None:
        """None if the supply has run out."""
        drawn = tuple(islice(self.supply(material), self.questions))
        return drawn if len(drawn) == self.questions else None

    def rounds(self, players: int) -> int:
        return players if self.words else self.questions

    def reveal_seconds(self, pawns: int) -> float:
        return 5

    def points(self, round_: RoundState, pawn: Pawn) -> int:
        assert round_.target is not None
        return CLASSIC.points_at(distance(pawn.cell, round_.target))

    def matches(self, round_: RoundState, pawn: Pawn) -> Seats:
        """The other players to whom this pawn owes its points."""
        return ()
