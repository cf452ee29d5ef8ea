"""Cues that give a place on the board: coordinates, positions and directions."""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from huecue.referee.board_word import BoardWords, Role, board_words
from huecue.referee.disguise import normalised, split_at_punctuation
from huecue.referee.listed import Spoken, innocence_test, ordinary_words, without_innocent
from huecue.referee.look_alike import to_latin


class Certainty(IntEnum):
    """How surely some words give a place. `MAYBE` is doubtful, and the others are refused."""

    MAYBE = 1
    POSITION = 2
    COORDINATE = 3


class Place(NamedTuple):
    certainty: Certainty
    word: str


_ARROW = re.compile(r"[\u2190-\u21ff\u27f0-\u27ff\u2900-\u297f\u2b00-\u2b11▲▼◄►]|<-|->")
_GRID_REFERENCE = re.compile(r"(?:r ?\d\d? ?c|x ?\d\d? ?y|y ?\d\d? ?x) ?\d\d?")
_NUMBER_PAIR = re.compile(r"\W*\d+[ ,;]+\d+\W*")  # but not 3.14 or 9/11
_COUNTS = {Role.NUMBER, Role.ORDINAL}
_POINTERS = {Role.SIDE, Role.NEARNESS}
_BESIDE_A_ROW = {*_POINTERS, Role.MOVE, Role.UNIT, Role.ORDINAL}


def find_place(words: Sequence[str], spoken: Spoken) -> Place | None:
    """The most certain place that the words give, together or one by one."""
    board, is_innocent = board_words(spoken), innocence_test(spoken)
    cue = " ".join(words)
    if _ARROW.search(cue):
        return Place(Certainty.POSITION, cue)
    if _GRID_REFERENCE.fullmatch(normalised(cue)):
        return Place(Certainty.COORDINATE, cue)

    kept = without_innocent(words, is_innocent)
    if len(kept) > 1 and normalised(kept[0]) in board.articles:
        after = board.roles(to_latin(kept[1]))
        if not {Role.NUMBER, Role.AXIS} & set(after[:1]):
            kept = kept[1:]  # "a banana" is not about row A

    # An everyday word of the giver's language gives a place only together with another.
    alone = [word for word in kept if normalised(word) not in ordinary_words(spoken[:1])]
    found = [(_judge_word(to_latin(word), board), word) for word in alone]
    if len(kept) > 1 or len(alone) == len(words):
        found.append((_judge_phrase(to_latin(" ".join(kept)), board), cue))
    if len(kept) > 2:
        pairs = [" ".join(kept[start : start + 2]) for start in range(len(kept) - 1)]
        found += [(_judge_phrase(to_latin(pair), board), pair) for pair in pairs]
    places = [Place(certainty, word) for certainty, word in found if certainty]
    return max(places, key=lambda each: each.certainty, default=None)


def _judge_word(word: str, board: BoardWords) -> Certainty | None:
    """Whether one word gives a place, whatever other words stand beside it."""
    roles = board.roles(word)
    if Role.DIRECTION in roles:
        return Certainty.POSITION
    if len(roles) == 1:
        row = roles == [Role.LETTER] and _has_bare_letter(word)
        return Certainty.MAYBE if row or roles[0] in {*_POINTERS, Role.AXIS} else None
    cells = (part for part in split_at_punctuation(word) if not part.isalpha())
    if any(board.roles(part) == [Role.LETTER, Role.NUMBER] for part in cells):
        return Certainty.COORDINATE
    return None if None in roles else _judge_roles(roles, word)


def _judge_phrase(text: str, board: BoardWords) -> Certainty | None:
    """Whether `text` gives a place as a whole. Any other word in it makes it a name: Top Gun."""
    roles = board.roles(text)
    if None in roles:
        return None
    if len(roles) != 1:
        return _judge_roles(roles, text)
    # A bare "M" or "15" is half a coordinate. "Em" or "fifteen" may well be an ordinary word.
    bare = normalised(text)
    if (roles == [Role.LETTER] and len(bare) == 1) or bare.isdigit():
        return Certainty.COORDINATE
    return Certainty.MAYBE if roles[0] in {Role.NUMBER, *_POINTERS} else None


def _judge_roles(roles: Sequence[Role | None], text: str) -> Certainty | None:
    """Whether board words with these roles give a place when they stand together."""
    has = set(roles)
    letters, pointers = roles.count(Role.LETTER), sum(role in _POINTERS for role in roles)
    if Role.AXIS in has and has & {Role.LETTER, Role.CODE_WORD, *_COUNTS}:
        return Certainty.COORDINATE
    # Two letters are initials or a brand: L.A., M&M, B2B.
    if letters == 1 and Role.NUMBER in has:
        return Certainty.COORDINATE
    if letters == 1 and has & _BESIDE_A_ROW and _has_bare_letter(text):
        return Certainty.COORDINATE
    if has == {Role.NUMBER}:
        return Certainty.COORDINATE if _NUMBER_PAIR.fullmatch(text) else Certainty.MAYBE
    if Role.SIDE in has and (pointers > 1 or has & {Role.MOVE, Role.AXIS, Role.UNIT, *_COUNTS}):
        return Certainty.POSITION
    if Role.AXIS in has and has & {Role.MOVE, Role.NEARNESS}:
        return Certainty.POSITION
    if Role.NUMBER in has and has & {Role.UNIT, Role.MOVE, Role.CODE_WORD}:
        return Certainty.MAYBE
    return Certainty.MAYBE if pointers else None


def _has_bare_letter(text: str) -> bool:
    return any(len(word) == 1 and word.isalpha() for word in normalised(text).split())
