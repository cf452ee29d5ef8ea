"""Together: the guessers agree on one pawn for each cue, and the whole table has one score."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from math import ceil

from msgspec.structs import replace

from huecue.game.players import PlayerId, Seats
from huecue.game.standings import LADDER, Rating, Result, Standing, Tie
from huecue.game.state import AnyRound, Pawn, Phase, RoundState
from huecue.game.ways.classic import Classic, Rounds

FEWEST_ROUNDS = 6


class Together(Classic):
    min_players = 2
    unused_options = ("all_at_once", "minutes")
    is_rated = True

    def laps(self, players: int) -> int:
        """The fewest whole laps that make six rounds or more."""
        return ceil(FEWEST_ROUNDS / max(players, self.min_players))

    def seconds_a_round(self, players: int) -> int:
        return 60 + 2 * 20

    def guessing_order(self, clockwise: Seats, cue_number: int) -> Seats:
        """The seat after the giver places the first pawn, and the seat before them the second."""
        return clockwise[:1] if cue_number == 1 else clockwise[-1:]

    def advisers(self, round_: RoundState, seats: Seats) -> Seats:
        return tuple(player for player in seats if player != round_.giver) if round_.queue else ()

    def pawn_to_take_back(self, round_: RoundState) -> Pawn | None:
        pawn = super().pawn_to_take_back(round_)
        return pawn if pawn and pawn.player not in round_.leavers else None

    def without_guesser(self, round_: AnyRound, player: PlayerId, clockwise: Seats) -> AnyRound:
        """A leaver's pawn stays, and the next seat places in their stead."""
        if player not in round_.leavers and any(pawn.player == player for pawn in round_.pawns):
            round_ = replace(round_, leavers=(*round_.leavers, player))
        if player in round_.queue:
            round_ = replace(round_, queue=self.guessing_order(clockwise, len(round_.cues)))
        return round_

    def multiplier(self, cues_given: int) -> int:
        """Without a second cue, the first pawn counts double."""
        return 2 if cues_given == 1 else 1

    def giver_rate(self, players: int) -> int:
        """The giver earns nothing apart from the table."""
        return 0

    def gains(self, round_: RoundState) -> dict[PlayerId, int]:
        """The table's points, entered for the giver and for those who placed its pawns."""
        earned = self.guessers_points(round_)
        return dict.fromkeys((*self.givers(round_), *earned), sum(earned.values()))

    def own_gains(self, round_: RoundState) -> dict[PlayerId, int]:
        return self.guessers_points(round_)

    def scores(self, players: Iterable[PlayerId], rounds: Rounds) -> dict[PlayerId, int]:
        return dict.fromkeys(players, _table_score(rounds))

    def result(self, seats: Seats, rounds: Rounds) -> Result:
        """Everybody has the table's score, so the seats keep their order."""
        return Result(tuple(Standing(p, _table_score(rounds)) for p in seats), tie_break=None)

    def winner(self, standings: Sequence[Standing], rounds: Rounds) -> PlayerId | None:
        return None

    def ties(self, standings: Sequence[Standing], rounds: Rounds) -> tuple[Tie, ...]:
        return ()

    def rating(self, rounds: Rounds) -> Rating | None:
        """A round that was passed over does not count. With no scored round there is no rating."""
        scored = sum(round_.phase is Phase.REVEAL for round_ in rounds)
        if not scored:
            return None
        points = _table_score(rounds)
        return Rating(bisect_right(LADDER, 10 * points // scored) - 1, LADDER, points, scored)


def _table_score(rounds: Rounds) -> int:
    return sum(round_.gains.get(round_.giver, 0) for round_ in rounds if round_.giver)
