"""Placing a pawn."""

from dataclasses import dataclass
from random import Random

from huecue.bots.belief import background, following, hearing, meanings
from huecue.bots.breath import Breathe, hold_breath
from huecue.bots.idea import Idea
from huecue.bots.levels import SKILLS, Level
from huecue.bots.lexicon import LEXICON
from huecue.bots.palette import Palette
from huecue.bots.sight import Sight
from huecue.bots.worth import best_cell
from huecue.game.cell import CELLS, Cell


@dataclass(frozen=True)
class Guess:
    cell: Cell
    understood: bool  # False if the latest cue meant nothing to it, or was said aloud


def choose_guess(
    sight: Sight, level: Level, random: Random, breathe: Breathe = hold_breath
) -> Guess:
    """The free cell with the best expected score."""
    vocabularies = LEXICON.vocabularies(sight.language, breathe)
    palette = Palette(sight.colours)
    breathe()
    *earlier, latest = meanings(sight.cues or (None,), sight.pawns, palette, vocabularies)
    breathe()
    understood = bool(latest)
    others = [pawn for pawn in sight.pawns if pawn not in sight.own_pawns]
    if not understood:
        latest, others = following(others, palette), []
    if not latest and earlier:
        latest = earlier.pop()
    if not latest:
        return Guess(random.choice([cell for cell in CELLS if cell not in sight.pawns]), False)
    *earlier, latest = (_blurred(idea, SKILLS[level].blur, random) for idea in (*earlier, latest))
    before = background(earlier, others, palette)
    breathe()
    return Guess(best_cell(hearing(latest, before, palette), sight.pawns, breathe), understood)


def _blurred(idea: Idea, blur: float, random: Random) -> Idea:
    """A weaker player errs as people do: by picturing the thing a little differently."""
    x, y, z = (random.gauss(0, blur) for _ in range(3))
    return tuple(
        shade._replace(colour=(shade.colour[0] + x, shade.colour[1] + y, shade.colour[2] + z))
        for shade in idea
    )
