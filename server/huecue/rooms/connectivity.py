"""Who is connected to a room. The hub keeps this, and tells `rooms/` when a rule depends on it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from huecue import limits
from huecue.game.players import PlayerId
from huecue.rooms.tokens import Digest


@dataclass(frozen=True, slots=True)
class Connectivity:
    """Which guests are connected, and for how long the others have been missed."""

    online: frozenset[PlayerId] = frozenset()
    attended_since: int | None = None  # some seated player has been connected ever since then
    left_at: Mapping[PlayerId, int] = field(default_factory=dict)
    hosts: frozenset[Digest] = frozenset()  # the hosts' screens that are connected

    def away_for(self, player: PlayerId, now: int) -> int:
        """Only the time during which other players were connected counts."""
        if player in self.online or self.attended_since is None:
            return 0
        return now - max(self.left_at.get(player, 0), self.attended_since)

    def long_absent(self, players: Iterable[PlayerId], now: int) -> set[PlayerId]:
        """Those who have been away for longer than a phone needs to reconnect."""
        return {player for player in players if self.away_for(player, now) >= limits.SEAT_AWAY}

    def was_seen_to_leave(self, player: PlayerId) -> bool:
        """False for a player who has not been back since a restart, and may be on their way."""
        since = self.attended_since
        return since is not None and self.left_at.get(player, -1) >= since
