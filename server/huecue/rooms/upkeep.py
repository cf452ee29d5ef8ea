"""What the passing of time does to a room: timers, absent captains and judges, old claims."""

from msgspec.structs import replace

from huecue.game.round import Phase
from huecue.rooms import claims, judging, limits, news, seating
from huecue.rooms.future_times import brought_to_present
from huecue.rooms.moves import go_on_without
from huecue.rooms.presence import Attendance
from huecue.rooms.room import Room
from huecue.rooms.steps import turn_length, waiting_for

# After a restart, a closed lid or an empty room, the player whose turn it is has at least this.
GRACE = 10 * limits.SECOND


def upkeep(room: Room, attendance: Attendance, now: int) -> Room:
    """The room as it should be by now: the same object when nothing is due."""
    room = claims.without_lapsed(brought_to_present(room, now), now)
    room = _relieve_captain(room, attendance, now)
    room = judging.without_orphaned_objection(room)  # which a stored room can hold
    relieved = _relieve_judge(room, attendance, now)
    # A change of judge begins a new step, to which the stored deadline does not belong.
    return _run_timer(room, attendance, now) if relieved is room else relieved


def _relieve_captain(room: Room, attendance: Attendance, now: int) -> Room:
    if room.captain is None or attendance.away_for(room.captain, now) < limits.CAPTAIN_AWAY:
        return room
    successor = seating.next_captain(room, attendance.online)
    if successor is None:
        return room
    return news.announce(
        replace(room, captain=successor), "new_captain", (successor,), now, "timer"
    )


def _relieve_judge(room: Room, attendance: Attendance, now: int) -> Room:
    """Another impartial player takes over from a judge who is away. With none, the cue stands."""
    judge = judging.judge(room)
    if judge is None or room.paused or not waiting_for(room):
        return room
    if attendance.away_for(judge, now) < limits.JUDGE_AWAY:
        return room
    if relief := next((p for p in judging.impartial(room) if p in attendance.online), None):
        return replace(room, relief_judge=relief)
    if now - room.since < limits.JUDGE_AWAY:
        return room  # the judge may yet wake their phone, or the host may rule
    return news.after_timeout(room, go_on_without(room), now)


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
