"""What a hub needs from the other hubs that share its store. At a party there are none."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from huecue.game.cell import Cell
from huecue.game.circle import PlayerId
from huecue.rooms.tokens import Digest

if TYPE_CHECKING:
    from huecue.rooms.hub import Hub


@dataclass(frozen=True, slots=True)
class Elsewhere:
    """What other hubs have to do with one room."""

    tokens: frozenset[Digest] = frozenset()  # those that their sockets hold
    keeps_time: bool = False  # one of them runs the room's timers and computer players


@dataclass(frozen=True, slots=True)
class Aim:
    step: int
    player: PlayerId
    cell: Cell


class OtherHubs(Protocol):
    def start(self, hub: "Hub") -> None:
        """From now on, pass their news to this hub."""

    def look(self, code: str) -> Elsewhere:
        """Ask about a room in which this hub has no socket yet."""

    def sockets_changed(self, code: str) -> None:
        """Never waits or fails: it is called while a socket is being closed."""

    def aim(self, code: str, aim: Aim) -> None: ...


class NoOtherHubs:
    def start(self, hub: "Hub") -> None:
        pass

    def look(self, code: str) -> Elsewhere:
        return Elsewhere()

    def sockets_changed(self, code: str) -> None:
        pass

    def aim(self, code: str, aim: Aim) -> None:
        pass
