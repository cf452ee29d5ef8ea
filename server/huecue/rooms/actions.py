"""What `act` accepts. A class's name, in snake case, is its `type` on the wire."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from huecue.bots import Level
from huecue.game.players import PlayerId
from huecue.game.teams import TeamId
from huecue.rooms.options import OptionChanges
from huecue.rooms.room import FACES, PAWNS

Identifier = Annotated[str, Meta(min_length=1, max_length=128)]
Net = Annotated[int, Meta(ge=0, le=2)]  # how many cells it reaches on each side


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class _Action(Struct, frozen=True, kw_only=True, tag=_snake_case):
    id: Identifier | int | None = None
    step: int | None = None


class Pick(_Action, frozen=True):
    cell: str


class Cue(_Action, frozen=True):
    text: str | None
    confirmed: bool = False


class FixCue(_Action, frozen=True):
    text: str | None
    confirmed: bool = False


class WriteCue(_Action, frozen=True):
    cue: Annotated[int, Meta(ge=1, le=2)]
    text: str
    confirmed: bool = False
    team: TeamId | None = None  # at a reveal of teams; with None, the sender's own


class ExplainCue(_Action, frozen=True):
    cue: Annotated[int, Meta(ge=1, le=2)]
    text: str
    confirmed: bool = False
    language: str | None = None  # with None, each one in which the cue is unexplained


class Decline(_Action, frozen=True):
    pass


class SkipCue(_Action, frozen=True):
    pass


class NewCard(_Action, frozen=True):
    pass


class Guess(_Action, frozen=True):
    cell: str
    unsure: bool = False
    net: Net | None = None


class Lock(_Action, frozen=True):
    cell: str | None


class AudienceGuess(_Action, frozen=True):
    cell: str


class Object(_Action, frozen=True):
    pass


class Rule(_Action, frozen=True):
    stands: bool


class Next(_Action, frozen=True):
    pass


class Heart(_Action, frozen=True):
    on: bool = True


class SkipShow(_Action, frozen=True):
    pass


class ChoosePawn(_Action, frozen=True):
    pawn: Annotated[int, Meta(ge=0, lt=PAWNS)] | None = None
    face: Annotated[int, Meta(ge=0, lt=FACES)] | None = None


class ChooseTeam(_Action, frozen=True):
    team: TeamId
    player: PlayerId | None = None  # with None, the sender


class DealTeams(_Action, frozen=True):
    pass


class SetLanguage(_Action, frozen=True):
    language: str


class ReadToMe(_Action, frozen=True):
    on: bool


class SitOut(_Action, frozen=True):
    pass


class Leave(_Action, frozen=True):
    pass


class TakeSeat(_Action, frozen=True):
    pass


class Rename(_Action, frozen=True):
    player: PlayerId
    name: str


class Start(_Action, frozen=True):
    first_giver: PlayerId | None = None


class Rematch(_Action, frozen=True):
    first_giver: PlayerId | None = None


class ToLobby(_Action, frozen=True):
    pass


class Reorder(_Action, frozen=True):
    players: tuple[PlayerId, ...]


class SetOptions(_Action, frozen=True):
    options: OptionChanges


class SkipTurn(_Action, frozen=True):
    pass


class PassGiver(_Action, frozen=True):
    pass


class TakeBack(_Action, frozen=True):
    pass


class Remove(_Action, frozen=True):
    player: PlayerId


class SetCaptain(_Action, frozen=True):
    player: PlayerId


class Pause(_Action, frozen=True):
    pass


class Resume(_Action, frozen=True):
    pass


class End(_Action, frozen=True):
    pass


class AddBot(_Action, frozen=True):
    level: Level = "normal"
    player: PlayerId | None = None  # whom it stands in for


class AnswerClaim(_Action, frozen=True):
    claim: int
    approve: bool


class AnswerProposal(_Action, frozen=True):
    proposals: tuple[int, ...]
    approve: bool


class Strike(_Action, frozen=True):
    text: str


class HostLeaves(_Action, frozen=True):
    pass


class EjectWatchers(_Action, frozen=True):
    pass


class EndHost(_Action, frozen=True):
    host: int


Move = Pick | NewCard | Cue | FixCue | SkipCue | Guess | Lock | Object
"""A seated player's part in a round."""

GameControl = (
    Start
    | Rematch
    | ToLobby
    | Next
    | SkipTurn
    | PassGiver
    | End
    | Pause
    | Resume
    | Rule
    | TakeBack
    | AudienceGuess
    | WriteCue
    | ExplainCue
    | Decline
    | Heart
    | SkipShow
    | Strike
)
"""Whatever else changes the game."""

RoomChange = (
    Leave
    | Remove
    | TakeSeat
    | SitOut
    | ChoosePawn
    | ChooseTeam
    | DealTeams
    | SetLanguage
    | ReadToMe
    | Reorder
    | Rename
    | SetCaptain
    | AddBot
    | SetOptions
    | AnswerClaim
    | HostLeaves
    | EjectWatchers
    | EndHost
)
"""About the people and the room, and not about the course of the game."""

Action = Move | GameControl | RoomChange | AnswerProposal


def name_of(kind: type[Action]) -> str:
    return str(kind.__struct_config__.tag)
