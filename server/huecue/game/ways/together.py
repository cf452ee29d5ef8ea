"""Together: the guessers agree on one pawn for each cue, and the whole table has one score."""

from collections.abc import Iterable
from math import ceil

from huecue.game.cell import Cell
from huecue.game.pawns import Pawn
from huecue.game.players import PlayerId, Seats
from huecue.game.ways.classic import Classic

FEWEST_ROUNDS = 6


class Together(Classic):
    min_players = 2
    unused_options = ("all_at_once",)
    shares_pawns = True
    one_score = True

    def laps(self, players: int) -> int:
        """The fewest whole laps that make six rounds or more."""
        return ceil(FEWEST_ROUNDS / max(players, self.min_players))

    def seconds_a_round(self, players: int) -> int:
        return 60 + 2 * 20

    def guessing_order(self, clockwise: Seats, cue_number: int) -> Seats:
        """The seat after the giver places the first pawn, and the seat before them the second."""
        return clockwise[:1] if cue_number == 1 else clockwise[-1:]

    def multiplier(self, cues_given: int) -> int:
        """Without a second cue, the first pawn counts double."""
        return 2 if cues_given == 1 else 1

    def giver_rate(self, players: int) -> int:
        """The giver earns nothing apart from the table."""
        return 0

    def gains(
        self, giver: PlayerId, target: Cell, pawns: Iterable[Pawn], giver_rate: int = 0
    ) -> dict[PlayerId, int]:
        """The table's points, entered for the giver and for those who placed its pawns."""
        pawns = tuple(pawns)
        points = sum(self.points(pawn=pawn.cell, target=target) for pawn in pawns)
        return dict.fromkeys((giver, *(pawn.player for pawn in pawns)), points)
