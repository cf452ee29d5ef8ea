"""For sticklers: no repeated or comparing cues, and the giver's bonus in a game of three."""

from huecue.game.ways.classic import Classic


class Strict(Classic):
    strict_cues = True

    def giver_rate(self, players: int) -> int:
        return 2 if players == 3 else 1
