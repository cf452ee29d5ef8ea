"""Whether an action comes too late, going by the `step` that its sender saw.

Most moves answer one decision, and are stale once it has passed. Others mean the same for longer,
and must not fail only because somebody else's move landed first.
"""

from msgspec.structs import replace

from huecue.game.game import cards_dealt
from huecue.game.refusal import Refusal
from huecue.rooms import actions
from huecue.rooms.room import FirstSteps, Room

_GOOD_FOR_A_ROUND = (
    actions.AudienceGuess,
    actions.PassGiver,
    actions.WriteCue,
    actions.ExplainCue,
    actions.Decline,
)


def require_fresh(room: Room, action: actions.Action) -> None:
    if action.step is not None and not _earliest_step(room, action) <= action.step <= room.step:
        raise Refusal("stale", "The game has moved on since that was sent.")


def first_steps_after(before: Room, after: Room) -> FirstSteps:
    """The steps at which the game, the round and the phase of `after` began."""
    first = before.first_steps
    if after.game_number != before.game_number:
        return FirstSteps(after.step, after.step, after.step)
    if _round_number(after) != _round_number(before):
        return replace(first, round=after.step, phase=after.step)
    return first if after.phase is before.phase else replace(first, phase=after.step)


def _earliest_step(room: Room, action: actions.Action) -> int:
    if isinstance(action, actions.Object):
        return room.first_steps.phase  # each cue has a guessing phase of its own
    if isinstance(action, _GOOD_FOR_A_ROUND):
        return room.first_steps.round
    if isinstance(action, actions.Pause | actions.Resume | actions.End):
        return room.first_steps.game
    if isinstance(action, actions.RoomChange) and not isinstance(action, actions.Reorder):
        return 1  # these mean the same whatever the game has done meanwhile
    return room.step


def _round_number(room: Room) -> int | None:
    return cards_dealt(room.game) if room.game else None
