"""Players' names."""

import unicodedata
from collections.abc import Sequence

import regex
from anyascii import anyascii

from huecue.game.refusal import Refusal
from huecue.referee.look_alike import latin_look_alike
from huecue.referee.rude import is_rude_name
from huecue.referee.text import characters, composed, fits_on_screen, tidied, visible

MAX_NAME_LENGTH = 20

# Tag characters are invisible too, but are kept: they tell Scotland's flag from England's.
_INVISIBLE = regex.compile(r"(?![\U000e0061-\U000e007f])[\p{DI}\u0640]")
# Different keyboards type different characters for the same sign.
_KEYBOARD_VARIANTS = str.maketrans("’‘ʼ`يك。", "''''یک.")
_DASHES = regex.compile(r"\p{Pd}|_")
_LATIN = regex.compile(r"\p{Latin}+")
_ACCENTS = regex.compile(r"(?<=[\p{Latin}\p{Greek}])\p{M}+")
# The capital i that ends "PauI" passes for an l. The one in "McIntyre" is meant as an i.
_CAPITAL_I_AS_L = regex.compile(r"(?<=^(?!Ma?cI)\p{Lu}[\p{Ll}I]*)I(?=[\p{Ll}I]*\.*$)")
_ZEROS_AS_O = regex.compile(r"(?<=[a-z])0+(?=[a-z])")
_LETTER_DIGIT_OR_SYMBOL = regex.compile(r"[\p{L}\p{N}\p{So}\p{ExtPict}]")


def clean_name(text: str, *, family_filter: bool = True, languages: Sequence[str] = ()) -> str:
    """The name as the screens show it, or a `Refusal`. Markup is kept, and is shown as text.

    `languages` are those that the name is read in: its owner's first, and then the room's.
    """
    name = visible(text)
    if not fits_on_screen(name, MAX_NAME_LENGTH):
        message = f"A name has at most {MAX_NAME_LENGTH} characters."
        raise Refusal("name_too_long", message, max=MAX_NAME_LENGTH)
    if not (name := tidied(name)):
        raise Refusal("name_blank", "A name needs at least one visible character.")
    if family_filter and is_rude_name(name, languages):
        raise Refusal("name_rude", "The family filter keeps this name off the TV.")
    return name


def name_key(name: str) -> str:
    """A key that is equal for names that a reader across the room could not tell apart."""
    seen = _INVISIBLE.sub("", visible(name)).replace("´", "'")
    words = unicodedata.normalize("NFKD", seen).translate(_KEYBOARD_VARIANTS).split()
    key = "".join(map(_word_key, words))
    return _DASHES.sub("", key).rstrip(".") or key


def _word_key(word: str) -> str:
    if not word.isascii():
        # Among Latin letters, a Greek ν imitates a v. In a Greek name it is the lower case of Ν,
        # so a word with no Latin letters is compared in capitals.
        if not _LATIN.search(word):
            word = unicodedata.normalize("NFKD", word.upper())
        word = "".join(map(latin_look_alike, word))
        word = _ACCENTS.sub("", word)
        word = _LATIN.sub(lambda found: anyascii(found[0]) or found[0], word)
    if not word.isupper():
        word = _CAPITAL_I_AS_L.sub("l", word)
    return _ZEROS_AS_O.sub(lambda zeros: "o" * len(zeros[0]), word.casefold())


def initial(name: str) -> str:
    """The character on the player's pawn: the first that is not punctuation, if there is one."""
    seen = characters(composed(visible(name)))
    first = next(filter(_LETTER_DIGIT_OR_SYMBOL.search, seen), seen[0] if seen else "")
    # Some letters, such as ß and ﬁ, become two in upper case.
    return "".join(characters(composed(first.upper()))[:1])
