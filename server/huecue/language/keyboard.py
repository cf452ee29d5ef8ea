"""Which letters a finger is likely to hit in place of each other."""

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
# Each row starts half a key further right than the row above it.
_POSITIONS = {key: (y, x + y / 2) for y, row in enumerate(_ROWS) for x, key in enumerate(row)}


def are_near_keys(one: str, other: str) -> bool:
    """Whether two letters touch on a QWERTY keyboard, or are the same."""
    if one not in _POSITIONS or other not in _POSITIONS:
        return False
    return all(abs(a - b) <= 1 for a, b in zip(_POSITIONS[one], _POSITIONS[other], strict=True))
