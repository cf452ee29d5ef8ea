"""What a hub needs from the other hubs that share its store. At a party there are none."""

from dataclasses import dataclass
from typing import Literal, Protocol

from huecue.game.players import PlayerId
from huecue.rooms.moves import Aim
from huecue.rooms.tokens import Digest

ReactionKind = Literal["laugh", "wow", "think", "clap", "love"]


@dataclass(frozen=True, slots=True)
class RemotePresence:
    """Who is connected to one room through other hubs."""

    tokens: frozenset[Digest] = frozenset()
    runs_timers: bool = False  # one of those hubs runs the room's timers and computer players


@dataclass(frozen=True, slots=True)
class Gesture:
    """A guest's reaction or, without one, a sign that they are typing a cue."""

    player: PlayerId
    reaction: ReactionKind | None


class OtherHubs(Protocol):
    def presence_in(self, code: str) -> RemotePresence:
        """Ask about a room in which this hub has no socket yet."""

    def sockets_changed(self, code: str) -> None:
        """This must never wait or fail, because it is called while a socket is being closed."""

    def send_aim(self, code: str, aim: Aim) -> None: ...

    def send_gesture(self, code: str, gesture: Gesture) -> None: ...


class NoOtherHubs:
    def presence_in(self, code: str) -> RemotePresence:
        return RemotePresence()

    def sockets_changed(self, code: str) -> None:
        pass

    def send_aim(self, code: str, aim: Aim) -> None:
        pass

    def send_gesture(self, code: str, gesture: Gesture) -> None:
        pass
