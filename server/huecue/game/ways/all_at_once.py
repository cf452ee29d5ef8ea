"""Everybody guesses together, and the pawns stay hidden until all have placed."""

from msgspec.structs import replace

from huecue.game.cell import Cell
from huecue.game.players import PlayerId, Seats
from huecue.game.state import AnyRound, Pawn, RoundState
from huecue.game.ways.classic import Classic


class AllAtOnce(Classic):
    def seconds_a_round(self, players: int) -> int:
        return 60 + 2 * 20

    def guessers(self, round_: RoundState) -> Seats:
        placed = {pawn.player for pawn in round_.sealed}
        return tuple(player for player in round_.queue if player not in placed)

    def turn(self, round_: RoundState) -> PlayerId | None:
        return None

    def place(self, round_: AnyRound, pawn: Pawn) -> AnyRound:
        return replace(round_, sealed=(*round_.sealed, pawn))

    def resolve(self, round_: AnyRound) -> AnyRound:
        """Once everybody has placed, show the pawns.

        A contested cell goes to whoever would have guessed first in turn, and the others place
        again. So speed earns nothing, and the advantage moves round the table with the giver.
        """
        if not round_.sealed or self.guessers(round_):
            return round_
        winners: dict[Cell, Pawn] = {}
        for pawn in sorted(round_.sealed, key=lambda pawn: round_.queue.index(pawn.player)):
            winners.setdefault(pawn.cell, pawn)
        placed = {pawn.player for pawn in winners.values()}
        again = tuple(player for player in round_.queue if player not in placed)
        pawns = (*round_.pawns, *winners.values())
        return replace(round_, pawns=pawns, queue=again, sealed=(), clashed=again)
