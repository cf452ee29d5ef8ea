"""Everything that computer players know, loaded from `data/` when it is first needed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from threading import Lock

from huecue.bots.concepts import concept_files, read_concepts
from huecue.bots.grammar import read_grammar
from huecue.bots.modifiers import read_modifiers
from huecue.bots.table import read_names, read_words
from huecue.bots.vocabulary import Vocabulary

DATA = Path(__file__).parent / "data"
FALLBACK_LANGUAGE = "en"
_CONCEPTS_BETWEEN_BREATHS = 50
# In a language that neither the giver nor the room speaks, a short word only seems to have an
# affix: the English "data" is not the feminine of "dato".
_SHORTEST_FOREIGN_STEM = 5

# A function that lets the caller's event loop serve others for a moment.
Breathe = Callable[[], None]


def no_event_loop() -> None:
    """The default `Breathe`, which has nobody to yield to."""


class Knowledge:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._languages: dict[str, Vocabulary] = {}
        self._loading: Iterator[None] | None = None
        self._is_loaded = False
        self._lock = Lock()

    def vocabularies(
        self, language: str, breathe: Breathe = no_event_loop, *, room: str | None = None
    ) -> list[Vocabulary]:
        """The vocabularies of `language`, of the room's, and of the rest, since people mix them.

        This calls `breathe` at least once. The first call takes long enough to hold up every room,
        so it also calls it as it loads. A call that is made meanwhile shares the loading.
        """
        while not self._is_loaded:
            self._load_a_little()
            breathe()
        breathe()
        codes = [code for code, vocabulary in self._languages.items() if vocabulary.senses]
        codes.sort(key=lambda code: (code != language, code != room, code != FALLBACK_LANGUAGE))
        return [
            self._languages[code]
            if code in (codes[0], room)
            else replace(self._languages[code], shortest_stem=_SHORTEST_FOREIGN_STEM)
            for code in codes
        ]

    def _load_a_little(self) -> None:
        with self._lock:
            self._loading = self._loading or self._load()
            try:
                next(self._loading)
            except StopIteration:
                self._is_loaded = True
            except BaseException:
                self._loading = None  # start again at the next move, when the file may be corrected
                raise

    def _load(self) -> Iterator[None]:
        """Read every file, and yield after each few milliseconds of work."""
        personal_names = read_words(self._folder / "personal_names.txt")
        languages: dict[str, Vocabulary] = {}

        def vocabulary(code: str) -> Vocabulary:
            if code not in languages:
                grammar = read_grammar(self._folder, code)
                colourless = read_colourless(self._folder, code)
                languages[code] = Vocabulary(grammar, colourless, personal_names)
            return languages[code]

        for path in concept_files(self._folder):
            for count, concept in enumerate(read_concepts(path), start=1):
                for code in dict.fromkeys(name.language for name in concept.names):
                    vocabulary(code).add_concept(concept)
                if count % _CONCEPTS_BETWEEN_BREATHS == 0:
                    yield
            yield
        for modifier in read_modifiers(self._folder):
            for name in modifier.names:
                vocabulary(name.language).add_modifier(name, modifier)
        for code, each in languages.items():
            yield
            each.add_easy_words(read_easy_words(self._folder, code))
        self._languages = languages


def read_colourless(folder: Path, language: str) -> frozenset[str]:
    return read_words(folder / "colourless" / f"{language}.txt", language)


def read_easy_words(folder: Path, language: str) -> list[str]:
    return read_names(folder / "easy" / f"{language}.txt")


KNOWLEDGE = Knowledge(DATA)
