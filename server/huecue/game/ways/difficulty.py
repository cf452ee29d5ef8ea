"""The ways to play that make the giver's task easier or harder."""

from huecue.game.state import Card, RoundState
from huecue.game.ways.classic import Classic, CueLimits


class Gentle(Classic):
    """For children: longer cues, and a new card for a giver who is stuck."""

    def can_swap_card(self, round_: RoundState) -> bool:
        return self.card(round_) is not None and not round_.swapped

    def cue_limits(self, cue_number: int) -> CueLimits:
        return super().cue_limits(cue_number)._replace(max_words=3)


class Strict(Classic):
    """For sticklers: no repeated or comparing cues, and the giver's bonus in a game of three."""

    def cue_limits(self, cue_number: int) -> CueLimits:
        return super().cue_limits(cue_number)._replace(strict=True)

    def giver_rate(self, players: int) -> int:
        return 2 if players == 3 else 1


class FreeChoice(Classic):
    """The giver picks any cell on the board."""

    def card(self, round_: RoundState) -> Card | None:
        return None
