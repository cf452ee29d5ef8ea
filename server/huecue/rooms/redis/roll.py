"""A room's roll: which hubs have sockets in it, and whose."""

import msgspec

from huecue.rooms.other_hubs import Elsewhere
from huecue.rooms.tokens import Digest


class Report(msgspec.Struct, frozen=True):
    hub: str
    since: int  # when this hub's first socket came
    tokens: frozenset[Digest]


def read_roll(text: bytes) -> list[Report]:
    return msgspec.json.decode(text, type=list[Report])


def seen_from(hub: str, roll: list[Report]) -> Elsewhere:
    """The hub that came first keeps the time: only it knows how long a player has been away."""
    first = min(roll, key=lambda report: (report.since, report.hub), default=None)
    return Elsewhere(
        tokens=frozenset(token for report in roll if report.hub != hub for token in report.tokens),
        keeps_time=first is not None and first.hub != hub,
    )
