"""Everything that computer players know, loaded when it is first needed."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from threading import Lock

from huecue.bots.breath import Breathe, hold_breath
from huecue.bots.concepts import read_concepts
from huecue.bots.grammar import read_grammar
from huecue.bots.modifiers import read_modifiers
from huecue.bots.table import read_words
from huecue.bots.vocabulary import Vocabulary

DATA = Path(__file__).parent / "data"
_FALLBACK = "en"
_ROWS_A_BREATH = 25


class Lexicon:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._languages: dict[str, Vocabulary] | None = None
        self._loading = self._load()
        self._lock = Lock()

    def vocabularies(self, language: str, breathe: Breathe = hold_breath) -> list[Vocabulary]:
        """The one to speak in, then the others, because people mix their languages."""
        # A move that starts while another is paused here carries the same loading on.
        while self._languages is None:
            self._load_a_little()
            breathe()
        known = self._languages
        order = sorted(known, key=lambda code: (code != language, code != _FALLBACK))
        return [known[code] for code in order]

    def _load_a_little(self) -> None:
        with self._lock:
            try:
                next(self._loading, None)
            except BaseException:
                # A generator that has raised is spent, and the next move would wait for ever.
                self._loading = self._load()
                raise

    def _load(self) -> Iterator[None]:
        languages: defaultdict[str, Vocabulary] = defaultdict(Vocabulary)
        for path in sorted((self._folder / "concepts").glob("[!.]*.txt")):
            for count, concept in enumerate(read_concepts(path)):
                for name in concept.names:
                    languages[name.language].add_concept(name, concept)
                if count % _ROWS_A_BREATH == 0:
                    yield
        for modifier in read_modifiers(self._folder / "modifiers.txt"):
            for name in modifier.names:
                languages[name.language].add_modifier(name, modifier)
            yield
        for code, vocabulary in languages.items():
            if (path := self._folder / "grammar" / f"{code}.toml").exists():
                vocabulary.grammar = read_grammar(path)
                yield
            if (path := self._folder / "colourless" / f"{code}.txt").exists():
                vocabulary.colourless = set(read_words(path))
                yield
        self._languages = {code: known for code, known in languages.items() if known.senses}


LEXICON = Lexicon(DATA)
