"""Reading cues at one table: by what the computer knows, and by the rounds that it remembers."""

from collections import ChainMap
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, repeat
from math import dist

from huecue.bots.colour import Colour
from huecue.bots.knowledge import KNOWLEDGE, Breathe
from huecue.bots.lessons import FARTHEST_HIT, Lesson, taught
from huecue.bots.memory import MOST_LESSONS_OF_A_CUE
from huecue.bots.player import Sight
from huecue.bots.reading import Reading, has_only_small_words, read_cue
from huecue.bots.spelling import typed_words
from huecue.bots.vocabulary import Vocabulary


class Reader:
    """It lasts for one move, and keeps the readings that it has made."""

    def __init__(self, sight: Sight, breathe: Breathe) -> None:
        self._sight, self.breathe = sight, breathe
        self.vocabularies = KNOWLEDGE.vocabularies(sight.language, breathe)
        self._by_language = {sight.language: self.vocabularies}
        self._readings: dict[tuple[str, str], Reading] = {}

    def cues_so_far(self) -> list[Reading | None]:
        """This round's cues, with None for one that was said aloud."""
        languages = chain(self._sight.cue_languages, repeat(None))
        given = zip(self._sight.cues, languages, strict=False)
        return [self.read(cue, language) if cue else None for cue, language in given]

    def read(self, cue: str, language: str | None = None) -> Reading:
        """The cue as its giver, who speaks `language` or else the room's, probably meant it."""
        language = language or self._sight.language
        if learned := self._learned(cue, language):
            return learned
        # What was learned of "honeymoon" also holds in "dark honeymoon".
        own, *others = self._vocabularies_of(language)
        words = {word: self._learned(word, language) for word in typed_words(cue)}
        senses = {
            own.key(word): reading.meaning
            for word, reading in words.items()
            if reading and not reading.is_relative
        }
        if senses:
            return read_cue(cue, [replace(own, senses=ChainMap(senses, own.senses)), *others])
        return self._known(cue, language)

    def cues_given_near(self, colour: Colour) -> Iterator[str]:
        """Cues in the room's language that people gave for such a colour, the nearest first."""
        near = (each for memory in self._sight.memories for each in memory.lessons_near(colour))
        seen = set()
        for _, lesson in sorted(near, key=lambda each: each[0]):
            is_new = lesson.text.lower() not in seen
            if is_new and lesson.language == self._sight.language and self._stands_alone(lesson):
                seen.add(lesson.text.lower())
                yield lesson.text

    def _learned(self, cue: str, language: str) -> Reading | None:
        """The reading that the lessons of this very cue give, if there are any."""
        memories = self._sight.memories
        lessons = [lesson for memory in memories for lesson in memory.lessons_of(cue, language)]
        if not lessons:
            return None
        known = self._known(cue, language)
        # The Indonesian "air" is water, and teaches nothing about the English word.
        lessons = [
            lesson
            for lesson in lessons
            if _are_one_word(known, self._known(lesson.text, lesson.language))
            and self._stands_alone(lesson)
        ]
        if not lessons:
            return None
        meaning = taught(known.meaning, known.exact, lessons[-MOST_LESSONS_OF_A_CUE:])
        is_usual = any(
            dist(meaning[0].colour, each.colour) <= FARTHEST_HIT for each in known.meaning
        )
        return replace(known, meaning=meaning, exact=True, is_joke=not (known.exact and is_usual))

    def _stands_alone(self, lesson: Lesson) -> bool:
        """A second cue such as "darker" or "not lime" says nothing about its own colour."""
        return not lesson.is_second or not (
            self._known(lesson.text, lesson.language).is_relative
            or has_only_small_words(lesson.text, self._vocabularies_of(lesson.language))
        )

    def _known(self, cue: str, language: str) -> Reading:
        if (cue, language) not in self._readings:
            self._readings[cue, language] = read_cue(cue, self._vocabularies_of(language))
        return self._readings[cue, language]

    def _vocabularies_of(self, language: str) -> list[Vocabulary]:
        if language not in self._by_language:
            self._by_language[language] = KNOWLEDGE.vocabularies(
                language, room=self._sight.language
            )
        return self._by_language[language]


def _are_one_word(one: Reading, other: Reading) -> bool:
    """Cues that are spelt alike are one word, unless they are known as two different things."""
    return not (one.exact and other.exact) or one.meaning == other.meaning
