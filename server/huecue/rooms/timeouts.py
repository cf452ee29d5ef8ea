"""What the passing of time does to a room: timers, absent captains and judges, old claims."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from huecue import limits
from huecue.game import objection, turns
from huecue.game.players import PlayerId
from huecue.rooms import claims, news, seating
from huecue.rooms.future_times import brought_to_present
from huecue.rooms.moves import skip_turn
from huecue.rooms.room import Room
from huecue.rooms.steps import turn_length, waiting_for


@dataclass(frozen=True, slots=True)
class Connectivity:
    """Which guests are connected, and for how long the others have been missed."""

    online: frozenset[PlayerId] = frozenset()
    attended_since: int | None = None  # some seated player has been connected ever since then
    left_at: Mapping[PlayerId, int] = field(default_factory=dict)

    def away_for(self, player: PlayerId, now: int) -> int:
        """Only the time during which other players were connected counts."""
        if player in self.online or self.attended_since is None:
            return 0
        return now - max(self.left_at.get(player, 0), self.attended_since)


def apply_timeouts(room: Room, connectivity: Connectivity, now: int) -> Room:
    """The room as it should be by now. It is the same object when nothing is due."""
    room = claims.without_lapsed(brought_to_present(room, now), now)
    room = _relieve_captain(room, connectivity, now)
    room = seating.without_orphaned_objection(room)  # an earlier release could store one
    relieved = _relieve_judge(room, connectivity, now)
    # A new judge begins a new step, so the old deadline must not be enforced.
    return _run_timer(room, connectivity, now) if relieved is room else relieved


def _relieve_captain(room: Room, connectivity: Connectivity, now: int) -> Room:
    if room.captain is None or connectivity.away_for(room.captain, now) < limits.CAPTAIN_AWAY:
        return room
    successor = seating.next_captain(room, connectivity.online)
    if successor is None:
        return room
    room = replace(room, captain=successor)
    return news.announce(room, "new_captain", (successor,), now, "timer")


def _relieve_judge(room: Room, connectivity: Connectivity, now: int) -> Room:
    """Another impartial player takes over from a judge who is away. With none, the cue stands."""
    round_ = room.round
    if not (round_ and round_.objector and room.captain) or room.paused or not waiting_for(room):
        return room
    [judge] = waiting_for(room)
    if connectivity.away_for(judge, now) < limits.JUDGE_AWAY:
        return room
    for player in objection.impartial(round_, room.people, room.captain):
        if player in connectivity.online:
            return replace(room, relief_judge=player)
    if now - room.since < limits.JUDGE_AWAY:
        return room  # the judge may yet wake their phone, or the host may rule
    return news.after_timeout(room, skip_turn(room), now)


def _run_timer(room: Room, connectivity: Connectivity, now: int) -> Room:
    if room.deadline is None or connectivity.attended_since is None:
        return room
    length = turn_length(room) or 0
    earliest = connectivity.attended_since + min(limits.TURN_GRACE, length)
    if room.deadline < earliest:
        return replace(room, deadline=earliest)
    if now < room.deadline:
        return room
    loses_round = turns.skipping_loses_round(room.phase)
    if loses_round and room.unanswered:
        # A second giver in a row has not answered. The phones are probably lying on the table.
        paused = replace(room, paused=True, deadline=now + length)
        return news.announce(paused, "paused", (), now, "timer")
    return news.after_timeout(room, replace(skip_turn(room), unanswered=loses_round), now)
