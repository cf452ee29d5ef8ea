"""Picking a target and giving cues for it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist
from random import Random
from typing import NamedTuple

from huecue.bots.candidates import (
    Candidate,
    correction_candidates,
    joke_candidates,
    name_candidate,
    names_near,
    phrase_candidates,
)
from huecue.bots.colour import Colour, mean, mix
from huecue.bots.evidence import (
    Palette,
    cue_meanings,
    expected_points,
    meaning_to_correct,
    prior_weights,
    target_probabilities,
)
from huecue.bots.knowledge import Breathe, no_event_loop
from huecue.bots.player import SKILLS, Level, Sight, Skill, keeps_to_easy_words
from huecue.bots.reader import Reader
from huecue.bots.spelling import lookup_key
from huecue.bots.vocabulary import Vocabulary
from huecue.game.cell import Cell
from huecue.game.refusal import Refusal
from huecue.referee import judge_cue

# Guessers stay near their first pawns, so a second cue aims past the target by a share of their
# error. The distance is capped, so that the cue does not name another colour.
_OVERSHOOT_SHARE, _FARTHEST_OVERSHOOT = 0.25, 0.025
_CANDIDATES_FOR_A_TARGET = 6


class RatedCue(NamedTuple):
    rating: float
    text: str


def choose_target(
    sight: Sight,
    card: Sequence[Cell],
    level: Level,
    random: Random,
    breathe: Breathe = no_event_loop,
) -> Cell:
    """The cell on the card for which the player has the best one-word cue."""
    reader = Reader(sight, breathe)
    skill = replace(SKILLS[level], candidates=_CANDIDATES_FOR_A_TARGET)
    sight = replace(sight, max_words=1)
    return max(card, key=lambda cell: _best_cue(sight, cell, skill, random, reader).rating)


def choose_cue(
    sight: Sight, target: Cell, level: Level, random: Random, breathe: Breathe = no_event_loop
) -> str:
    """A cue that has not been used in this game, and that the referee allows without a doubt."""
    reader = Reader(sight, breathe)
    return _best_cue(sight, target, SKILLS[level], random, reader).text


def _best_cue(sight: Sight, target: Cell, skill: Skill, random: Random, reader: Reader) -> RatedCue:
    """The best allowed cue in the first shortlist that has one.

    A cue is rated by what a guesser would score with it, given the cues and pawns so far.
    """
    palette = Palette(sight.colours)
    earlier = cue_meanings(reader.cues_so_far(), sight.pawns, palette)
    previous = meaning_to_correct(earlier, sight.pawns, palette)
    usual_prior = prior_weights(earlier, sight.pawns, palette)
    prior_of_a_correction = prior_weights(earlier[:-1], sight.pawns, palette)
    used = (*sight.earlier_cues, *filter(None, sight.cues))
    aim = _aim(target, sight.pawns, palette)
    is_easy = keeps_to_easy_words(sight, skill)
    jokes = joke_candidates(aim, reader, sight.max_words, random, is_easy=is_easy)
    for shortlist in _shortlists(
        sight, aim, used, skill.candidates, reader.vocabularies, is_easy=is_easy
    ):
        rated = []
        for text, preference in shortlist + jokes:
            reader.breathe()
            reading = reader.read(text)
            if meaning := reading.meaning_after(previous):
                prior = prior_of_a_correction if reading.is_relative else usual_prior
                score = expected_points(target, target_probabilities(meaning, prior, palette))
                noise = random.lognormvariate(0, skill.choice_noise)
                rated.append(RatedCue(score * preference * noise, text))
        for cue in sorted(rated, reverse=True):
            if is_allowed(cue.text, sight, used):
                return cue
    raise LookupError(f"no cue is left to give in {sight.language!r}")


def _aim(target: Cell, pawns: Sequence[Cell], palette: Palette) -> Colour:
    """The colour to describe: the target's, moved a little away from the pawns."""
    wanted = palette.colours[target]
    guessed = mean(palette.colours[pawn] for pawn in pawns) if pawns else wanted
    error = dist(wanted, guessed)
    if not error:
        return wanted
    return mix(wanted, guessed, -min(_OVERSHOOT_SHARE, _FARTHEST_OVERSHOOT / error))


def _shortlists(
    sight: Sight,
    aim: Colour,
    used: Sequence[str],
    size: int,
    vocabularies: Sequence[Vocabulary],
    *,
    is_easy: bool,
) -> Iterator[list[Candidate]]:
    """Names near `aim`, `size` at a time. The first list also has phrases and corrections."""
    # The other languages are reached only when the room's own has run out of names.
    for vocabulary in map(Vocabulary.for_children, vocabularies) if is_easy else vocabularies:
        names = names_near(aim, vocabulary, sight.max_words, used)
        extras = phrase_candidates(aim, names, vocabulary) if sight.max_words > 1 else []
        if sight.cues:
            extras += correction_candidates(vocabulary, sight.max_words, is_easy=is_easy)
        for start in range(0, len(names), size):
            shortlist = [name_candidate(name) for name in names[start : start + size]]
            yield shortlist + extras if start == 0 else shortlist


def is_allowed(text: str, sight: Sight, used: Sequence[str]) -> bool:
    """Whether the cue is new, and the referee has no doubt about it."""
    try:
        judge_cue(text, max_words=sight.max_words, language=sight.language, earlier=used)
    except Refusal:
        return False
    return lookup_key(text) not in map(lookup_key, used)
