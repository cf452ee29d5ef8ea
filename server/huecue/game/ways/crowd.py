"""Crowd: up to a hundred players, who all guess at once against a timer.

No one person may keep the others waiting.
"""

from collections.abc import Mapping
from math import ceil

from msgspec.structs import replace

from huecue import limits
from huecue.game.cell import Cell
from huecue.game.players import Circle, PlayerId
from huecue.game.state import CUEING, GUESSING, AnyRound, Pawn, Phase, RoundState
from huecue.game.ways.all_at_once import AllAtOnce
from huecue.game.ways.classic import JoinsAt, Rounds

MOST_ROUNDS = 8
GUESSING_SECONDS = 30
OBJECTION_SECONDS = 20  # after this, a cue stands without a ruling


class Crowd(AllAtOnce):
    min_players = 4
    max_players = 100
    big_room = 12  # every guest makes moves
    unused_options = ("all_at_once", "turns", "audience")
    giver_order = "lot"

    def laps(self, players: int) -> int:
        return 1

    def rounds(self, players: int, laps: int | None) -> int:
        """Eight rounds, or one each with fewer than eight players."""
        return min(players, MOST_ROUNDS)

    def seconds_a_round(self, players: int) -> int:
        return 60 + 2 * 25

    def rounds_to_come(self, circle: Circle, rounds: Rounds) -> int:
        players = {*circle.seats, *(round_.giver for round_ in rounds)}
        return max(0, self.rounds(len(players), laps=None) - len(rounds))

    def ended_early(self, circle: Circle, rounds: Rounds) -> bool:
        return self.rounds_to_come(circle, rounds) > 0

    def joins_at(self, phase: Phase, *, last_round: bool) -> JoinsAt:
        return "cue" if not last_round or phase in (Phase.PICK, Phase.GUESS1, *CUEING) else "game"

    def next_giver(self, circle: Circle) -> PlayerId | None:
        return None

    def can_replace_giver(self, round_: RoundState) -> bool:
        return not round_.cues

    def barred_from_objecting(self, rounds: Rounds) -> set[PlayerId]:
        """Whoever has been overruled once in this game."""
        return {player for round_ in rounds for player in round_.overruled}

    def blocked(self, round_: RoundState, player: PlayerId) -> list[Cell]:
        """Any number may share a cell, but a player's two pawns differ."""
        return [pawn.cell for pawn in round_.pawns if pawn.player == player]

    def blocked_aims(self, round_: RoundState, player: PlayerId) -> list[Cell]:
        return self.blocked(round_, player)

    def resolve(self, round_: AnyRound) -> AnyRound:
        """Once everybody has placed, show the pawns. No cell is contested."""
        if self.guessers(round_):
            return round_
        return replace(round_, pawns=(*round_.pawns, *round_.sealed), queue=(), sealed=())

    def pawn_to_take_back(self, round_: RoundState) -> Pawn | None:
        return None

    def timer(self, round_: RoundState) -> int | None:
        if round_.phase not in GUESSING:
            return None
        return OBJECTION_SECONDS if round_.objector else GUESSING_SECONDS

    def patience(self, round_: RoundState) -> int | None:
        if round_.phase is Phase.REVEAL or round_.objector:
            return None
        return limits.GUESSER_AWAY if round_.phase in GUESSING else limits.GIVER_AWAY

    def at_time_up(self, round_: AnyRound, lined_up: Mapping[PlayerId, Cell]) -> AnyRound:
        """The cell that a guesser has lined up is their guess."""
        for player in self.guessers(round_):
            if (cell := lined_up.get(player)) and cell not in self.blocked(round_, player):
                round_ = self.place(round_, Pawn(player, cell, len(round_.cues)))
        return round_

    def giver_rate(self, players: int) -> int:
        """The giver earns nothing for each pawn: see `gains`."""
        return 0

    def gains(self, round_: RoundState) -> dict[PlayerId, int]:
        """The giver gets the guessers' mean, rounded up. Whoever placed no pawn is not in it."""
        earned = self.guessers_points(round_)
        return {round_.giver: ceil(sum(earned.values()) / len(earned)) if earned else 0, **earned}
