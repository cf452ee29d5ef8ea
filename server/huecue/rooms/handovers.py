"""Which rounds a computer played for a seat. Computers must not learn from their own pawns."""

from msgspec.structs import replace

from huecue.game.players import PlayerId
from huecue.game.programme import is_writing
from huecue.game.state import Phase
from huecue.rooms.room import Handover, Room


def with_handovers(before: Room, after: Room) -> Room:
    """Note each seat that this change passes between a person and a computer."""
    if after.game is None or after.game_number != before.game_number:
        return replace(after, handovers=()) if after.handovers else after
    if after.guests is before.guests:
        return after
    was_computer = {guest.id: guest.bot is not None for guest in before.guests}
    # A round that has been revealed was played by the seat's last holder.
    round_ = len(after.game.past) + (after.phase is Phase.REVEAL)
    # A cue that a computer has written stays the computer's until it is played.
    first = len(after.game.past) + (not (after.round and is_writing(after.round)))
    written = {own.giver: n for n, own in enumerate(after.game.upcoming, first) if own.cues}
    passed = {
        Handover(guest.id, round_, to_computer=True)
        if guest.bot
        else Handover(guest.id, max(round_, written.get(guest.id, 0)), to_computer=False)
        for guest in after.guests
        if was_computer.get(guest.id) == (guest.bot is None)
    }
    # Only the last way in which a seat passed within a round matters, which bounds the list.
    earlier = (handover for handover in after.handovers if handover not in passed)
    return replace(after, handovers=(*earlier, *passed)) if passed else after


def computers_in(room: Room, round_: int) -> set[PlayerId]:
    """The seats that a computer held for all of a round, or for a part of it."""
    computers = {guest.id for guest in room.guests if guest.bot}
    for handover in reversed(room.handovers):
        if handover.round > round_ and handover.to_computer:
            computers.discard(handover.player)
        elif handover.round >= round_:
            computers.add(handover.player)
    return computers
