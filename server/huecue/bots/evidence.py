"""How likely each cell is to be the target, by the cues and pawns, and what a pawn can expect."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from math import dist

from huecue.bots.colour import Colour, from_hex, mean
from huecue.bots.meaning import Meaning, Sense
from huecue.bots.reading import Reading
from huecue.game.cell import CELLS, COLUMNS, ROWS, Cell, position
from huecue.game.scoring import REACH, points

# Each kind of evidence is raised to a power, which is 1 for the latest cue. An earlier cue counts
# for less, because the latest was given to correct it. Pawns count for least, because they answer
# cues that are counted already.
_EARLIER_CUE_POWER, _PAWNS_POWER = 0.5, 0.25
# A cue that has been played before is known better from those reveals than from these pawns, whose
# owners may have forgotten the joke.
_PAWNS_POWER_IF_LEARNED = 0.04
_PAWN_SPREAD = 0.045

Probabilities = list[float]  # one for each of `CELLS`, adding up to 1


class Palette:
    """A board's colours, and how well each of its cells fits a meaning."""

    def __init__(self, colours: Mapping[Cell, str]) -> None:
        self.colours: dict[Cell, Colour] = {cell: from_hex(colours[cell]) for cell in CELLS}

    def probabilities(self, meaning: Meaning) -> Probabilities:
        """For each cell, the probability that it is the one meant."""
        totals = [0.0] * len(CELLS)
        for colour, spread, weight in meaning:
            distances = [dist(colour, other) for other in self.colours.values()]
            # Measure from the nearest cell, since a board lacks some colours, such as most greys.
            nearest, scale = min(distances) ** 2, 1 / (6 * spread**2)
            # This curve has heavy tails, because some people picture quite another colour.
            fits = [(1 + (distance * distance - nearest) * scale) ** -4 for distance in distances]
            share = weight / sum(fits)
            totals = [total + fit * share for total, fit in zip(totals, fits, strict=True)]
        return totals


def cue_meanings(
    cues: Sequence[Reading | None], pawns: Sequence[Cell], palette: Palette
) -> list[Meaning]:
    """What each cue means after the cues before it. An unknown or spoken cue's meaning is empty."""
    meanings: list[Meaning] = []
    for cue in cues:
        previous = meaning_to_correct(meanings, pawns, palette)
        meanings.append(cue.meaning_after(previous) if cue else ())
    return meanings


def meaning_to_correct(cues: Sequence[Meaning], pawns: Sequence[Cell], palette: Palette) -> Meaning:
    """What "darker" would be darker than: the last cue or, if that is unknown, the pawns."""
    if not cues:
        return ()
    if cues[-1] or not pawns:
        return cues[-1]
    return (Sense(mean(palette.colours[pawn] for pawn in pawns), _PAWN_SPREAD, 1.0),)


def meaning_of_pawns(pawns: Sequence[Cell], palette: Palette) -> Meaning:
    """The colours under the pawns. Later pawns weigh more, since they may answer a later cue."""
    total = sum(range(len(pawns), 2 * len(pawns)))
    return tuple(
        Sense(palette.colours[pawn], _PAWN_SPREAD, weight / total)
        for weight, pawn in enumerate(pawns, start=len(pawns))
    )


def prior_weights(
    cues: Sequence[Meaning], pawns: Sequence[Cell], palette: Palette, *, is_learned: bool = False
) -> list[float]:
    """The weight of each cell, judging by the earlier cues and the pawns alone."""
    weights = [1.0] * len(CELLS)
    evidence = [(meaning, _EARLIER_CUE_POWER) for meaning in cues if meaning]
    if pawns:
        pawns_power = _PAWNS_POWER_IF_LEARNED if is_learned else _PAWNS_POWER
        evidence.append((meaning_of_pawns(pawns, palette), pawns_power))
    for meaning, power in evidence:
        probabilities = palette.probabilities(meaning)
        weights = [w * p**power for w, p in zip(weights, probabilities, strict=True)]
    return weights


def target_probabilities(latest: Meaning, prior: list[float], palette: Palette) -> Probabilities:
    """Update the prior weights with the latest cue, whose meaning must not be empty."""
    weights = [w * p for w, p in zip(prior, palette.probabilities(latest), strict=True)]
    total = sum(weights)
    return [weight / total for weight in weights]


def expected_points(cell: Cell, probabilities: Probabilities) -> float:
    """The mean score of a pawn on `cell`, if the target follows `probabilities`.

    Scoring is symmetric, so this is also the mean score if `cell` is the target and the pawn
    follows `probabilities`.
    """
    return sum([probabilities[index] * score for index, score in _scores_around(cell)])


def best_cell(probabilities: Probabilities, taken: Collection[Cell]) -> Cell:
    free = (cell for cell in CELLS if cell not in taken)
    return max(free, key=lambda cell: expected_points(cell, probabilities))


@cache
def _scores_around(pawn: Cell) -> tuple[tuple[int, int], ...]:
    """The index of each target that is near enough for this pawn to score, and that score."""
    row, column = position(pawn)
    indices = (
        y * COLUMNS + x
        for y in range(max(0, row - REACH), min(ROWS, row + REACH + 1))
        for x in range(max(0, column - REACH), min(COLUMNS, column + REACH + 1))
    )
    return tuple((index, points(pawn=pawn, target=CELLS[index])) for index in indices)
