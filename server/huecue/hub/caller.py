"""Who is on the other end of an event."""

from dataclasses import dataclass, field

from huecue.rooms.tokens import Digest


@dataclass(frozen=True, slots=True)
class Connection:
    """An Engine.IO connection, which is what the rate limits count against.

    A client can close its Socket.IO socket and open another over the same connection.
    """

    id: str
    guests: dict[str, set[Digest]] = field(default_factory=dict)  # it has joined, by room


@dataclass(frozen=True, slots=True)
class Caller:
    socket: str
    connection: Connection
    address: str
    on_hub_machine: bool = False
    shared_room: str | None = None  # for a caller through the tunnel, the one room they may reach

    @property
    def through_tunnel(self) -> bool:
        return self.shared_room is not None
