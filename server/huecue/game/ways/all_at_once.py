"""Everybody guesses together, and the pawns stay hidden until all have placed."""

from msgspec.structs import replace

from huecue.game.cell import Cell
from huecue.game.pawns import Guesses, Pawn
from huecue.game.players import Seats
from huecue.game.ways.classic import Classic


class AllAtOnce(Classic):
    hides_guesses = True

    def seconds_a_round(self, players: int) -> int:
        return 60 + 2 * 20

    def guessers(self, guesses: Guesses) -> Seats:
        placed = {pawn.player for pawn in guesses.sealed}
        return tuple(player for player in guesses.queue if player not in placed)

    def place(self, guesses: Guesses, pawn: Pawn) -> Guesses:
        return replace(guesses, sealed=(*guesses.sealed, pawn))

    def resolve(self, guesses: Guesses) -> Guesses:
        """Once everybody has placed, show the pawns.

        A contested cell goes to whoever would have guessed first in turn, and the others place
        again. So speed earns nothing, and the advantage moves round the table with the giver.
        """
        if not guesses.sealed or self.guessers(guesses):
            return guesses
        winners: dict[Cell, Pawn] = {}
        for pawn in sorted(guesses.sealed, key=lambda pawn: guesses.queue.index(pawn.player)):
            winners.setdefault(pawn.cell, pawn)
        placed = {pawn.player for pawn in winners.values()}
        again = tuple(player for player in guesses.queue if player not in placed)
        pawns = (*guesses.pawns, *winners.values())
        return Guesses(pawns=pawns, queue=again, sealed=(), clashed=again)
