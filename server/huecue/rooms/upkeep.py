"""What the passing of time does to a room: turn timers, an absent captain, unanswered claims."""

from msgspec.structs import replace

from huecue.game.round import Phase
from huecue.rooms import claims, limits, news, seating
from huecue.rooms.moves import go_on_without
from huecue.rooms.presence import Attendance
from huecue.rooms.room import Room
from huecue.rooms.steps import turn_length

# After a restart, a closed lid or an empty room, the player whose turn it is has at least this.
GRACE = 10 * limits.SECOND


def upkeep(room: Room, attendance: Attendance, now: int) -> Room:
    """The room as it should be by now: the same object when nothing is due."""
    room = claims.without_lapsed(room, now)
    room = _relieve_captain(room, attendance, now)
    return _run_timer(room, attendance, now)


def _relieve_captain(room: Room, attendance: Attendance, now: int) -> Room:
    if room.captain is None or attendance.away_for(room.captain, now) < limits.CAPTAIN_AWAY:
        return room
    successor = seating.next_captain(room, attendance.online)
    if successor is None:
        return room
    return news.announce(
        replace(room, captain=successor), "new_captain", (successor,), now, "timer"
    )


def _run_timer(room: Room, attendance: Attendance, now: int) -> Room:
    if room.deadline is None or attendance.attended_since is None:
        return room
    length = turn_length(room) or 0
    earliest = attendance.attended_since + min(GRACE, length)
    if room.deadline < earliest:
        return replace(room, deadline=earliest)
    if now < room.deadline:
        return room
    loses_round = room.phase in (Phase.PICK, Phase.CUE1)
    if loses_round and room.unanswered:
        # Phones left on the table are connected, but nobody is playing.
        paused = replace(room, paused=True, deadline=now + length)
        return news.announce(paused, "paused", (), now, "timer")
    return news.after_timeout(room, replace(go_on_without(room), unanswered=loses_round), now)
