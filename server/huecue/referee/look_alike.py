"""Letters that look like Latin ones."""

import unicodedata
from functools import lru_cache

from huecue.referee.text import pattern

# Unicode's table of confusables pairs many of these with small capitals or with nothing, and
# reads every upright stroke as "l". These pairs also spare most rooms from loading that table.
_SHAPES = {
    letter: latin
    for pairs in (
        "АA ВB ЕE ЅS ІI ЈJ КK МM НH ОO РP СC ТT УY ХX ҮY ԚQ ԜW ӀI ԀD ҺH",
        "аa вb еe ѕs іi јj кk мm нh оo рp сc тt уy хx үy ԛq ԝw ӏl ԁd һh гr пn ьb",
        "ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΥY ΧX",
        "αa βb εe ηn ιi κk μu νv οo ρp τt υu χx γy ωw",
    )
    for letter, latin in map(list, pairs.split())
}
# Good enough to hide a word behind, but nobody would mistake one name for another by them.
_STAND_INS = {"Я": "R", "я": "r", "И": "N", "и": "n", "Ш": "W", "ш": "w", "Σ": "E", "Λ": "A"}
_STAND_INS |= {"є": "e", "Є": "E", "€": "e", "£": "l", "¥": "y", "¢": "c", "®": "", "™": ""}

# Other scripts have confusables too (Hebrew vav is an "l"), but folding those merges real words.
_LATIN_LIKE = r"[\p{Greek}\p{Cyrillic}\p{Armenian}\p{Cherokee}\p{Coptic}\p{Lisu}\p{Cans}]"
_SPELLED_OUT = r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Nd}\p{No}\p{Pd}\u02b9-\u02bc‘’´]"
_BOXED_LETTER = r"[\U0001f150-\U0001f189]"


@lru_cache(maxsize=4096)
def shape(letter: str) -> str:
    """The Latin letter that a letter of another alphabet passes for, or else that letter."""
    if letter in _SHAPES:
        return _SHAPES[letter]
    if not letter.isalpha() or not pattern(_LATIN_LIKE).match(letter):
        return letter
    from confusable_homoglyphs.confusables import confusables_data

    twins: list[str] = [twin["c"] for twin in confusables_data.get(letter, ())]
    return next((t for t in twins if len(t) == 1 and t.isascii() and t.isalpha()), letter)


def romanised(text: str) -> str:
    from anyascii import anyascii

    return anyascii(text)


def plain(text: str) -> str:
    """`text` in ASCII as far as it reads as Latin letters, in its own case. Other scripts stay."""
    if text.isascii():
        return text
    return pattern(r"(?<=[ -~])\p{M}+").sub("", "".join(map(_plain_character, text)))


@lru_cache(maxsize=4096)
def _plain_character(character: str) -> str:
    if character in _STAND_INS:
        return _STAND_INS[character]
    if character in "—―":
        return ","  # a long dash parts two words where a hyphen would join them
    if character == "´":
        return "'"  # typed for an apostrophe; it would decompose into a space and a mark
    if pattern(r"\p{DI}").match(character):
        return ""
    pieces = map(shape, unicodedata.normalize("NFKD", character))
    readable = pattern(f"{_SPELLED_OUT}|{_BOXED_LETTER}")
    return "".join(romanised(piece) if readable.match(piece) else piece for piece in pieces)
