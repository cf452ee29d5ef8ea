"""A room's settings. The first game needs none of them."""

from typing import Annotated, Any, get_args, get_type_hints

import msgspec
from msgspec import UNSET, Meta, UnsetType

from huecue.game.refusal import Refusal
from huecue.game.state import Phase
from huecue.game.ways import Fixed, Ways
from huecue.referee import languages

# The captain may be a stranger who came first, so only the host decides who can get in.
HOST_ONLY = "host only"
# To a guest these are ways to play too, so they carry over to the next room as `Ways` do.
WAY_TO_PLAY = "way to play"


class Options(Ways, frozen=True):
    """The ways to play, and the rest. A line here declares an option completely."""

    language: str = "en"
    turn_seconds: Annotated[Annotated[int, Meta(ge=1, le=600)] | None, WAY_TO_PLAY] = None
    family_filter: bool = True
    locked: Annotated[bool, HOST_ONLY] = False
    hide_code: Annotated[bool, HOST_ONLY] = False
    # How many times each player gives cues. With None, it depends on how many they are.
    turns: Annotated[Annotated[int, Meta(ge=1, le=5)] | None, Fixed.DURING_GAME, WAY_TO_PLAY] = None
    # How long a game lasts. With None, it has its usual number of acts or rounds.
    minutes: Annotated[Annotated[int, Meta(ge=5, le=60)] | None, Fixed.DURING_GAME, WAY_TO_PLAY] = (
        None
    )
    audience: Annotated[bool, Fixed.DURING_ROUND] = True
    far_away: Annotated[bool, WAY_TO_PLAY] = False
    reactions: bool = True
    no_tv: bool = False
    presenter: Annotated[bool, HOST_ONLY, Fixed.OUTSIDE_LOBBY] = False

    @property
    def ways(self) -> Ways:
        return Ways(*(getattr(self, way) for way in Ways.__struct_fields__))

    @property
    def audience_plays(self) -> bool:
        return self.audience and "audience" not in self.rules.unused_options

    @property
    def laps(self) -> int | None:
        """The chosen number of turns as giver, if this mode lets it be chosen."""
        return None if "turns" in self.rules.unused_options else self.turns

    @property
    def time_limit(self) -> int | None:
        """The chosen minutes, if this mode can be played to the clock."""
        return None if "minutes" in self.rules.unused_options else self.minutes

    @property
    def phones_are_the_tv(self) -> bool:
        return self.far_away or self.no_tv


_DECLARED = get_type_hints(Options, include_extras=True)
_ALL_OPTIONAL = [(name, _DECLARED[name] | UnsetType, UNSET) for name in Options.__struct_fields__]


class OptionChanges(
    msgspec.defstruct("_Fields", _ALL_OPTIONAL, frozen=True, forbid_unknown_fields=True)  # type: ignore[misc]
):
    """The fields of `Options`, any of which may be left out."""

    @property
    def given(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self))

    @property
    def need_host(self) -> bool:
        return not self.given.keys().isdisjoint(_FOR_THE_HOST)


def fixed_in(phase: Phase) -> tuple[str, ...]:
    """The options that it would be unfair to change now."""
    if phase in (Phase.LOBBY, Phase.OVER):
        return () if phase is Phase.LOBBY else _FIXED_ONCE_OVER
    return _FIXED_IN_GAME if phase is Phase.REVEAL else _FIXED_IN_GAME + _FIXED_IN_ROUND


def changed(options: Options, changes: OptionChanges, phase: Phase = Phase.LOBBY) -> Options:
    after = msgspec.structs.replace(options, **changes.given)
    after = msgspec.structs.replace(after, language=known_language(after.language))
    for name in fixed_in(phase):
        if getattr(after, name) != getattr(options, name):
            raise Refusal("option_fixed", f"It is not fair to change {name} now.", option=name)
    return after


def known_language(tag: str) -> str:
    """The code of the language in a tag such as "es-MX", which must be one of ours."""
    whole = tag.strip().lower().replace("_", "-")
    for code in (whole, whole.partition("-")[0]):
        if code in languages():
            return code
    raise Refusal("bad_language", f"The languages are {', '.join(languages())}.")


def _marked(mark: object) -> tuple[str, ...]:
    return tuple(name for name in Options.__struct_fields__ if mark in get_args(_DECLARED[name]))


CARRIED_OVER = (*Ways.__struct_fields__, *_marked(WAY_TO_PLAY))
_FOR_THE_HOST = _marked(HOST_ONLY)
_FIXED_ONCE_OVER = _marked(Fixed.OUTSIDE_LOBBY)
_FIXED_IN_GAME = _marked(Fixed.DURING_GAME) + _FIXED_ONCE_OVER
_FIXED_IN_ROUND = _marked(Fixed.DURING_ROUND)
