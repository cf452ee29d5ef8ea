"""For children: longer cues, and a new card for a giver who is stuck."""

from huecue.game.ways.classic import Classic


class Gentle(Classic):
    offers_new_card = True

    def words_allowed(self, cue_number: int) -> int:
        return 3
