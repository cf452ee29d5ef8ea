"""How likely each cell is to be the target, by the cues and pawns, and what a pawn can expect."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import zip_longest
from math import dist, exp

from huecue.bots.colour import Colour, from_hex, mean
from huecue.bots.lessons import FARTHEST_HIT, SPREAD_OF_A_CELL
from huecue.bots.meaning import Meaning, Sense, either
from huecue.bots.reading import Reading
from huecue.game.cell import CELLS, COLUMNS, ROWS, Cell, position
from huecue.game.scoring import REACH, points

# Each kind of evidence is raised to a power, which is 1 for the latest cue. An earlier cue counts
# for less, because the latest was given to correct it. Pawns that have not joined a cue's meaning,
# such as other computers', count for least, because they answer cues that are counted already.
_EARLIER_CUE_POWER, _PAWNS_POWER = 0.5, 0.25
# A private joke is known better from its reveals than from these pawns, whose owners may have
# forgotten it.
_PAWNS_POWER_AFTER_A_JOKE = 0.04
_PAWN_SPREAD = 0.045
_ANSWERS_WORTH_A_CUE = 3  # what the computer knows of a cue weighs as much as three people's pawns
# "Not lime" rules out the cells up to about this far from the one that is most like a lime.
_AVOIDED_RADIUS = 0.07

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

    def avoiding(self, avoided: Meaning) -> list[float]:
        """For each cell, the share of its probability that is left if this is not what is meant."""
        left = [1.0] * len(CELLS)
        for colour, _, weight in avoided:
            nearest = min(self.colours.values(), key=lambda other: dist(colour, other))
            strength = weight / avoided[0].weight
            left = [
                share * (1 - strength * exp(-((dist(nearest, other) / _AVOIDED_RADIUS) ** 12)))
                for share, other in zip(left, self.colours.values(), strict=True)
            ]
        return left


def cue_meanings(
    cues: Sequence[Reading | None],
    pawns: Sequence[Cell],
    palette: Palette,
    answers: Sequence[Sequence[Cell]] = (),
) -> list[Meaning]:
    """What each cue means after the cues before it, and with the pawns that people answered it by.

    An unknown or spoken cue's meaning is empty.
    """
    meanings: list[Meaning] = []
    for cue, cells in zip_longest(cues, answers[: len(cues)], fillvalue=None):
        meaning = cue.meaning_after(meaning_to_correct(meanings, pawns, palette)) if cue else ()
        if cue and meaning and cells:
            colours = [palette.colours[cell] for cell in cells]
            meaning = _with_answers(meaning, colours, is_joke=cue.is_joke)
        meanings.append(meaning)
    return meanings


def _with_answers(meaning: Meaning, answers: list[Colour], *, is_joke: bool) -> Meaning:
    """Each pawn is a further sense. After a private joke, only of those who remember it."""
    if is_joke:
        answers = [each for each in answers if dist(each, meaning[0].colour) <= FARTHEST_HIT]
    senses = tuple(Sense(each, SPREAD_OF_A_CELL, 1 / len(answers)) for each in answers)
    return either(meaning, senses, len(answers) / (len(answers) + _ANSWERS_WORTH_A_CUE))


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
    cues: Sequence[Meaning],
    pawns: Sequence[Cell],
    palette: Palette,
    readings: Sequence[Reading | None] = (),
) -> list[float]:
    """The weight of each cell, by the earlier cues, the pawns, and what any cue has ruled out."""
    weights = [1.0] * len(CELLS)
    is_joke = any(reading and reading.is_joke for reading in readings)
    for avoided in (reading.avoided for reading in readings if reading and reading.avoided):
        weights = [w * left for w, left in zip(weights, palette.avoiding(avoided), strict=True)]
    evidence = [(meaning, _EARLIER_CUE_POWER) for meaning in cues if meaning]
    if pawns:
        pawns_power = _PAWNS_POWER_AFTER_A_JOKE if is_joke else _PAWNS_POWER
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
