"""The modes and the ways to play. Each is a class that overrides some of the classic rules."""

from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Annotated, Literal, get_args, get_type_hints

from msgspec import Struct

from huecue.game.ways.all_at_once import AllAtOnce
from huecue.game.ways.classic import Classic
from huecue.game.ways.crowd import Crowd
from huecue.game.ways.difficulty import FreeChoice, Gentle, Strict
from huecue.game.ways.party import Party
from huecue.game.ways.teams import Teams
from huecue.game.ways.together import Together

# The lobby lists them in this order.
MODES: dict[str, type[Classic]] = {
    "classic": Classic,
    "party": Party,
    "together": Together,
    "teams": Teams,
    "crowd": Crowd,
}

if TYPE_CHECKING:
    Mode = str
else:
    Mode = Literal[*MODES]  # so that messages and records are checked against the list


class Fixed(Enum):
    """When it would be unfair to change an option."""

    DURING_ROUND = auto()  # it would change a round that is under way
    DURING_GAME = auto()  # it would favour those who have yet to give
    OUTSIDE_LOBBY = auto()  # it would change what may be shown of a game that has been played


class Ways(Struct, frozen=True, dict=True):
    """The mode, and which ways are on.

    A line here declares a way completely: the room's options, the protocol and the screens' list
    of switches are all derived from it. Its first annotation is the class with its rules.
    """

    all_at_once: Annotated[bool, AllAtOnce, Fixed.DURING_ROUND] = False
    gentle: Annotated[bool, Gentle, Fixed.DURING_ROUND] = False
    strict: Annotated[bool, Strict, Fixed.DURING_GAME] = False
    free_choice: Annotated[bool, FreeChoice, Fixed.DURING_ROUND] = False
    mode: Annotated[Mode, Fixed.DURING_GAME] = "classic"

    @cached_property
    def rules(self) -> Classic:
        return _combined_rules(self)


USUAL = Ways()
WAYS = tuple(name for name in Ways.__struct_fields__ if name != "mode")


@lru_cache(maxsize=256)
def _combined_rules(ways: Ways) -> Classic:
    """Ways can be combined, so this makes a class that inherits from all that are on.

    The mode comes first, so it has the last word where it and a way change the same rule.
    """
    declared, mode = get_type_hints(Ways, include_extras=True), MODES[ways.mode]
    switched_on = (way for way in WAYS if getattr(ways, way) and way not in mode.unused_options)
    chosen = [get_args(declared[way])[1] for way in switched_on]
    bases = (*chosen, Classic) if mode is Classic else (mode, *chosen)
    rules: Classic = type("Rules", bases, {})()
    return rules
