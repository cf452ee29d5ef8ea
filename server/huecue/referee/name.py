"""Players' names."""

import regex

from huecue.game.refusal import Refusal


def clean_name(text: str, *, family_filter: bool = True) -> str:
    name = " ".join(regex.sub(r"[\p{Cc}\p{Cs}\p{Bidi_Control}]", " ", text).split())
    if not name:
        raise Refusal("name_blank", "A name needs something to show.")
    if len(regex.findall(r"\X", name)) > 20:
        raise Refusal("name_too_long", "The name is too long.", max=20)
    return name


def name_key(name: str) -> str:
    return "".join(name.casefold().split()).rstrip(".")


def initial(name: str) -> str:
    return name[:1].upper()
