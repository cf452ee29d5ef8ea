"""Picking a target and giving cues for it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist
from random import Random

from huecue.bots.belief import background, hearing, in_mind, meanings
from huecue.bots.breath import Breathe, hold_breath
from huecue.bots.candidates import Candidate, corrections, named, names_near, phrases_near
from huecue.bots.colour import Colour, mean, mix
from huecue.bots.levels import SKILLS, Level, Skill
from huecue.bots.lexicon import LEXICON
from huecue.bots.palette import Palette
from huecue.bots.reading import read
from huecue.bots.sight import Sight
from huecue.bots.spelling import key
from huecue.bots.worth import expected_points
from huecue.game.cell import Cell
from huecue.game.refusal import Refusal
from huecue.referee import judge_cue

# Guessers stay near their first pawns, so a second cue aims past the target by a share of their
# error; but never so far that it names another colour.
_OVERSHOOT, _MOST_OVERSHOOT = 0.25, 0.025
_CHOICES_FOR_A_TARGET = 6


def choose_target(
    sight: Sight, card: Sequence[Cell], level: Level, random: Random, breathe: Breathe = hold_breath
) -> Cell:
    """The card's colour that it can describe best."""
    skill = replace(SKILLS[level], choices=_CHOICES_FOR_A_TARGET)
    first_cue = replace(sight, max_words=1)
    return max(card, key=lambda cell: next(_cues(first_cue, cell, skill, random, breathe))[0])


def choose_cue(
    sight: Sight, target: Cell, level: Level, random: Random, breathe: Breathe = hold_breath
) -> str:
    """A new cue that the referee allows without asking."""
    return next(_cues(sight, target, SKILLS[level], random, breathe))[1]


def _cues(
    sight: Sight, target: Cell, skill: Skill, random: Random, breathe: Breathe
) -> Iterator[tuple[float, str]]:
    """Allowed cues with their merit: the best of those that come to mind first, then of the next.

    A cue's merit is what a guesser would score with it, given all that is on the table.
    """
    vocabularies = LEXICON.vocabularies(sight.language, breathe)
    palette = Palette(sight.colours)
    breathe()
    ideas = meanings(sight.cues, sight.pawns, palette, vocabularies)
    breathe()
    earlier, before = in_mind(ideas, sight.pawns, palette), background(ideas, sight.pawns, palette)
    used = (*sight.earlier_cues, *filter(None, sight.cues))
    for batch in _batches(sight, _aim(target, sight.pawns, palette), used, skill, breathe):
        weighed = []
        for text, appeal in batch:
            breathe()
            if idea := read(text, vocabularies).after(earlier):
                merit = expected_points(target, hearing(idea, before, palette))
                weighed.append((merit * appeal * random.lognormvariate(0, skill.whim), text))
        for merit, text in sorted(weighed, reverse=True):
            breathe()
            if _allowed(text, sight, used):
                yield merit, text
    raise LookupError(f"no cue is left to give in {sight.language!r}")


def _aim(target: Cell, pawns: Sequence[Cell], palette: Palette) -> Colour:
    wanted = palette.colours[target]
    guessed = mean(palette.colours[pawn] for pawn in pawns) if pawns else wanted
    error = dist(wanted, guessed)
    return mix(wanted, guessed, -min(_OVERSHOOT, _MOST_OVERSHOOT / error)) if error else wanted


def _batches(
    sight: Sight, aim: Colour, used: Sequence[str], skill: Skill, breathe: Breathe
) -> Iterator[list[Candidate]]:
    # The other languages are reached only when the room's own has run out of names.
    for vocabulary in LEXICON.vocabularies(sight.language, breathe):
        names = names_near(aim, vocabulary, sight.max_words, used, breathe)
        breathe()
        extra = phrases_near(aim, names, vocabulary) if sight.max_words > 1 else []
        if sight.cues:
            extra += corrections(vocabulary, sight.max_words)
        for start in range(0, len(names), skill.choices):
            plain = [named(name) for name in names[start : start + skill.choices]]
            yield plain if start else plain + extra


def _allowed(text: str, sight: Sight, used: Sequence[str]) -> bool:
    try:
        judge_cue(text, max_words=sight.max_words, language=sight.language, earlier=used)
    except Refusal:
        return False
    return key(text) not in map(key, used)
