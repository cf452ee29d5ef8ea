"""Whether a colour is a sensible answer to a cue, whatever its giver had in mind."""

from functools import lru_cache
from math import dist

from huecue.bots.colour import Colour
from huecue.bots.glossary import glossary_of
from huecue.bots.knowledge import DATA
from huecue.bots.spelling import typed_words
from huecue.language.data_file import DataFileError

_NEAR_ENOUGH = 0.12  # in Oklab; about five cells
_MOST_WORDS = 3


def is_apt(colour: Colour, cue: str, language: str) -> bool:
    """Whether the cue, or one of its words, names a thing of about this colour."""
    return any(dist(colour, named) < _NEAR_ENOUGH for named in _colours_named(cue, language))


@lru_cache(maxsize=1024)
def _colours_named(cue: str, language: str) -> tuple[Colour, ...]:
    try:
        glossary = glossary_of(DATA)
        grammar = glossary.grammar(language)
        words = [grammar.key(word) for word in typed_words(cue)[:_MOST_WORDS] if word.isalpha()]
        phrases = {tuple(words), *((word,) for word in words)} if words else ()
        return tuple(sense.colour for keys in phrases for sense in glossary.senses(keys, grammar))
    except DataFileError:
        return ()  # a game must not stop for a faulty file, which the computers report
