"""Crowd: up to a hundred players, with givers drawn by lot."""

from huecue.game.players import Circle, PlayerId
from huecue.game.state import CUEING, GUESSING, Phase, RoundState
from huecue.game.ways.classic import JoinsAt, Rounds
from huecue.game.ways.no_waiting import OBJECTION_SECONDS, NoWaiting

MOST_ROUNDS = 8
GUESSING_SECONDS = 30


class Crowd(NoWaiting):
    min_players = 4
    max_players = 100
    big_room = 12  # every guest makes moves
    unused_options = ("all_at_once", "turns", "audience")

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

    def can_replace_giver(self, round_: RoundState) -> bool:
        return not round_.cues

    def barred_from_objecting(self, rounds: Rounds) -> set[PlayerId]:
        """Whoever has been overruled once in this game."""
        return {player for round_ in rounds for player in round_.overruled}

    def timer(self, round_: RoundState) -> float | None:
        if round_.phase not in GUESSING:
            return None
        return OBJECTION_SECONDS if round_.objector else GUESSING_SECONDS
