"""The bookkeeping that follows every change: the version, the step and the turn timer.

The version counts changes. The step counts the decisions that the game has waited for.
"""

from msgspec.structs import replace

from huecue.game import turns
from huecue.game.players import Seats
from huecue.game.state import Phase
from huecue.limits import SECOND
from huecue.rooms import seating
from huecue.rooms.handovers import with_handovers
from huecue.rooms.room import Room
from huecue.rooms.staleness import first_steps_after
from huecue.rooms.wild_miss import with_wild_miss


def waiting_for(room: Room) -> Seats:
    return turns.waiting_for(room.game, room.roles) if room.game else ()


def finish_change(before: Room, after: Room, now: int) -> Room:
    """Fill free seats, count the version and the step, and set the timer."""
    room = seating.welcome(seating.fill_seats(with_handovers(before, after)), before)
    room = replace(
        room,
        version=before.version + 1,
        changed=now,
        paused=room.paused and room.phase is not Phase.OVER,
        relief_judge=room.relief_judge if room.round and room.round.objector else None,
    )
    new_step = not _is_same_decision(before, room)
    if new_step:
        room = replace(room, step=before.step + 1, since=now, show_skipped=False, wild_miss=None)
        room = replace(room, first_steps=first_steps_after(before, room))
        if room.phase is Phase.REVEAL:
            room = with_wild_miss(room)

    if new_step or room.options.turn_seconds != before.options.turn_seconds:
        return _with_time_left(room, turn_length(room), now)
    if room.paused != before.paused:
        left = room.time_left if room.deadline is None else max(0, room.deadline - now)
        return _with_time_left(room, left, now)
    return room


def turn_length(room: Room) -> int | None:
    """How long the present decision may take, or None if it has no timer."""
    seconds = room.game and turns.seconds_allowed(room.game, room.roles, room.options.turn_seconds)
    return seconds * SECOND if seconds else None


def _with_time_left(room: Room, left: int | None, now: int) -> Room:
    if room.paused or left is None:
        return replace(room, deadline=None, time_left=left)
    return replace(room, deadline=now + left, time_left=None)


def _is_same_decision(before: Room, after: Room) -> bool:
    if before.game and after.game and before.game_number == after.game_number:
        roles = before.roles, after.roles
        return turns.is_same_decision(before.game, after.game, roles, after.options)
    return (before.game_number, before.phase) == (after.game_number, after.phase)
