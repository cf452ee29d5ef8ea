"""Working out which colours a cue's text stands for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from huecue.bots.degrees import Degree, Graded, find_degree, graded, is_filler, is_reply
from huecue.bots.lookup import (
    Term,
    as_adjective,
    find_compound,
    find_misspelt,
    find_name,
    is_colourless,
)
from huecue.bots.meaning import Meaning, Sense, blend, from_senses, moved_away, vaguer
from huecue.bots.modifiers import Modifier
from huecue.bots.spelling import lookup_key, typed_words
from huecue.bots.vocabulary import Vocabulary

# No cue that the referee allows is longer. These limit the work on the input of `huecue guess`.
_MOST_WORDS, _LONGEST_WORD = 6, 40
_INEXACT_VAGUENESS = 1.3  # how much vaguer a cue is when one of its words is misspelt or unknown
_TINT_SPREAD = 0.07
# "Not lime" moves the cue before it this far from lime. With no cue before it, it means something
# that could be mistaken for lime, and is this much vaguer.
_STEP_FROM_AVOIDED, _AVOIDED_VAGUENESS = 0.03, 2.0
_END_OF_A_CLAUSE = re.compile("[,;!]")


@dataclass(frozen=True, slots=True)
class Reading:
    meaning: Meaning  # empty if the cue names nothing that has a colour
    # Set for a cue such as "darker", which corrects another. Each modifier has its strength.
    corrections: tuple[tuple[Modifier, float], ...]
    avoided: Meaning  # what the cue says that the colour is not, as in "not lime"
    exact: bool  # whether every word was known as it was spelt
    is_joke: bool = False  # whether earlier rounds have given it a colour that is only this table's

    @property
    def is_relative(self) -> bool:
        """Whether it changes the cue before it, and does not replace it."""
        return bool(self.corrections or (self.avoided and not self.meaning))

    def meaning_after(self, previous: Meaning) -> Meaning:
        """What the cue means when it follows a cue that meant `previous`."""
        if not (self.is_relative and previous):
            return self.meaning or vaguer(self.avoided, _AVOIDED_VAGUENESS)
        for modifier, strength in self.corrections:
            previous = modifier.apply(previous, strength)
        return _away_from(self.avoided, previous)


def read_cue(cue: str, vocabularies: Sequence[Vocabulary]) -> Reading:
    terms: list[Graded] = []
    avoided: Meaning = ()
    exact = True
    clauses = _clauses(cue)
    for words in clauses:
        parts, is_exact = _find_parts(words, vocabularies, is_whole_cue=len(clauses) == 1)
        wanted, unwanted = _split_negations(graded(parts))
        terms += wanted
        avoided += unwanted
        exact &= is_exact
    meaning = _away_from(avoided := from_senses(avoided), _combine(terms))
    # A word with a colour and a tint of its own is no correction: after "mango", "milk" is a new
    # thing.
    corrections = [
        (term.modifier, strength)
        for term, strength, _ in terms
        if term.modifier and not (term.meaning and term.has_tint)
    ]
    return Reading(
        meaning=meaning if exact else vaguer(meaning, _INEXACT_VAGUENESS),
        corrections=tuple(corrections) if len(corrections) == len(terms) else (),
        avoided=avoided,
        exact=exact and bool(terms or avoided),
    )


def has_only_small_words(cue: str, vocabularies: Sequence[Vocabulary]) -> bool:
    """Whether the cue is one such as "same again", which means nothing without the one before."""
    words = (word for clause in _clauses(cue) for word in clause)
    return all(find_degree([word], vocabularies) or is_filler(word, vocabularies) for word in words)


def _clauses(cue: str) -> list[list[str]]:
    """The words between commas, since "no, lime" is the opposite of "no lime"."""
    clauses, room = [], _MOST_WORDS
    for clause in _END_OF_A_CLAUSE.split(cue):
        if words := [word[:_LONGEST_WORD] for word in typed_words(clause)[:room]]:
            clauses.append(words)
            room -= len(words)
    return clauses


def _find_parts(
    words: list[str], vocabularies: Sequence[Vocabulary], *, is_whole_cue: bool
) -> tuple[list[Term | Degree], bool]:
    """The things, modifiers and degrees among the words, with the `exact` of a `Reading`."""
    parts: list[Term | Degree] = []
    exact, is_one_word = True, is_whole_cue and len(words) == 1
    at = 0
    while at < len(words):
        word, pair = words[at], words[at : at + 2]
        term, length = _longest_name(words[at:], vocabularies)
        if length == 1 and _is_somebodys_name(pair, vocabularies):
            if meant := _misspelt_phrase(words, vocabularies):
                return [meant], False
            at, exact = at + 2, False
            continue
        if length == 1 and len(pair) == 2 and (degree := find_degree(pair, vocabularies)):
            parts.append(degree)
            at += 2
            continue
        at += length
        degree = find_degree([word], vocabularies)
        is_small = degree is not None or is_filler(word, vocabularies)
        if length == 1 and is_small and not is_one_word:
            parts += [degree] if degree and not is_reply(pair, vocabularies) else []
        elif term:
            has_degree = length == 1 and bool(parts) and isinstance(parts[-1], Degree)
            parts.append(as_adjective(term, word) if has_degree else term)
        elif not is_small:
            exact = False
            if is_colourless(word, vocabularies):
                continue
            if len(words) > 1 and (meant := _misspelt_phrase(words, vocabularies)):
                return [meant], exact
            meant = find_misspelt(word, vocabularies)
            parts += [meant] if meant else find_compound(word, vocabularies)
    return parts, exact


def _split_negations(terms: list[Graded]) -> tuple[list[Graded], Meaning]:
    """The terms that say what the colour is, and the colours that the others say it is not."""
    wanted: list[Graded] = []
    unwanted: list[list[Graded]] = []  # a phrase for each "not"
    is_in_phrase = False
    for each in terms:
        term, strength, has_degree = each
        # "Not" covers all of "lemon cake" and "lima oscura", but not the end of "not lime darker".
        is_in_phrase &= not has_degree and (not term.modifier or term.vocabulary.grammar.head_first)
        if is_in_phrase:
            unwanted[-1].append(each)
        elif strength >= 0:
            wanted.append(each)
        elif not term.modifier:
            unwanted.append([each._replace(strength=1.0)])
            is_in_phrase = True
        elif opposite := term.modifier.opposite:
            wanted.append(Graded(Term((), opposite, term.vocabulary), -strength, True))
        else:
            # It is only a modifier here, to be undone: "less golden" must not be read as gold.
            wanted.append(each._replace(term=term._replace(meaning=())))
            if term.meaning and term.has_tint:
                unwanted.append([each._replace(strength=1.0)])
    return wanted, tuple(sense for phrase in unwanted for sense in _combine(phrase))


def _away_from(avoided: Meaning, meaning: Meaning) -> Meaning:
    return moved_away(meaning, avoided[0].colour, _STEP_FROM_AVOIDED) if avoided else meaning


def _longest_name(words: list[str], vocabularies: Sequence[Vocabulary]) -> tuple[Term | None, int]:
    """The longest name that the words start with, and how many words to move on by."""
    for length in range(len(words), 0, -1):
        if term := find_name(words[:length], vocabularies):
            return term, length
    return None, 1


def _is_somebodys_name(words: list[str], vocabularies: Sequence[Vocabulary]) -> bool:
    """Whether these two words are a name such as "Mr Bean" or "Kevin Bacon", and not a thing."""
    if len(words) < 2:
        return False
    own, first = vocabularies[0], words[0]
    if lookup_key("".join(words)) in own.personal_names:
        return True
    if lookup_key(first) in own.personal_names:
        return own.key(first) not in own.grammar.fillers
    for vocabulary in vocabularies:
        if vocabulary.key(first) in vocabulary.grammar.titles:
            return True
        if vocabulary.key(first) in vocabulary:
            return False  # the English "Santa hat" is no saint
    return False


def _misspelt_phrase(words: list[str], vocabularies: Sequence[Vocabulary]) -> Term | None:
    """Find a name of several words that has one typo, such as "cookie monstr"."""
    joined = "".join(words)
    # A word of one or two letters could be corrected away altogether.
    if len(joined) > _LONGEST_WORD or min(map(len, words)) < 3:
        return None
    return find_misspelt(joined, vocabularies)


def _combine(terms: list[Graded]) -> Meaning:
    """Blend the things among the terms, and then apply the modifiers."""
    if terms and terms[0].term.vocabulary.grammar.head_first:
        terms = terms[::-1]  # so that the noun is last in every language
    things = [term for term, _, _ in terms if not term.modifier]
    if not things:
        # Both words of "dark cream" are modifiers. Take as the thing a word that also has a
        # colour of its own, preferring one with a tint, and then the noun.
        coloured = [term for term, _, _ in terms if term.meaning]
        things = sorted(coloured, key=lambda term: term.has_tint)[-1:]
    if not things:
        # "Greenish" alone still suggests a colour, but "lighter" does not.
        modifiers = (term.modifier for term, strength, _ in terms if strength > 0)
        tints = [modifier.tint for modifier in modifiers if modifier and modifier.tint]
        return from_senses(Sense(tint, _TINT_SPREAD, 1.0) for tint in tints)
    meaning = reduce(blend, (thing.meaning for thing in things))
    for term, strength, _ in terms:
        if term.modifier and not any(term is thing for thing in things):
            meaning = term.modifier.apply(meaning, strength)
    return meaning
