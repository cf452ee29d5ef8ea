"""Rewrites a line in letters that a voice can read. It would spell out the names of all others."""

import unicodedata

import regex
from anyascii import anyascii

# These alphabets show their sounds. Chinese characters and scripts without vowels do not.
_OTHER_ALPHABETS = regex.compile(
    r"[\p{Cyrillic}\p{Greek}\p{Hangul}\p{Hiragana}\p{Katakana}ー]+"
    r"|[\p{Latin}--[\x00-\xff]]",  # a rare Latin letter, as in "Nguyễn"
    regex.V1,
)
# Brackets go too, because Piper reads what is between "[[" and "]]" as phonetic signs.
_UNREADABLE = regex.compile(r"[^\p{Latin}0-9.,:;!?'&%+-]+")
_SHOUTED = regex.compile(r"\b\p{Lu}{4,}\b")
# A voice can read a colon as a short vowel, so that "From Jack:" becomes "From Jackie".
_COLON = regex.compile(r"[:;](?!\d)")


def pronounceable(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    text = _OTHER_ALPHABETS.sub(lambda word: _romanised(word[0]), text)
    # A short word in capitals may be initials, but a longer one is only a name typed loudly.
    text = _SHOUTED.sub(lambda word: word[0].title(), text)
    return _UNREADABLE.sub(" ", _COLON.sub(",", text)).strip()


def _romanised(word: str) -> str:
    return anyascii(word).lower().replace("-", "")
