"""What the modes share in which no one person may keep the others waiting.

All guess at once against a timer, and any number may share a cell.
"""

from math import ceil

from msgspec.structs import replace

from huecue import limits
from huecue.game.cell import Cell
from huecue.game.players import Circle, PlayerId
from huecue.game.state import GUESSING, AnyRound, LinedUp, Pawn, Phase, RoundState
from huecue.game.ways.all_at_once import AllAtOnce

OBJECTION_SECONDS = 20  # after this, a cue stands without a ruling


class NoWaiting(AllAtOnce):
    giver_order = "lot"
    giver_patience = limits.GIVER_AWAY

    def laps(self, players: int) -> int:
        return 1

    def next_giver(self, circle: Circle) -> PlayerId | None:
        return None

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

    def patience(self, round_: RoundState) -> int | None:
        if round_.phase is Phase.REVEAL or round_.objector:
            return None
        return limits.GUESSER_AWAY if round_.phase in GUESSING else self.giver_patience

    def at_time_up(self, round_: AnyRound, lined_up: LinedUp) -> AnyRound:
        """The cell that a guesser has lined up is their guess."""
        for player in self.guessers(round_):
            if (spot := lined_up.get(player)) and spot.cell not in self.blocked(round_, player):
                net = self.net(round_, spot.net)
                round_ = self.place(round_, Pawn(player, spot.cell, round_.guessing, net=net))
        return round_

    def giver_rate(self, players: int) -> int:
        """The giver earns nothing for each pawn: see `gains`."""
        return 0

    def gains(self, round_: RoundState) -> dict[PlayerId, int]:
        """The giver gets the guessers' mean, rounded up. Whoever placed no pawn is not in it."""
        earned = self.guessers_points(round_)
        mean = ceil(sum(earned.values()) / len(earned)) if earned else 0
        return dict.fromkeys(self.givers(round_), mean) | earned
