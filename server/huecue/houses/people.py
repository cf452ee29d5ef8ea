"""Who is who in a house.

A person has an id. It is derived from the name under which they first played, so that two houses
agree on it. The house's `People` lead from each name to an id, and are how a rename keeps it.
"""

import unicodedata
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from huecue.bots import Level
from huecue.houses import limits
from huecue.referee import initial
from huecue.referee.text import visible
from huecue.rooms.room import FACES, PAWNS
from huecue.rooms.tokens import digest

PersonId = Annotated[str, Meta(max_length=32)]
Body = Annotated[int, Meta(ge=0, lt=PAWNS)]
Face = Annotated[int, Meta(ge=0, lt=FACES)]

_APOSTROPHES = str.maketrans("’‘ʼ`", "''''")

initial_of = lru_cache(maxsize=4096)(initial)


class Person(Struct, frozen=True, gc=False):
    """Somebody as a screen draws them. The name is empty if it was removed, or must be hidden."""

    name: str
    initial: str
    pawn: int
    face: int
    bot: Level | None
    id: str = ""  # empty for somebody who was removed
    rude: bool = False  # the family filter refuses the name


class Regular(Struct, frozen=True, array_like=True, gc=False):
    """What a house knows under one name."""

    id: PersonId
    name: Annotated[str, Meta(max_length=limits.NAME_CODE_POINTS)]
    pawn: Body
    face: Face
    rude: bool = False
    first_game: Annotated[str, Meta(max_length=32)] = ""


People = dict[str, Regular]
"""By `name_key`. The latest comes last, so a person's last entry has their present name."""


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Case, spacing and the full stop that a keyboard adds make no difference. Accents do."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", visible(name)).casefold())
    key = "".join(folded.translate(_APOSTROPHES).split())
    return key.rstrip(".") or key


@lru_cache(maxsize=4096)
def id_from(text: str) -> str:
    return digest(f"person:{name_key(text)}")[:16]


def id_for(people: People, name: str) -> str:
    known = people.get(name_key(name))
    return known.id if known else id_from(name)


def by_id(people: People) -> dict[str, Regular]:
    """Each person's latest entry."""
    return {regular.id: regular for regular in people.values()}


def with_regulars(people: People, latest: list[Regular]) -> People:
    """The oldest names make way. Those that lead to another name's id are kept for longer."""
    people = dict(people)
    for regular in latest:
        people.pop(name_key(regular.name), None)  # or it would keep its place
        people[name_key(regular.name)] = regular
    entries = list(people.items())
    older, recent = entries[: -limits.NAMES_PER_HOUSE], entries[-limits.NAMES_PER_HOUSE :]
    aliases = [(key, regular) for key, regular in older if regular.id != id_from(regular.name)]
    return dict(aliases[-limits.ALIASES_PER_HOUSE :] + recent)


def as_shown(person: Person, names: dict[str, Regular], *, family_filter: bool) -> Person:
    """The person under their present name, unless the filter hides that. `names` is `by_id`."""
    present = names.get(person.id)
    name, rude = (present.name, present.rude) if present else (person.name, person.rude)
    if rude and family_filter:
        name = ""
    return Person(name, initial_of(name), person.pawn, person.face, person.bot, person.id, rude)
