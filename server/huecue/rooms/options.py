"""A room's settings. The first game needs none of them."""

from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, UnsetType

from huecue.game.refusal import Refusal
from huecue.game.round import Phase
from huecue.game.ways import Ways
from huecue.referee import languages

TurnSeconds = Annotated[int, Meta(ge=1, le=600)] | None
Turns = Annotated[int, Meta(ge=1, le=5)] | None

# These would favour those who have yet to give, or change a round that is under way.
_BETWEEN_GAMES = ("turns", "strict")
_BETWEEN_ROUNDS = ("all_at_once", "gentle", "free_choice", "audience")


class Options(msgspec.Struct, frozen=True):
    language: str = "en"
    turn_seconds: TurnSeconds = None
    family_filter: bool = True
    locked: bool = False
    hide_code: bool = False
    all_at_once: bool = False
    turns: Turns = None  # as giver, for each player; by the number of players when None
    gentle: bool = False
    strict: bool = False
    free_choice: bool = False
    audience: bool = False
    far_away: bool = False

    @property
    def ways(self) -> Ways:
        return Ways(self.all_at_once, self.gentle, self.strict, self.free_choice)


class OptionChanges(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    language: str | UnsetType = UNSET
    turn_seconds: TurnSeconds | UnsetType = UNSET
    family_filter: bool | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    hide_code: bool | UnsetType = UNSET
    all_at_once: bool | UnsetType = UNSET
    turns: Turns | UnsetType = UNSET
    gentle: bool | UnsetType = UNSET
    strict: bool | UnsetType = UNSET
    free_choice: bool | UnsetType = UNSET
    audience: bool | UnsetType = UNSET
    far_away: bool | UnsetType = UNSET

    @property
    def need_host(self) -> bool:
        """The captain may be a stranger who came first, so the door is the host's alone."""
        return self.locked is not UNSET or self.hide_code is not UNSET


def fixed_in(phase: Phase) -> tuple[str, ...]:
    """The options that it would be unfair to change now."""
    if phase in (Phase.LOBBY, Phase.OVER):
        return ()
    return _BETWEEN_GAMES if phase is Phase.REVEAL else _BETWEEN_GAMES + _BETWEEN_ROUNDS


def changed(options: Options, changes: OptionChanges, phase: Phase = Phase.LOBBY) -> Options:
    if changes.language is not UNSET and changes.language not in languages():
        raise Refusal("bad_language", f"The languages are {', '.join(languages())}.")
    after = msgspec.structs.replace(options, **msgspec.to_builtins(changes))
    for name in fixed_in(phase):
        if getattr(after, name) != getattr(options, name):
            raise Refusal("option_fixed", f"It is not fair to change {name} now.", option=name)
    return after
