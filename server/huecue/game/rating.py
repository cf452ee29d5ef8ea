from huecue.game.standings import LADDER, Rating
from huecue.game.ways.together import Together

__all__ = ["LADDER", "Rating", "rating"]
rating = Together().rating
