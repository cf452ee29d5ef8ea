"""From a cue's text to the colour that it brings to mind."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from huecue.bots.idea import Idea, Shade, both, either, vaguer
from huecue.bots.lookup import Term, find, find_misspelt, find_parts, is_colourless
from huecue.bots.modifiers import Modifier
from huecue.bots.spelling import words
from huecue.bots.vocabulary import Vocabulary

# More than any cue that the referee allows. They bound the work on `huecue guess`'s input.
_MOST_WORDS, _LONGEST_WORD = 6, 40
_DOUBT = 1.3  # how much vaguer a cue is when a word of it was misspelt or unknown
_TINT_SPREAD = 0.07


@dataclass(frozen=True, slots=True)
class Reading:
    idea: Idea  # empty if the cue names nothing with a colour
    change: tuple[Modifier, ...]  # for a cue such as "darker", which corrects the one before
    strength: float
    whole: bool  # every word was known as spelt

    def after(self, earlier: Idea) -> Idea:
        """What the cue means when `earlier` is already in mind."""
        if not (self.change and earlier):
            return self.idea
        return reduce(lambda idea, change: change.apply(idea, self.strength), self.change, earlier)


def read(cue: str, vocabularies: Sequence[Vocabulary]) -> Reading:
    typed = [word[:_LONGEST_WORD] for word in words(cue)[:_MOST_WORDS]]
    terms: list[Term] = []
    strength, whole = 1.0, True
    at = 0
    while at < len(typed):
        word = typed[at]
        term, length = _longest_name(typed[at:], vocabularies)
        at += length
        degree = _degree(word, vocabularies)
        if length == 1 and len(typed) > 1 and degree is not None:
            strength *= degree
        elif term:
            terms.append(term)
        elif degree is None:
            whole = False
            if is_colourless(word, vocabularies):
                continue
            # The slip may be in a name of two words, as in "cookie monstr".
            if len(typed) > 1 and (meant := _misspelt_name(typed, vocabularies)):
                terms = [meant]
                break
            meant = find_misspelt(word, vocabularies)
            terms += [meant] if meant else find_parts(word, vocabularies)
    idea = _picture(terms, strength)
    # "Milk" after "strawberry" is a new thing, and "darker" is not.
    changes = [t.modifier for t in terms if t.modifier and not (t.idea and _tints(t))]
    return Reading(
        idea=idea if whole else vaguer(idea, _DOUBT),
        change=tuple(changes) if len(changes) == len(terms) else (),
        strength=strength,
        whole=whole and bool(terms),
    )


def _longest_name(typed: list[str], vocabularies: Sequence[Vocabulary]) -> tuple[Term | None, int]:
    for length in range(len(typed), 0, -1):
        if term := find("".join(typed[:length]), vocabularies):
            return term, length
    return None, 1


def _misspelt_name(typed: list[str], vocabularies: Sequence[Vocabulary]) -> Term | None:
    joined = "".join(typed)
    # Beside a word of a letter or two, the one slip would be the whole word.
    if len(joined) > _LONGEST_WORD or min(map(len, typed)) < 3:
        return None
    return find_misspelt(joined, vocabularies)


def _degree(word: str, vocabularies: Sequence[Vocabulary]) -> float | None:
    """How much a word such as "very" strengthens a modifier. A filler leaves it as it is."""
    for vocabulary in vocabularies:
        if word in vocabulary.grammar.degrees:
            return vocabulary.grammar.degrees[word]
        if word in vocabulary.grammar.fillers:
            return 1.0
        if word in vocabulary:
            return None
    return None


def _picture(terms: list[Term], strength: float) -> Idea:
    if terms and terms[0].vocabulary.grammar.head_first:
        terms = terms[::-1]
    things = [term for term in terms if not term.modifier]
    if not things:
        # In "dark cream" either word could be the modifier. The thing is the one with a colour of
        # its own, in either order; or, if both have one, the head.
        either_kind = [term for term in terms if term.idea]
        things = sorted(either_kind, key=_tints)[-1:]
    if not things:
        # "Greenish" alone still points somewhere; "lighter" does not.
        tints = [term.modifier.tint for term in terms if term.modifier and term.modifier.tint]
        return either([Shade(tint, _TINT_SPREAD, 1.0) for tint in tints if strength > 0])
    idea = reduce(both, (thing.idea for thing in things))
    for term in terms:
        if term.modifier and not any(term is thing for thing in things):
            idea = term.modifier.apply(idea, strength)
    return idea


def _tints(term: Term) -> bool:
    return bool(term.modifier and term.modifier.tint)
