"""Placing a pawn."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import dist
from random import Random

import regex

from huecue.bots.colour import to_hex
from huecue.bots.evidence import (
    Palette,
    Probabilities,
    best_cell,
    cue_meanings,
    meaning_of_pawns,
    prior_weights,
    target_probabilities,
)
from huecue.bots.knowledge import KNOWLEDGE, Breathe, no_event_loop
from huecue.bots.meaning import Meaning, Sense
from huecue.bots.player import SKILLS, Level, Sight
from huecue.bots.reader import Reader
from huecue.bots.reading import read_cue
from huecue.game.cell import CELLS, Cell

# Characters that could be taken for the end of a column or a line, or that UTF-8 cannot encode.
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufeff]")


@dataclass(frozen=True)
class Guess:
    cell: Cell
    understood: bool  # False if the latest cue was unknown to the player, or was said aloud


def choose_guess(
    sight: Sight, level: Level, random: Random, breathe: Breathe = no_event_loop
) -> Guess:
    """The free cell with the best expected score."""
    probabilities, understood = beliefs(sight, SKILLS[level].colour_noise, random, breathe)
    taken = sight.pawns if sight.blocked is None else sight.blocked
    if probabilities is None:
        return Guess(random.choice([cell for cell in CELLS if cell not in taken]), False)
    return Guess(best_cell(probabilities, taken), understood)


def choose_by_eye(colours: Mapping[Cell, str], shown: Cell, level: Level, random: Random) -> Cell:
    """The cell most like the colour that was shown, which the player recalls a little wrongly."""
    board = Palette(colours).colours
    [recalled] = _with_noise((Sense(board[shown], 0, 1),), SKILLS[level].eye_noise, random)
    return min(CELLS, key=lambda cell: dist(board[cell], recalled.colour))


def beliefs(
    sight: Sight, noise: float, random: Random, breathe: Breathe
) -> tuple[Probabilities | None, bool]:
    """Where the target may be, or None with nothing to go by, and whether the cue was known."""
    cues = Reader(sight, breathe).cues_so_far()
    palette = Palette(sight.colours)
    other_pawns = [pawn for pawn in sight.pawns if pawn not in sight.own_pawns]
    answers = sight.answers
    if answers is None:
        answers = (tuple(other_pawns),) if len(cues) == 1 else ()
    *earlier, latest = cue_meanings(cues or [None], sight.pawns, palette, answers)
    understood = bool(latest)

    # In place of a cue that it does not know, the player follows the other players' pawns, and
    # then the cue before.
    if not latest:
        latest, other_pawns = meaning_of_pawns(other_pawns, palette), []
    else:
        meanings = zip((*earlier, latest), answers, strict=False)
        counted = {pawn for meaning, pawns in meanings if meaning for pawn in pawns}
        other_pawns = [pawn for pawn in other_pawns if pawn not in counted]
        if earlier and cues[-1] and cues[-1].is_relative:
            earlier.pop()  # it is part of what "darker" means, and would only hold the pawn back
    if not latest and earlier:
        latest = earlier.pop()
    if not latest:
        return None, False

    *earlier, latest = (_with_noise(meaning, noise, random) for meaning in (*earlier, latest))
    prior = prior_weights(earlier, other_pawns, palette, cues)
    return target_probabilities(latest, prior, palette), understood


def guess_line(cue: str, colours: Mapping[Cell, str], language: str) -> str:
    """For `huecue guess`: the cue, the sharp level's cell on an empty board, and the colour."""
    shown = _UNPRINTABLE.sub(" ", cue).strip()
    reading, palette = read_cue(shown, KNOWLEDGE.vocabularies(language)), Palette(colours)
    if not (meaning := reading.meaning_after(())):
        return f"{shown}\t-\t-"
    prior = prior_weights((), (), palette, [reading])
    cell = best_cell(target_probabilities(meaning, prior, palette), taken=())
    colour = meaning[0].colour if reading.meaning else palette.colours[cell]
    return f"{shown}\t{cell}\t{to_hex(colour)}"


def _with_noise(meaning: Meaning, noise: float, random: Random) -> Meaning:
    """A weaker player errs as people do, by picturing a slightly different colour."""
    x, y, z = (random.gauss(0, noise) for _ in range(3))
    return tuple(
        sense._replace(colour=(sense.colour[0] + x, sense.colour[1] + y, sense.colour[2] + z))
        for sense in meaning
    )
