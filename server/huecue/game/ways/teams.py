"""Teams: a giver from each team describes the same colour, and each team agrees on its pawns.

These rules hold for the table's round and for each team's side of it. `game/sides.py` keeps the
sides in step.
"""

from collections.abc import Sequence
from math import ceil

from huecue import limits
from huecue.game.cell import CELLS, COLUMNS, Cell, distance, position
from huecue.game.players import Circle, PlayerId, Seats
from huecue.game.standings import Result, Standing, Tie
from huecue.game.state import CUEING, AnyRound, Card, LinedUp, Pawn, Phase, RoundState
from huecue.game.teams import Team, TeamId, team_count
from huecue.game.ways.classic import Classic, JoinsAt, Rounds

FEWEST_ROUNDS, MOST_ROUNDS = 5, 8
SECONDS_A_MOVE = 40


class Teams(Classic):
    min_players = 4
    max_players = 60
    suggested_from = 11
    big_room = 12  # every guest points at cells
    unused_options = ("all_at_once", "free_choice", "turns", "turn_seconds", "audience")
    has_teams = True
    spare_seconds = 20
    giver_order = "lot"

    def laps(self, players: int) -> int:
        return 1

    def rounds(self, players: int, laps: int | None) -> int:
        return rounds_for(ceil(players / team_count(players)))

    def seconds_a_round(self, players: int) -> int:
        """The slowest team takes most of each timer, and a reveal has much to read."""
        return 2 * 25 + 2 * 25 + 20

    def joins_at(self, phase: Phase, *, last_round: bool) -> JoinsAt:
        return "cue" if not last_round or phase in (Phase.GUESS1, *CUEING) else "game"

    def next_giver(self, circle: Circle) -> PlayerId | None:
        return None

    def givers(self, round_: RoundState) -> Seats:
        return tuple(own.giver for own in round_.sides or (round_,) if own.giver)

    def card(self, round_: RoundState) -> Card | None:
        return None

    def guessing_order(self, clockwise: Seats, cue_number: int) -> Seats:
        """The member after the giver places both pawns."""
        return clockwise[:1]

    def advisers(self, round_: RoundState, seats: Seats) -> Seats:
        return tuple(p for p in round_.members if p != round_.giver) if round_.queue else ()

    def pawn_to_take_back(self, round_: RoundState) -> Pawn | None:
        return None

    def timer(self, round_: RoundState) -> float | None:
        return None if round_.phase is Phase.REVEAL else SECONDS_A_MOVE

    def patience(self, round_: RoundState) -> int | None:
        return None if round_.phase is Phase.REVEAL else limits.GIVER_AWAY

    def at_time_up(self, round_: AnyRound, lined_up: LinedUp) -> AnyRound:
        """The cell nearest to the team's cursors is its guess."""
        cursors = [lined_up[p].cell for p in self.advisers(round_, ()) if p in lined_up]
        if not cursors:
            return round_
        placer = round_.queue[0]
        blocked = self.blocked(round_, placer)
        free = (cell for cell in CELLS if cell not in blocked)
        nearest = min(free, key=lambda cell: _remoteness(cell, cursors))
        return self.place(round_, Pawn(placer, nearest, round_.guessing))

    def giver_rate(self, players: int) -> int:
        """The giver earns nothing apart from the team."""
        return 0

    def gains(self, round_: RoundState) -> dict[PlayerId, int]:
        """Who can take the credit for a side's points: its giver, and whoever placed its pawns."""
        earned = self.guessers_points(round_)
        return earned | dict.fromkeys(self.givers(round_), sum(earned.values()))

    def winner(self, standings: Sequence[Standing], rounds: Rounds) -> PlayerId | None:
        return None

    def ties(self, standings: Sequence[Standing], rounds: Rounds) -> tuple[Tie, ...]:
        return ()


def rounds_for(largest_team: int) -> int:
    """Enough for each member to give once."""
    return min(max(largest_team, FEWEST_ROUNDS), MOST_ROUNDS)


def side_points(side: RoundState) -> int:
    return side.gains.get(side.giver, 0) if side.giver else 0


def points_by_round(team: TeamId, rounds: Rounds) -> list[int]:
    """A side can be scored before the others. Its points count only from the table's reveal."""
    return [
        sum(side_points(side) for side in round_.sides if side.team == team)
        for round_ in rounds
        if round_.phase is Phase.REVEAL
    ]


def places(teams: Sequence[Team], rounds: Rounds) -> dict[TeamId, int]:
    """By score, and then by the nearer last pawn. Teams that are equal in both share a place.

    It is empty until some team has had a cue scored.
    """
    if not any(side.phase is Phase.REVEAL for round_ in rounds for side in round_.sides):
        return {}
    merits = {team.id: _merit(team.id, rounds) for team in teams}
    return {id_: 1 + sum(other > own for other in merits.values()) for id_, own in merits.items()}


def result(teams: Sequence[Team], rounds: Rounds) -> Result:
    """Each player has their team's score, and its place."""
    ranked = sorted(teams, key=lambda team: _merit(team.id, rounds), reverse=True)
    merits = [_merit(team.id, rounds) for team in ranked]
    standings = tuple(
        Standing(player, score)
        for team, (score, _) in zip(ranked, merits, strict=True)
        for player in team.players
    )
    is_broken_tie = any(other != merits[0] and other[0] == merits[0][0] for other in merits)
    return Result(standings, "nearer_pawn" if is_broken_tie else None)


def _merit(team: TeamId, rounds: Rounds) -> tuple[int, int]:
    """The greater ranks higher. With no pawn at all, a team is further off than any pawn can be."""
    away = [
        distance(pawn.cell, side.target)
        for round_ in rounds
        for side in round_.sides
        for pawn in side.pawns
        if side.team == team and side.target
    ]
    return sum(points_by_round(team, rounds)), -(away[-1] if away else COLUMNS)


def _remoteness(cell: Cell, cursors: Sequence[Cell]) -> tuple[int, int]:
    """The steps to all the cursors. Of cells that are equal in that, the most central is best."""
    row, column = position(cell)
    spread = sum((row - r) ** 2 + (column - c) ** 2 for r, c in map(position, cursors))
    return sum(distance(cell, cursor) for cursor in cursors), spread
