"""The ways to play. Each has a file here, with a class that overrides some of the classic rules."""

from enum import Enum, auto
from functools import lru_cache
from typing import Annotated, get_args, get_type_hints

from msgspec import Struct

from huecue.game.ways.all_at_once import AllAtOnce
from huecue.game.ways.classic import Classic
from huecue.game.ways.free_choice import FreeChoice
from huecue.game.ways.gentle import Gentle
from huecue.game.ways.strict import Strict


class Fixed(Enum):
    """When it would be unfair to change an option."""

    DURING_ROUND = auto()  # it would change a round that is under way
    DURING_GAME = auto()  # it would favour those who have yet to give


class Ways(Struct, frozen=True):
    """Which ways are on.

    A line here declares a way completely: the room's options, the protocol and the screens' list
    of switches are all derived from it. Its first annotation is the class with its rules.
    """

    all_at_once: Annotated[bool, AllAtOnce, Fixed.DURING_ROUND] = False
    gentle: Annotated[bool, Gentle, Fixed.DURING_ROUND] = False
    strict: Annotated[bool, Strict, Fixed.DURING_GAME] = False
    free_choice: Annotated[bool, FreeChoice, Fixed.DURING_ROUND] = False

    @property
    def rules(self) -> Classic:
        return _combined_rules(self)

    def words_allowed(self, cue_number: int) -> int:
        return self.rules.words_allowed(cue_number)

    def giver_rate(self, players: int) -> int:
        return self.rules.giver_rate(players)


USUAL = Ways()


@lru_cache(maxsize=256)
def _combined_rules(ways: Ways) -> Classic:
    """Ways can be combined, so this makes a class that inherits from all that are on."""
    declared = get_type_hints(Ways, include_extras=True)
    chosen = [get_args(declared[way])[1] for way in Ways.__struct_fields__ if getattr(ways, way)]
    rules: Classic = type("Rules", (*chosen, Classic), {})()
    return rules
