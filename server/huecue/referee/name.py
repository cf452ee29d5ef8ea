"""Players' names."""

import unicodedata

from huecue.game.refusal import Refusal
from huecue.referee.look_alike import romanised, shape
from huecue.referee.rude import is_rude_name
from huecue.referee.text import characters, composed, fits, pattern, visible

MAX_NAME_LENGTH = 20

# Tag characters are invisible too, but they are what tells Scotland's flag from England's.
_UNSEEN = r"(?![\U000e0061-\U000e007f])[\p{DI}\u0640]"
# Keyboards differ in which of these they type for the same sign.
_KEYBOARD_TWINS = str.maketrans("’‘ʼ`يك。", "''''یک.")
# In "PauI" the last letter is a capital i. In "McIntyre" the capital is meant.
_FALSE_L = r"(?<=^(?!Ma?cI)\p{Lu}[\p{Ll}I]*)I(?=[\p{Ll}I]*\.*$)"


def clean_name(text: str, *, family_filter: bool = True) -> str:
    """The name as the screens show it, or a `Refusal`. Markup stays: screens draw it as text."""
    name = visible(text)
    if not name:
        raise Refusal("name_blank", "A name needs at least one visible character.")
    if not fits(name, MAX_NAME_LENGTH):
        message = f"A name has at most {MAX_NAME_LENGTH} characters."
        raise Refusal("name_too_long", message, max=MAX_NAME_LENGTH)
    name = composed(name)
    if family_filter and is_rude_name(name):
        raise Refusal("name_rude", "The family filter keeps this name off the TV.")
    return name


def name_key(name: str) -> str:
    """Equal for two names that a reader across the room could not tell apart."""
    seen = pattern(_UNSEEN).sub("", visible(name)).replace("´", "'")
    words = unicodedata.normalize("NFKD", seen).translate(_KEYBOARD_TWINS).split()
    key = "".join(map(_word_key, words))
    return pattern(r"\p{Pd}|_").sub("", key).rstrip(".") or key


def _word_key(word: str) -> str:
    if not word.isascii():
        # Among Latin letters a Greek ν is there to be a v. In a Greek name it is a small Ν.
        if not pattern(r"\p{Latin}").search(word):
            word = unicodedata.normalize("NFKD", word.upper())
        word = "".join(map(shape, word))
        word = pattern(r"(?<=[\p{Latin}\p{Greek}])\p{M}+").sub("", word)
        word = pattern(r"\p{Latin}+").sub(lambda found: romanised(found[0]) or found[0], word)
    if not word.isupper():
        word = pattern(_FALSE_L).sub("l", word)
    return pattern(r"(?<=[a-z])0+(?=[a-z])").sub(lambda o: "o" * len(o[0]), word.casefold())


def initial(name: str) -> str:
    """The character on the player's pawn: the first that is not punctuation, if there is one."""
    seen = characters(composed(visible(name)))
    telling = pattern(r"[\p{L}\p{N}\p{So}\p{ExtPict}]")
    first = next(filter(telling.search, seen), seen[0] if seen else "")
    # Upper case can make two letters of one: ß, ﬁ.
    return "".join(characters(composed(first.upper()))[:1])
