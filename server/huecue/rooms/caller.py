"""Who is on the other end of an event."""

from dataclasses import dataclass, field

from huecue.rooms.tokens import Digest


@dataclass(frozen=True, slots=True)
class Connection:
    """A client can close its socket and open another without reconnecting, so limits count here."""

    id: str
    guests: dict[str, set[Digest]] = field(default_factory=dict)  # whom it brought, by room


@dataclass(frozen=True, slots=True)
class Caller:
    socket: str
    connection: Connection
    address: str
    on_hub_machine: bool = False
