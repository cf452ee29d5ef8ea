"""Crowd: up to a hundred players, who all guess at once against a timer."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

from huecue.game.cell import Cell
from huecue.game.pawns import Guesses, Pawn
from huecue.game.players import PlayerId
from huecue.game.ways.all_at_once import AllAtOnce
from huecue.game.ways.classic import GiverOrder, JoinsAt

MOST_ROUNDS = 8


class Crowd(AllAtOnce):
    min_players = 4
    max_players = 100
    unused_options = ("all_at_once", "turns", "audience")
    giver_order: GiverOrder = "lot"
    draws_givers = True
    seats_between_cues = True

    # No one person may keep a hundred others waiting.
    waits_for_everybody = False
    guessing_seconds = 30
    counts_lined_up = True
    objection_seconds = 20
    limits_objections = True
    allows_take_back = False

    def joins_at(self, *, before_second_cue: bool, last_round: bool) -> JoinsAt:
        return "cue" if before_second_cue or not last_round else "game"

    def laps(self, players: int) -> int:
        return 1

    def rounds(self, players: int, laps: int | None = None) -> int:
        """Eight rounds, or one each with fewer than eight players."""
        return min(players, MOST_ROUNDS)

    def seconds_a_round(self, players: int) -> int:
        return 60 + 2 * 25

    def blocked(self, pawns: Iterable[Pawn], player: PlayerId) -> list[Cell]:
        """Any number may share a cell, but a player's two pawns differ."""
        return [pawn.cell for pawn in pawns if pawn.player == player]

    def resolve(self, guesses: Guesses) -> Guesses:
        """Once everybody has placed, show the pawns. No cell is contested."""
        if self.guessers(guesses):
            return guesses
        return Guesses(pawns=(*guesses.pawns, *guesses.sealed), queue=(), sealed=(), clashed=())

    def giver_rate(self, players: int) -> int:
        """The giver earns nothing for each pawn: see `gains`."""
        return 0

    def gains(
        self, giver: PlayerId, target: Cell, pawns: Iterable[Pawn], giver_rate: int = 0
    ) -> dict[PlayerId, int]:
        """The giver gets the guessers' mean, rounded up. Whoever placed no pawn is not in it."""
        earned = Counter[PlayerId]()
        for pawn in pawns:
            earned[pawn.player] += self.points(pawn=pawn.cell, target=target)
        return {giver: ceil(earned.total() / len(earned)) if earned else 0, **earned}
