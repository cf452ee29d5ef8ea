"""The scoring of every mode, worked out apart from the game's own rules and geometry."""

from collections import Counter


def apart(a, b):
    return max(abs(ord(a[0]) - ord(b[0])), abs(int(a[1:]) - int(b[1:])))


def gains_with_no_giver(kind, target, pawns):
    """In Party. `pawns` are those of the view."""
    gains = Counter()
    for pawn in pawns:
        others = [other["cell"] for other in pawns if other is not pawn]
        aimed_at = others if kind == "same_page" else [target]
        away = min((apart(pawn["cell"], cell) for cell in aimed_at), default=99)
        if kind == "final":
            gains[pawn["player"]] = {0: 12, 1: 5, 2: 3}[pawn["net"]] * (away <= pawn["net"])
        else:
            gains[pawn["player"]] = max(0, 3 - away)
    return gains


def round_gains(mode, giver, target, pawns, cues_given):
    """`pawns` are pairs of a player and a cell. In Together, the table's gain is the giver's."""
    gains = Counter()
    for player, cell in pawns:
        gains[player] += {0: 3, 1: 2, 2: 1}.get(apart(cell, target), 0)
    total, guessers = gains.total(), len(gains)
    if mode == "together":
        return Counter({giver: total * (2 if cues_given == 1 else 1)})
    if mode in ("crowd", "party"):
        gains[giver] = (total + guessers - 1) // guessers if guessers else 0
    else:
        gains[giver] = sum(apart(cell, target) <= 1 for _, cell in pawns)
    return gains
