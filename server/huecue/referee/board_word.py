"""The part that each word of a cue could play in giving a place on the board."""

import re
from enum import Enum
from functools import cache

from huecue.game.cell import COLUMNS, ROW_LETTERS
from huecue.referee.lexicon import Lexicon
from huecue.referee.spelling import parts, phrase, readings
from huecue.referee.vocabulary import inflected, known
from huecue.referee.word_list import LONGEST_PHRASE


class Role(Enum):
    """The values are the headings of board.txt."""

    DIRECTION = "directions"
    SIDE = "sides"
    NEARNESS = "nearness"
    AXIS = "axes"
    NUMBER = "numbers"
    ORDINAL = "ordinals"
    MOVE = "moves"
    UNIT = "units"
    FILLER = "fillers"
    LETTER = "letters"
    CODE_WORD = "code words"


_ROWS = frozenset(ROW_LETTERS.lower())
_COLUMNS = frozenset(f"{n:0{width}}" for n in range(1, COLUMNS + 1) for width in (1, 2))
_ATOM = re.compile(r"\d+|[^\d ]+")
_TRIPLED = re.compile(r"(.)\1\1")
_MAX_JOINS = 2

# The pairs that are read apart when typed as one word, with the least length of each half.
# Shorter halves make real words: c-row, g-one, ten-d.
_GLUED = {
    (Role.SIDE, Role.SIDE): (2, 2),
    (Role.SIDE, Role.AXIS): (3, 3),
    (Role.SIDE, Role.UNIT): (4, 4),
    (Role.SIDE, Role.NUMBER): (2, 3),
    (Role.MOVE, Role.SIDE): (2, 2),
    (Role.NUMBER, Role.SIDE): (3, 2),
    (Role.AXIS, Role.SIDE): (3, 3),
    (Role.AXIS, Role.LETTER): (3, 1),
    (Role.AXIS, Role.NUMBER): (3, 3),
    (Role.AXIS, Role.ORDINAL): (3, 3),
    (Role.ORDINAL, Role.AXIS): (3, 3),
    (Role.LETTER, Role.NUMBER): (1, 4),
    (Role.NUMBER, Role.LETTER): (6, 1),
}


class BoardWords:
    def __init__(self, language: str) -> None:
        listed = {role: known(language, "board", role.value) for role in Role}
        self._lexicons = {role: Lexicon(words) for role, words in listed.items()}
        self._roles = dict.fromkeys(_ROWS, Role.LETTER) | dict.fromkeys(_COLUMNS, Role.NUMBER)
        for role, words in reversed(listed.items()):
            self._roles |= {form: role for word in words for form in (word, word.replace(" ", ""))}
        self._gluable = _ROWS | {
            word.replace(" ", "")
            for role in Role
            for word in inflected(language, "board", role.value)
        }
        self.articles = known(language, "board", "articles")

    def roles(self, text: str) -> list[Role | None]:
        """The role of each word in plain `text`; None for a word that has none."""
        atoms = [atom for word in text.split() for atom in self._atoms(word)]
        found: list[Role | None] = []
        while atoms:
            # The longest phrase wins: "lima belas" is one number.
            for length in range(min(len(atoms), LONGEST_PHRASE), 0, -1):
                role = self._role(" ".join(atoms[:length]))
                if role:
                    break
            found += [role] if role else (self._unglued(atoms[0]) or [None])
            del atoms[:length]
        return found

    def _atoms(self, word: str) -> list[str]:
        """Runs of letters and of digits, unless they are one board word in disguise: "t0p"."""
        atoms: list[str] = []
        for part in [word] if self._disguised(word) else parts(word):
            meant = self._disguised(part)
            atoms += [meant] if meant else _ATOM.findall(phrase(part))
        return atoms

    def _disguised(self, word: str) -> str | None:
        if word.isalpha() or sum(map(str.isalpha, word)) < 2:
            return None
        literal = _ATOM.findall(phrase(word))
        if all(map(self._role, literal)):
            return None
        # A reading that drops digits would lose the 15 of "e.m.15".
        letters = sum(map(len, literal))
        return next((r for r in readings(word) if len(r) >= letters and self._role(r)), None)

    def _role(self, word: str) -> Role | None:
        if word in self._roles:
            return self._roles[word]
        if _TRIPLED.search(word):
            return next((role for role, words in self._lexicons.items() if word in words), None)
        return None

    def _unglued(self, word: str, joins: int = _MAX_JOINS) -> list[Role]:
        """The board words that `word` is glued from: "topleftcorner". Empty if it is not."""
        for cut in range(1, len(word) if joins else 0):
            head, tail = word[:cut], word[cut:]
            if head not in self._gluable:
                continue
            rest = [self._roles[tail]] if tail in self._gluable else self._unglued(tail, joins - 1)
            if rest and _may_be_glued(head, tail, (self._roles[head], rest[0])):
                return [self._roles[head], *rest]
        return []


def _may_be_glued(head: str, tail: str, pair: tuple[Role, Role]) -> bool:
    # A letter's name is not glued, or "delima" (pomegranate) would be D5.
    if pair not in _GLUED or (Role.LETTER in pair and not {head, tail} & _ROWS):
        return False
    least_head, least_tail = _GLUED[pair]
    return len(head) >= least_head and len(tail) >= least_tail


board_words = cache(BoardWords)
