"""Stored times that lie in the future, because the clock was set back while the hub was off."""

from msgspec.structs import replace

from huecue import limits
from huecue.rooms.room import Room
from huecue.rooms.steps import turn_length


def brought_to_present(room: Room, now: int) -> Room:
    """The room with no time later than is possible: the same object if it has none."""
    latest = now + limits.CLOCK_SKEW
    if room.since > latest:
        room = replace(room, since=now)
    if room.deadline is not None:
        length = turn_length(room) or 0
        if room.deadline > latest + length:
            room = replace(room, deadline=now + length)
    if any(claim.made > latest for claim in room.claims):
        room = replace(room, claims=tuple(replace(c, made=min(c.made, now)) for c in room.claims))
    if room.news and room.news[-1].at > latest:
        # All move by the same amount, or old news would seem to have just happened.
        ahead = room.news[-1].at - now
        room = replace(room, news=tuple(replace(item, at=item.at - ahead) for item in room.news))
    return room
