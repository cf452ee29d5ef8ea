"""The decision that a room is waiting for, and the bookkeeping that follows every change."""

from msgspec.structs import replace

from huecue.game.circle import Seats
from huecue.game.game import players_needed
from huecue.game.guessing import guessers
from huecue.game.round import GUESSING, Phase
from huecue.rooms import seating
from huecue.rooms.judging import disputed_round, judge
from huecue.rooms.limits import SECOND
from huecue.rooms.room import Room
from huecue.rooms.staleness import first_steps_after


def waiting_for(room: Room) -> Seats:
    """Everyone whose move it is."""
    game = room.game
    if game is None or game.round is None or players_needed(game):
        return ()
    if deciding := judge(room):
        return (deciding,)
    if game.phase in GUESSING:
        return guessers(game.round)
    if game.phase is not Phase.REVEAL or game.round.giver in room.people:
        return (game.round.giver,)
    return (room.captain,) if room.captain else ()


def settle(before: Room, after: Room, now: int) -> Room:
    """Complete a change: fill seats, count the version and the step, and keep the timer."""
    room = seating.welcome(seating.fill_seats(after), before.seats)
    room = replace(
        room,
        version=before.version + 1,
        changed=now,
        paused=room.paused and room.phase is not Phase.OVER,
        relief_judge=room.relief_judge if disputed_round(room) else None,
    )
    new_step = _decision(room) != _decision(before)
    if new_step:
        room = replace(room, step=before.step + 1, since=now)
        room = replace(room, first_steps=first_steps_after(before, room))

    if new_step or room.options.turn_seconds != before.options.turn_seconds:
        return _with_time_left(room, turn_length(room), now)
    if room.paused != before.paused:
        left = room.time_left if room.deadline is None else max(0, room.deadline - now)
        return _with_time_left(room, left, now)
    return room


def turn_length(room: Room) -> int | None:
    """The reveal has no timer: somebody has to be there for the next round to begin."""
    seconds = room.options.turn_seconds
    if seconds is None or room.phase is Phase.REVEAL or not waiting_for(room):
        return None
    return seconds * SECOND


def _with_time_left(room: Room, left: int | None, now: int) -> Room:
    if room.paused or left is None:
        return replace(room, deadline=None, time_left=left)
    return replace(room, deadline=now + left, time_left=None)


def _decision(room: Room) -> tuple[object, ...]:
    game = room.game
    if game is None or game.round is None:
        return room.game_number, room.phase
    round_ = game.round
    who: object = waiting_for(room)
    if game.phase is Phase.REVEAL:
        who = None  # whoever ends up closing the reveal, it is one decision
    elif who and round_.sealed and round_.objector is None:
        who = round_.queue  # one hidden pawn must not make the others stale
    return room.game_number, game.phase, len(game.past), round_.objector, round_.swapped, who
