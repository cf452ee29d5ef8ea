"""Words such as "very", "less" and "not", and which of a cue's terms each of them belongs to."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from huecue.bots.lookup import Term, find_name
from huecue.bots.vocabulary import Vocabulary

_NEGATION = -1.0
_SOFTENED_NEGATION = -0.6  # "not very dark", "not too dark" and "not quite lime"


class Degree(NamedTuple):
    factor: float  # what it multiplies a modifier's effect by
    is_sufficiency: bool = False  # as "enough" is


class Graded(NamedTuple):
    term: Term
    strength: float  # the effect of its degrees together, which is negative for "less" and "not"
    has_degree: bool


def find_degree(words: Sequence[str], vocabularies: Sequence[Vocabulary]) -> Degree | None:
    """The degree that these words spell, if any."""
    for vocabulary in vocabularies:
        key, grammar = vocabulary.key("".join(words)), vocabulary.grammar
        if key in grammar.degrees:
            return Degree(grammar.degrees[key])
        if key in grammar.sufficiency:
            return Degree(1.0, is_sufficiency=True)
        if key in vocabulary or key in grammar.fillers:
            return None
    return None


def is_reply(words: Sequence[str], vocabularies: Sequence[Vocabulary]) -> bool:
    """Whether the first word only answers the pawns, as in "no darker" and "no más oscuro"."""
    if len(words) < 2 or not any(v.key(words[0]) in v.grammar.replies for v in vocabularies):
        return False
    if find_degree(words[1:2], vocabularies) == Degree(1.0):
        return True
    term = find_name(words[1:2], vocabularies)
    return bool(term and term.modifier and words[1].endswith(term.vocabulary.grammar.comparatives))


def is_filler(word: str, vocabularies: Sequence[Vocabulary]) -> bool:
    for vocabulary in vocabularies:
        if vocabulary.key(word) in vocabulary.grammar.fillers:
            return True
        if vocabulary.key(word) in vocabulary:
            return False
    return False


def graded(clause: Sequence[Term | Degree]) -> list[Graded]:
    """Give each degree to the term after it, or else to the last one, as in "gelap banget"."""
    terms: list[tuple[Term, list[Degree]]] = []
    waiting: list[Degree] = []
    for part in clause:
        if isinstance(part, Term):
            terms.append((part, waiting))
            waiting = []
        else:
            waiting.append(part)
    if terms:
        terms[-1][1].extend(waiting)
    return [Graded(term, _strength(degrees), bool(degrees)) for term, degrees in terms]


def _strength(degrees: list[Degree]) -> float:
    factors = [degree.factor for degree in degrees]
    if _NEGATION not in factors:
        return prod(factors)
    if any(degree.is_sufficiency for degree in degrees):
        return 1.0
    return _NEGATION if set(factors) == {_NEGATION} else _SOFTENED_NEGATION
