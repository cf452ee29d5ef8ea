"""A crowd does not wait for phones that are away. This decides when it has waited long enough."""

from huecue import limits
from huecue.game.players import PlayerId, Seats
from huecue.game.round import GUESSING, Phase
from huecue.rooms.connectivity import Connectivity
from huecue.rooms.moves import round_of
from huecue.rooms.room import Room
from huecue.rooms.steps import waiting_for


def waits_in_vain(room: Room, connectivity: Connectivity, now: int) -> bool:
    """Whether everybody whose move it is has been away for long enough to go on without them."""
    if room.ways.rules.waits_for_everybody or room.paused or room.phase is Phase.REVEAL:
        return False
    waiting = waiting_for(room)
    if not waiting or round_of(room).objector:
        return False
    if not room.available(connectivity.online).isdisjoint(waiting):
        return False
    patience = limits.GIVER_AWAY
    if room.phase in GUESSING:
        many = _most_have_just_dropped(room, waiting, connectivity)
        patience = limits.CROWD_AWAY if many else limits.GUESSER_AWAY

    def is_given_up(player: PlayerId) -> bool:
        to_reconnect = 0 if connectivity.was_seen_to_leave(player) else limits.TURN_GRACE
        return connectivity.away_for(player, now) >= max(patience, to_reconnect)

    return all(map(is_given_up, waiting))


def _most_have_just_dropped(room: Room, waiting: Seats, connectivity: Connectivity) -> bool:
    """That looks like a fault in the network, and not like people putting their phones away."""
    lately = room.since - limits.CROWD_AWAY
    dropped = sum(connectivity.left_at.get(player, 0) > lately for player in waiting)
    return dropped > len(round_of(room).sealed)
