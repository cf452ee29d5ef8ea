"""The classic scoring as plain functions, for callers that have no round to ask."""

from huecue.game.ways.classic import CLASSIC

points = CLASSIC.points
giver_points = CLASSIC.giver_points
REACH = len(CLASSIC.points_by_distance) - 1  # how far from the target a pawn can still score
