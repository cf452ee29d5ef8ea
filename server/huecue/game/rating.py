from huecue.game.standings import LADDER, Rating
from huecue.game.ways import MODES

__all__ = ["LADDER", "Rating", "rating"]
rating = [*MODES.values()][1]().rating
