"""Everything that computer players know, loaded from `data/` when it is first needed."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from threading import Lock

from huecue.bots.concepts import read_concepts
from huecue.bots.grammar import read_grammar
from huecue.bots.modifiers import read_modifiers
from huecue.bots.table import read_words
from huecue.bots.vocabulary import Vocabulary

DATA = Path(__file__).parent / "data"
_FALLBACK_LANGUAGE = "en"

# A function that lets the caller's event loop serve others for a moment.
Pause = Callable[[], None]


def no_pause() -> None:
    """The default `Pause`, for callers that have no event loop."""


class Knowledge:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._languages: defaultdict[str, Vocabulary] = defaultdict(Vocabulary)
        self._files_read: set[Path] = set()
        self._is_loaded = False
        self._lock = Lock()

    def vocabularies(self, language: str, pause: Pause = no_pause) -> list[Vocabulary]:
        """The vocabulary of `language`, followed by the others, since people mix their languages.

        This calls `pause` at least once. The first call takes long enough to hold up every room,
        so it also pauses between files. A call made during such a pause shares the loading.
        """
        if not self._is_loaded:
            self._load(pause)
        pause()
        codes = [code for code, vocabulary in self._languages.items() if vocabulary.senses]
        codes.sort(key=lambda code: (code != language, code != _FALLBACK_LANGUAGE))
        return [self._languages[code] for code in codes]

    def _load(self, pause: Pause) -> None:
        for path in sorted((self._folder / "concepts").glob("[!.]*.txt")):
            with self._lock:
                if path not in self._files_read:
                    self._add_concepts(path)
                    self._files_read.add(path)
            pause()
        with self._lock:
            if not self._is_loaded:
                self._add_modifiers(self._folder / "modifiers.txt")
                for code in self._languages:
                    self._add_grammar_and_colourless_words(code)
                self._is_loaded = True

    def _add_concepts(self, path: Path) -> None:
        for concept in read_concepts(path):
            for name in concept.names:
                self._languages[name.language].add_concept(name, concept)

    def _add_modifiers(self, path: Path) -> None:
        for modifier in read_modifiers(path):
            for name in modifier.names:
                self._languages[name.language].add_modifier(name, modifier)

    def _add_grammar_and_colourless_words(self, code: str) -> None:
        if (path := self._folder / "grammar" / f"{code}.toml").exists():
            self._languages[code].grammar = read_grammar(path)
        if (path := self._folder / "colourless" / f"{code}.txt").exists():
            self._languages[code].colourless = set(read_words(path))


KNOWLEDGE = Knowledge(DATA)
