"""The classic rules, and the interface that every mode or way to play overrides.

The rest of `game/` asks an object of this class whenever a rule could differ between games.
"""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from huecue.game.cell import Cell, distance
from huecue.game.pawns import Guesses, Pawn
from huecue.game.players import PlayerId, Seats

GiverOrder = Literal["clockwise", "lot"]
JoinsAt = Literal["cue", "round", "game"]


class Classic:
    # Seats and length

    min_players = 3
    max_players = 10

    def laps(self, players: int) -> int:
        """How many times each player gives cues."""
        return 2 if players <= 6 else 1

    def rounds(self, players: int, laps: int | None = None) -> int:
        """How long a game is, if nobody comes or goes."""
        return players * (laps or self.laps(players))

    def seconds_a_round(self, players: int) -> int:
        """An estimate for the lobby: a minute for the giver and the reveal, and then the pawns."""
        return 60 + 2 * (players - 1) * 8

    giver_order: GiverOrder = "clockwise"

    def joins_at(self, *, before_second_cue: bool, last_round: bool) -> JoinsAt:
        return "game" if last_round else "round"

    draws_givers = False  # by lot for each round, instead of going round the table
    seats_between_cues = False  # a latecomer plays from the next cue, and not the next round
    unused_options: tuple[str, ...] = ()  # the room's options that do nothing under these rules

    # The target and the cues

    uses_card = True  # the target must be one of the four cells on the giver's card
    offers_new_card = False
    strict_cues = False  # the referee also refuses repeated cues and comparisons

    def words_allowed(self, cue_number: int) -> int:
        """One word for the first cue, and up to two for the second."""
        return cue_number

    # Who guesses when, and where

    hides_guesses = False
    shares_pawns = False  # a pawn is the table's, and every guesser helps to choose its cell
    allows_take_back = True
    waits_for_everybody = True  # even for a player whose phone is away
    guessing_seconds: int | None = None  # a timer that these rules always have
    counts_lined_up = False  # when time is up, the cell that a guesser lined up is their guess
    objection_seconds: int | None = None  # after this, a cue stands without a ruling
    limits_objections = False  # a player who is overruled cannot object again in that game

    def guessing_order(self, clockwise: Seats, cue_number: int) -> Seats:
        """First guesses go clockwise from the giver, and second guesses back the other way."""
        return clockwise if cue_number == 1 else clockwise[::-1]

    def guessers(self, guesses: Guesses) -> Seats:
        """Who may place a pawn now."""
        return guesses.queue[:1]

    def blocked(self, pawns: Iterable[Pawn], player: PlayerId) -> list[Cell]:
        """The cells on which this player's next pawn may not go, given the pawns on the board."""
        return [pawn.cell for pawn in pawns]

    def is_free(self, guesses: Guesses, pawn: Pawn) -> bool:
        """Whether this pawn may go on its cell.

        A hidden pawn blocks nothing, because refusing its cell would give it away.
        """
        return pawn.cell not in self.blocked(guesses.pawns, pawn.player)

    def place(self, guesses: Guesses, pawn: Pawn) -> Guesses:
        return replace(guesses, pawns=(*guesses.pawns, pawn), queue=guesses.queue[1:])

    def resolve(self, guesses: Guesses) -> Guesses:
        """Whatever follows by itself after a pawn is placed, or a guesser is skipped or leaves."""
        return guesses

    # Scoring

    points_by_distance: tuple[int, ...] = (3, 2, 1)  # on the target, next to it, one further out
    frame_radius = 1  # the frame is the target and the cells this near it
    one_score = False  # the table plays for one score, and nobody wins

    def multiplier(self, cues_given: int) -> int:
        """What all of a round's points are multiplied by."""
        return 1

    def points(self, *, pawn: Cell, target: Cell) -> int:
        """What a pawn earns its owner."""
        away = distance(pawn, target)
        return self.points_by_distance[away] if away < len(self.points_by_distance) else 0

    def giver_points(self, *, pawn: Cell, target: Cell) -> int:
        """What a pawn earns the giver, before `giver_rate`: 1 if it is inside the frame."""
        return int(distance(pawn, target) <= self.frame_radius)

    def giver_rate(self, players: int) -> int:
        """What the giver's points are multiplied by."""
        return 1

    def gains(
        self, giver: PlayerId, target: Cell, pawns: Iterable[Pawn], giver_rate: int = 1
    ) -> dict[PlayerId, int]:
        """What a round earns the giver and everyone who has a pawn down."""
        earned = {giver: 0}
        for pawn in pawns:
            points = self.points(pawn=pawn.cell, target=target)
            earned[pawn.player] = earned.get(pawn.player, 0) + points
            earned[giver] += giver_rate * self.giver_points(pawn=pawn.cell, target=target)
        return earned


CLASSIC = Classic()
