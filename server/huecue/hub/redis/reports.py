"""Presence across hubs: for each room, each hub reports the tokens that its sockets hold."""

import msgspec

from huecue.hub.other_hubs import RemotePresence
from huecue.rooms.tokens import Digest


class Report(msgspec.Struct, frozen=True):
    hub: str
    since: int  # when this hub's first socket came
    tokens: frozenset[Digest]


def read_reports(text: bytes) -> list[Report]:
    return msgspec.json.decode(text, type=list[Report])


def remote_presence(hub: str, reports: list[Report]) -> RemotePresence:
    """The first hub in the room runs its timers: only it knows how long a player has been away."""
    first = min(reports, key=lambda report: (report.since, report.hub), default=None)
    return RemotePresence(
        tokens=frozenset(token for r in reports if r.hub != hub for token in r.tokens),
        runs_timers=first is not None and first.hub != hub,
    )
