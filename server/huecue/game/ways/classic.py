"""The classic rules, and the interface that every mode or way to play overrides.

Whenever a rule could differ between games, the code asks an object of this class. It never asks
which mode that object is.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from msgspec.structs import replace

from huecue.game.cell import Cell, distance
from huecue.game.players import Circle, PlayerId, Seats, next_in_turn, turns_left
from huecue.game.standings import Rating, Result, Standing, Tie
from huecue.game.state import AnyRound, Card, LinedUp, Pawn, Phase, RoundState

GiverOrder = Literal["clockwise", "lot"]
JoinsAt = Literal["cue", "round", "game"]
Rounds = Sequence[RoundState]


class CueLimits(NamedTuple):
    """What the referee is told about a cue."""

    max_words: int
    strict: bool = False  # it also refuses repeated cues and comparisons


class Classic:
    # Seats and length

    min_players = 3
    max_players = 10
    suggested_from = 0  # of the modes that seat everybody, the lobby suggests the highest reached
    big_room = 50  # with more guests than this, a change is sent only to those whom it concerns
    unused_options: tuple[str, ...] = ("minutes",)  # the room's options that do nothing here
    has_acts = False  # the rounds come from a programme, and go on by themselves
    has_teams = False  # each round has a side for each team
    spare_seconds = 0  # are kept back from a game's minutes, for a last round that runs long
    is_rated = False  # whether a game ends with a `rating` for the whole table

    def laps(self, players: int) -> int:
        """How many times each player gives cues."""
        return 2 if players <= 6 else 1

    def rounds(self, players: int, laps: int | None) -> int:
        """How long a game is, if nobody comes or goes."""
        return players * (laps or self.laps(players))

    def seconds_a_round(self, players: int) -> int:
        """An estimate for the lobby: a minute for the giver and the reveal, and then the pawns."""
        return 60 + 2 * (players - 1) * 8

    def seconds(self, players: int, laps: int | None) -> float:
        """An estimate of a whole game."""
        return self.rounds(players, laps) * self.seconds_a_round(players)

    def rounds_to_come(self, circle: Circle, rounds: Rounds) -> int:
        return turns_left(circle)

    def ended_early(self, circle: Circle, rounds: Rounds) -> bool:
        """A round that is stopped before its reveal leaves no trace but its giver's turn."""
        last_giver = rounds[-1].giver
        was_cut_off = last_giver in circle.seats and circle.given[-1:] != (last_giver,)
        return was_cut_off or turns_left(circle) > 0

    def joins_at(self, phase: Phase, *, last_round: bool) -> JoinsAt:
        """Whether a latecomer plays from the next cue, round or game."""
        return "game" if last_round else "round"

    # The giver, the target and the cues

    giver_order: GiverOrder = "clockwise"  # what the screens say of `next_giver`

    def next_giver(self, circle: Circle) -> PlayerId | None:
        """With None, the giver is drawn by lot as the round begins."""
        return next_in_turn(circle)

    def givers(self, round_: RoundState) -> Seats:
        """Who may see this round's card and target, and is asked for its cues."""
        return () if round_.giver is None else (round_.giver,)

    def can_replace_giver(self, round_: RoundState) -> bool:
        """Whether another can be drawn for this round. If not, it is lost with its giver."""
        return False

    def card(self, round_: RoundState) -> Card | None:
        """The cells that the giver picks the target from. With None, it can be any."""
        return round_.card

    def can_swap_card(self, round_: RoundState) -> bool:
        return False

    def cue_limits(self, cue_number: int) -> CueLimits:
        """One word for the first cue, and up to two for the second."""
        return CueLimits(max_words=cue_number)

    def limits_in(self, round_: RoundState, cue_number: int) -> CueLimits:
        return self.cue_limits(cue_number)

    def barred_from_objecting(self, rounds: Rounds) -> set[PlayerId]:
        return set()

    # Who guesses when, and where

    guesses_a_round = 2

    def guessing_order(self, clockwise: Seats, cue_number: int) -> Seats:
        """First guesses go clockwise from the giver, and second guesses back the other way."""
        return clockwise if cue_number == 1 else clockwise[::-1]

    def guessers(self, round_: RoundState) -> Seats:
        """Who may place a pawn now."""
        return round_.queue[:1]

    def turn(self, round_: RoundState) -> PlayerId | None:
        """Who is placing a pawn while the rest watch. Only then do the screens show cursors."""
        return round_.queue[0] if round_.queue else None

    def advisers(self, round_: RoundState, seats: Seats) -> Seats:
        """Who helps to choose the next pawn's cell, by pointing."""
        return ()

    def blocked(self, round_: RoundState, player: PlayerId) -> list[Cell]:
        """Where this player's next pawn may not go.

        A hidden pawn blocks nothing, because refusing its cell would give it away.
        """
        return [pawn.cell for pawn in round_.pawns]

    def blocked_aims(self, round_: RoundState, player: PlayerId) -> list[Cell]:
        """Where this player may not even line up a pawn."""
        return []

    def net(self, round_: RoundState, wished: int | None) -> int | None:
        """The net that a pawn gets, or None if this round's pawns have none."""
        return None

    def place(self, round_: AnyRound, pawn: Pawn) -> AnyRound:
        return replace(round_, pawns=(*round_.pawns, pawn), queue=round_.queue[1:])

    def resolve(self, round_: AnyRound) -> AnyRound:
        """Whatever follows by itself after a pawn is placed, or a guesser is skipped or leaves."""
        return round_

    def pawn_to_take_back(self, round_: RoundState) -> Pawn | None:
        placed = round_.sealed or round_.pawns
        return placed[-1] if placed else None

    def without_guesser(self, round_: AnyRound, player: PlayerId, clockwise: Seats) -> AnyRound:
        """A leaver's pawns go with them. `clockwise` is the guessers who remain."""
        return replace(
            round_,
            pawns=tuple(pawn for pawn in round_.pawns if pawn.player != player),
            sealed=tuple(pawn for pawn in round_.sealed if pawn.player != player),
            queue=tuple(p for p in round_.queue if p != player),
            clashed=tuple(p for p in round_.clashed if p != player),
        )

    # Waiting

    def timer(self, round_: RoundState) -> float | None:
        """The seconds that these rules give the present decision. With None, the room chooses."""
        return None

    def lead_in(self, round_: RoundState) -> float:
        """The seconds of show before the timer begins."""
        return 0

    def timed_together(self, round_: RoundState) -> Seats:
        """Who shares the timer. It is longer if some of them also share a phone."""
        return ()

    def patience(self, round_: RoundState) -> int | None:
        """How many milliseconds a phone that is away is waited for. With None, there is no end."""
        return None

    def at_time_up(self, round_: AnyRound, lined_up: LinedUp) -> AnyRound:
        """What becomes of the cells that guessers have lined up, just before they are skipped."""
        return round_

    # Scoring a round

    points_by_distance: tuple[int, ...] = (3, 2, 1)  # on the target, next to it, one further out
    frame_radius = 1  # the frame is the target and the cells this near it

    def points(self, *, pawn: Cell, target: Cell) -> int:
        """What a pawn earns its owner, before `multiplier`."""
        return self.points_at(distance(pawn, target))

    def points_at(self, away: int) -> int:
        return self.points_by_distance[away] if away < len(self.points_by_distance) else 0

    def multiplier(self, cues_given: int) -> int:
        return 1

    def giver_points(self, *, pawn: Cell, target: Cell) -> int:
        """What a pawn earns the giver, before `giver_rate`: 1 if it is inside the frame."""
        return int(distance(pawn, target) <= self.frame_radius)

    def giver_rate(self, players: int) -> int:
        return 1

    def pawn_points(self, round_: RoundState, pawn: Pawn) -> int:
        assert round_.target is not None
        return self.points(pawn=pawn.cell, target=round_.target) * self.multiplier(len(round_.cues))

    def matches(self, round_: RoundState, pawn: Pawn) -> Seats:
        """The other players to whom a pawn owes its points, in a round that has no target."""
        return ()

    def audience_points(self, round_: RoundState, pawn: Pawn) -> int:
        assert round_.target is not None
        return self.points(pawn=pawn.cell, target=round_.target)

    def guessers_points(self, round_: RoundState) -> dict[PlayerId, int]:
        """What the pawns score, by owner."""
        earned: dict[PlayerId, int] = {}
        for pawn in round_.pawns:
            earned[pawn.player] = earned.get(pawn.player, 0) + self.pawn_points(round_, pawn)
        return earned

    def gains(self, round_: RoundState) -> dict[PlayerId, int]:
        """What a round earns the giver and everyone who has a pawn down."""
        assert round_.target is not None
        assert round_.giver is not None
        framed = sum(self.giver_points(pawn=p.cell, target=round_.target) for p in round_.pawns)
        return {round_.giver: round_.giver_rate * framed, **self.guessers_points(round_)}

    def own_gains(self, round_: RoundState) -> dict[PlayerId, int]:
        """What each player can take the credit for in a scored round."""
        return round_.gains

    # Totals and the result

    def scores(self, players: Iterable[PlayerId], rounds: Rounds) -> dict[PlayerId, int]:
        """The totals of all who have played. Any of `players` who has no entry has nothing."""
        totals: dict[PlayerId, int] = {}
        for round_ in rounds:
            for player, gained in round_.gains.items():
                totals[player] = totals.get(player, 0) + gained
        return totals

    def result(self, seats: Seats, rounds: Rounds) -> Result:
        """Rank by score. A tie goes to whoever gave most recently, and then by seat order."""
        gave_in = {r.giver: number for number, r in enumerate(rounds, 1) if r.phase is Phase.REVEAL}
        totals = self.scores(seats, rounds)
        standings = sorted(
            (Standing(player, totals.get(player, 0)) for player in seats),
            key=lambda standing: (-standing.score, -gave_in.get(standing.player, 0)),
        )
        return self.ranked(standings, rounds)

    def ranked(self, standings: Sequence[Standing], rounds: Rounds) -> Result:
        tie_break = next((tie.by for tie in self.ties(standings, rounds) if tie.place == 1), None)
        return Result(tuple(standings), tie_break)

    def winner(self, standings: Sequence[Standing], rounds: Rounds) -> PlayerId | None:
        """Until a round has been scored, nobody has won and nobody has tied."""
        return standings[0].player if any(r.phase is Phase.REVEAL for r in rounds) else None

    def ties(self, standings: Sequence[Standing], rounds: Rounds) -> tuple[Tie, ...]:
        gave = {round_.giver for round_ in rounds if round_.phase is Phase.REVEAL}
        return tuple(
            Tie(n, a.player, b.player, a.score, "gave_last" if a.player in gave else "seat_order")
            for n, (a, b) in enumerate(pairwise(standings), 1)
            if gave and a.score == b.score
        )

    def rating(self, rounds: Rounds) -> Rating | None:
        """How well the table did as a whole, in a game that has no winner."""
        return None


CLASSIC = Classic()
