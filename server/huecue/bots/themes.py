"""Giving a cue on a theme, from the names that are listed for it.

No modifier is added to a name, because "pastel wedding" is not a celebration.
"""

from collections.abc import Iterator, Sequence
from random import Random

from huecue.bots.act_data import EVERYWHERE, names_by_theme
from huecue.bots.candidates import nearest_first
from huecue.bots.evidence import Palette, expected_points
from huecue.bots.giver import RatedCue, is_allowed
from huecue.bots.knowledge import FALLBACK_LANGUAGE, Breathe, no_event_loop
from huecue.bots.player import SKILLS, Level, Sight, keeps_to_easy_words
from huecue.bots.reader import Reader
from huecue.bots.reading import read_cue
from huecue.bots.translation import translate
from huecue.bots.vocabulary import CueName
from huecue.game.cell import Cell

_NAMES_TO_RATE = 10
# A cue from which a guesser can expect fewer points than this would only waste the table's time.
_LEAST_POINTS = 0.4
# A name that is not marked as familiar may be a rare word in this language.
_UNFAMILIAR_PREFERENCE = 0.75


def choose_themed_target(
    sight: Sight,
    theme: str,
    card: Sequence[Cell],
    level: Level,
    random: Random,
    breathe: Breathe = no_event_loop,
) -> Cell:
    """The cell on the card for which the player has the best cue on the theme."""
    writer = _Writer(sight, theme, level, breathe)
    return max(card, key=lambda cell: writer.best_cue(cell, random) or RatedCue(0, ""))


def choose_themed_cue(
    sight: Sight,
    theme: str,
    target: Cell,
    level: Level,
    random: Random,
    breathe: Breathe = no_event_loop,
) -> str | None:
    """A new and allowed cue, or None if nothing on the theme is near enough to the target."""
    cue = _Writer(sight, theme, level, breathe).best_cue(target, random)
    return cue.text if cue else None


def names_on_theme(theme: str, language: str) -> Iterator[str]:
    """Those that are listed for the language, and the shared ones that have a sure translation."""
    yield from names_by_theme().get((language, theme), ())
    for name in names_by_theme().get((EVERYWHERE, theme), ()):
        if language == FALLBACK_LANGUAGE:
            yield name
        elif meaning := translate(name, (FALLBACK_LANGUAGE,), (language,)).meanings.get(language):
            yield meaning


class _Writer:
    """It lasts for one move."""

    def __init__(self, sight: Sight, theme: str, level: Level, breathe: Breathe) -> None:
        self._sight, self._skill = sight, SKILLS[level]
        self._is_easy = keeps_to_easy_words(sight, self._skill)
        self._palette = Palette(sight.colours)
        self._reader = Reader(sight, breathe)
        self._vocabulary = self._reader.vocabularies[0]
        self._names = list(dict.fromkeys(self._known_names(theme)))

    def best_cue(self, target: Cell, random: Random) -> RatedCue | None:
        rated = []
        for name in nearest_first(self._names, self._palette.colours[target])[:_NAMES_TO_RATE]:
            self._reader.breathe()
            meaning = self._reader.read(name.text).meaning
            points = expected_points(target, self._palette.probabilities(meaning))
            if points >= _LEAST_POINTS:
                is_familiar = self._is_easy or name.key in self._vocabulary.familiar
                preference = 1 if is_familiar else _UNFAMILIAR_PREFERENCE
                noise = random.lognormvariate(0, self._skill.choice_noise)
                rated.append(RatedCue(points * preference * noise, name.text))
        best_first, used = sorted(rated, reverse=True), self._sight.earlier_cues
        return next((cue for cue in best_first if is_allowed(cue.text, self._sight, used)), None)

    def _known_names(self, theme: str) -> Iterator[CueName]:
        for text in names_on_theme(theme, self._vocabulary.grammar.language):
            self._reader.breathe()
            if self._is_easy and not self._vocabulary.is_easy(text):
                continue
            word_count = len(text.split())
            meaning = read_cue(text, self._reader.vocabularies).meaning
            if meaning and word_count <= self._sight.max_words:
                colour, spread, _ = meaning[0]
                yield CueName(text, self._vocabulary.key(text), word_count, colour, spread)
