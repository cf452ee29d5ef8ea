"""What each event takes and gives. common_ui/protocol.ts is generated from these types."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from huecue.game.cell import Cell
from huecue.game.players import PlayerId
from huecue.game.refusal import Refusal
from huecue.hub.other_hubs import ReactionKind
from huecue.rooms.options import OptionChanges
from huecue.rooms.room import Status

Secret = Annotated[str, Meta(min_length=1, max_length=128)]


def bad_request(why: str) -> Refusal:
    return Refusal("bad_request", why)


class Create(Struct):
    key: Secret | None = None
    options: OptionChanges | None = None
    language: str | None = None  # unless one was chosen before


class Created(Struct):
    room: str
    token: str


class Watch(Struct):
    room: str
    token: Secret | None = None


class Watching(Struct):
    room: str
    host: bool


class Join(Struct):
    room: str
    name: str | None = None
    key: Secret | None = None
    token: Secret | None = None
    only_watch: bool = False
    language: str | None = None


class Joined(Struct):
    room: str
    player: PlayerId
    token: str
    status: Status


class Claim(Struct):
    room: str
    name: str | None = None
    key: Secret | None = None


class Claimed(Struct):
    token: str
    code: str


class WithdrawClaim(Struct):
    room: str
    token: Secret


class Acted(Struct):
    version: int


class Aim(Struct):
    cell: str


class Aimed(Struct):
    player: PlayerId
    cell: Cell


class React(Struct):
    kind: ReactionKind


class Reaction(Struct):
    player: PlayerId
    kind: ReactionKind


class Typing(Struct):
    player: PlayerId


class Progress(Struct):
    step: int
    waiting: int


class Say(Struct):
    text: str


class Said(Struct):
    audio: str
    type: str


class Voice(Struct):
    ready: bool
    percent: int | None  # while the voice is being downloaded


class Speech(Struct):
    ready: bool
    laptop: bool  # a host's screen will listen for phones that cannot


class Microphone(Struct):
    on: bool


class Listen(Struct):
    through: Literal["phone", "laptop"]


class Recording(Struct):
    clip: int


class Audio(Struct):
    clip: int
    pcm: str


class AudioTaken(Struct):
    more: bool


class Heard(Struct):
    stage: Literal["listening", "thinking", "done"]
    text: str | None
    error: str | None


class Nothing(Struct):
    pass
