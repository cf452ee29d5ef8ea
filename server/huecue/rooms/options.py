"""A room's settings. The first game needs none of them."""

from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, UnsetType

from huecue.game.refusal import Refusal
from huecue.referee import languages

TurnSeconds = Annotated[int, Meta(ge=1, le=600)] | None


class Options(msgspec.Struct, frozen=True):
    language: str = "en"
    turn_seconds: TurnSeconds = None
    family_filter: bool = True
    locked: bool = False
    hide_code: bool = False


class OptionChanges(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    language: str | UnsetType = UNSET
    turn_seconds: TurnSeconds | UnsetType = UNSET
    family_filter: bool | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    hide_code: bool | UnsetType = UNSET

    @property
    def need_host(self) -> bool:
        """The captain may be a stranger who came first, so the door is the host's alone."""
        return self.locked is not UNSET or self.hide_code is not UNSET


def changed(options: Options, changes: OptionChanges) -> Options:
    if changes.language is not UNSET and changes.language not in languages():
        raise Refusal("bad_language", f"The languages are {', '.join(languages())}.")
    return msgspec.structs.replace(options, **msgspec.to_builtins(changes))
