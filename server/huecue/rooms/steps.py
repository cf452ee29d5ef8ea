"""The bookkeeping that follows every change: the version, the step and the turn timer.

The version counts changes. The step counts the decisions that the game has waited for, and tells
whether an action comes too late.
"""

from collections import Counter
from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from huecue.game import turns
from huecue.game.game import cards_dealt, with_time_played
from huecue.game.players import Seats
from huecue.game.refusal import Refusal
from huecue.game.state import Phase
from huecue.limits import LONGEST_TURN, SECOND
from huecue.rooms import actions, news, proposals, seating, teams
from huecue.rooms.handovers import with_handovers
from huecue.rooms.room import FirstSteps, Room
from huecue.rooms.wild_miss import with_wild_miss

_GOOD_FOR_A_ROUND = (
    actions.AudienceGuess,
    actions.PassGiver,
    actions.WriteCue,
    actions.ExplainCue,
    actions.Decline,
)
_GOOD_FOR_A_GAME = (actions.Pause, actions.Resume, actions.End, actions.Strike)


def waiting_for(room: Room) -> Seats:
    return turns.waiting_for(room.game, room.roles) if room.game else ()


def finish_change(before: Room, after: Room, now: int, chance: Callable[[], Random]) -> Room:
    """Fill free seats and teams, count the version and the step, and set the timer."""
    is_opening = _time_in_step(before, now) < _lead_in(before)
    room = seating.fill_seats(with_handovers(before, after), is_opening=is_opening)
    room = teams.kept_in_order(before, seating.welcome(room, before), chance)
    if room.game and room.game.teams:
        room = news.of_teams(before, room, now)
    if room.proposals:
        room = proposals.without_outdated(room)
    room = replace(
        room,
        version=before.version + 1,
        changed=now,
        paused=room.paused and room.phase is not Phase.OVER,
        relief=room.relief if _is_relief_needed(before, room) else None,
    )
    new_step = not _is_same_decision(before, room)
    if new_step:
        room = replace(room, step=before.step + 1, since=now, show_skipped=False, wild_miss=None)
        room = replace(room, first_steps=_first_steps_after(before, room))
        room = _with_time_counted(before, room, now)
        if room.round and room.phase is Phase.REVEAL and room.round.target:
            room = with_wild_miss(room)
    if room.paused or before.paused:
        room = _with_clock_held(room, now)

    if new_step or _is_timer_changed(before, room):
        return _with_time_left(room, turn_length(room), now)
    if is_opening and (length := turn_length(room)) and length != turn_length(before):
        # A newcomer who shares a phone brings their own time.
        return _with_time_left(room, length - _time_in_step(room, now), now)
    if room.is_timer_held != before.is_timer_held:
        left = room.time_left if room.deadline is None else max(0, room.deadline - now)
        return _with_time_left(room, left, now)
    return room


def _time_in_step(room: Room, now: int) -> int:
    return max(0, (room.paused_at or now) - room.since)


def _is_timer_changed(before: Room, after: Room) -> bool:
    is_used = "turn_seconds" not in after.options.rules.unused_options
    return after.options.turn_seconds != before.options.turn_seconds and is_used


def _with_time_counted(before: Room, after: Room, now: int) -> Room:
    """Count the step that has ended against the game's minutes, if it has any.

    A step can outlast its timer only while nobody is there or the hub is off, and that is no play.
    Waiting for approval does count, because a presenter's minutes are those of a lesson.
    """
    if not (after.game and after.game.timing):
        return after
    length = None if before.options.presenter else turn_length(before)
    longest = (length or LONGEST_TURN) + SECOND
    taken = min(_time_in_step(before, now), longest) if before.round else 0
    return replace(after, game=with_time_played(after.game, taken))


def _is_relief_needed(before: Room, after: Room) -> bool:
    is_same_reveal = before.phase is after.phase is Phase.REVEAL
    return is_same_reveal or bool(after.round and after.round.objector)


def _with_clock_held(room: Room, now: int) -> Room:
    """A show is timed from `since`. Moving that on by a pause makes the show go on where it was."""
    paused_at = max(room.since, room.paused_at or now)
    if room.paused:
        return replace(room, paused_at=paused_at)
    return replace(room, paused_at=None, since=room.since + max(0, now - paused_at))


def turn_length(room: Room) -> int | None:
    """How long the present step may take, or None if it has no timer."""
    length = timer_length(room)
    return length and _lead_in(room) + length


def timer_length(room: Room) -> int | None:
    """The time for the decision itself. Each seat on a shared phone gets the whole of it."""
    if not (room.game and room.round):
        return None
    seconds = turns.seconds_allowed(room.game, room.roles, room.options.turn_seconds)
    if not seconds:
        return None
    movers = room.ways.rules.timed_together(room.round)
    phones = Counter(g.phone for g in room.guests if g.phone and g.id in movers and not g.bot)
    return round(seconds * SECOND) * max(phones.values(), default=1)


def opens_at(room: Room) -> int:
    """When the present decision is put to the players, after any standings and title card."""
    return room.since + _lead_in(room)


def _lead_in(room: Room) -> int:
    return round(room.ways.rules.lead_in(room.round) * SECOND) if room.round else 0


def _with_time_left(room: Room, left: int | None, now: int) -> Room:
    if room.is_timer_held or left is None:
        return replace(room, deadline=None, time_left=left)
    return replace(room, deadline=now + left, time_left=None)


def _is_same_decision(before: Room, after: Room) -> bool:
    if before.game and after.game and before.game_number == after.game_number:
        roles = before.roles, after.roles
        return turns.is_same_decision(before.game, after.game, roles, after.options)
    return (before.game_number, before.phase) == (after.game_number, after.phase)


def require_fresh(room: Room, action: actions.Action) -> None:
    """Most moves answer one decision, and are stale once its step has passed.

    Others mean the same for longer, and must not fail only because another's move landed first.
    """
    if action.step is not None and not _earliest_step(room, action) <= action.step <= room.step:
        raise Refusal("stale", "The game has moved on since that was sent.")


def _first_steps_after(before: Room, after: Room) -> FirstSteps:
    """The steps at which the game, the round and the phase of `after` began."""
    first = before.first_steps
    if after.game_number != before.game_number:
        return FirstSteps(after.step, after.step, after.step)
    if _round_number(after) != _round_number(before):
        return replace(first, round=after.step, phase=after.step)
    return first if after.phase is before.phase else replace(first, phase=after.step)


def _earliest_step(room: Room, action: actions.Action) -> int:
    if isinstance(action, (actions.Object, actions.Lock)):
        return room.first_steps.phase  # each cue has a guessing phase of its own
    if isinstance(action, _GOOD_FOR_A_ROUND):
        return room.first_steps.round
    if isinstance(action, _GOOD_FOR_A_GAME):
        return room.first_steps.game
    is_timeless = isinstance(action, actions.RoomChange | actions.AnswerProposal)
    if is_timeless and not isinstance(action, actions.Reorder):
        return 1  # these mean the same whatever the game has done meanwhile
    return room.step


def _round_number(room: Room) -> int | None:
    return cards_dealt(room.game) if room.game else None
