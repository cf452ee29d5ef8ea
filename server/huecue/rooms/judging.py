"""Who settles an objection, so that neither side does and nobody waits for ever."""

from msgspec.structs import replace

from huecue.game import objection
from huecue.game.circle import PlayerId, Seats
from huecue.game.refusal import Refusal
from huecue.game.round import Round
from huecue.rooms.room import Room


def disputed_round(room: Room) -> Round | None:
    """The round, while an objection is open in it."""
    round_ = room.game.round if room.game else None
    return round_ if round_ and round_.objector else None


def judge(room: Room) -> PlayerId | None:
    """Who must settle the open objection, if there is one."""
    round_ = disputed_round(room)
    if round_ is None or room.captain is None:
        return None
    if room.relief_judge in impartial(room):
        return room.relief_judge
    return objection.judge(round_, room.people, room.captain)


def impartial(room: Room) -> Seats:
    round_ = disputed_round(room)
    if round_ is None or room.captain is None:
        return ()
    return objection.impartial(round_, room.people, room.captain)


def require_no_stake(room: Room, player: PlayerId) -> None:
    """For the captain's powers that would settle an objection over the judge's head."""
    round_ = disputed_round(room)
    if round_ and player in (round_.giver, round_.objector) and player != judge(room):
        raise Refusal("own_objection", "Somebody else must settle this objection.")


def without_orphaned_objection(room: Room) -> Room:
    """A computer that stands in for the objector does not take the objection over."""
    round_ = disputed_round(room)
    if room.game is None or round_ is None or round_.objector in room.people:
        return room
    return replace(room, game=replace(room.game, round=replace(round_, objector=None)))
