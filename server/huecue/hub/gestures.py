"""What guests show without changing the room: a lined-up cell, a reaction, or that they type.

None of it is stored, and a screen that was away has missed it.
"""

from huecue import limits
from huecue.game.cell import cell
from huecue.game.game import own_round
from huecue.game.guessing import require_may_aim
from huecue.game.players import PlayerId
from huecue.game.refusal import Refusal
from huecue.game.round import require_giver
from huecue.game.state import CUEING
from huecue.game.turns import round_for_move
from huecue.hub.hub import Hub
from huecue.hub.other_hubs import Gesture, ReactionKind
from huecue.hub.presence import RoomPresence
from huecue.hub.throttle import Throttle
from huecue.rooms.moves import Aim, game_of, round_in_play
from huecue.rooms.permissions import guest_with


def giver_of_cue(here: RoomPresence, socket: str) -> PlayerId:
    """The player on this socket. Raises unless a cue is due from them."""
    player = guest_with(here.room, here.sockets[socket]).id
    round_in_play(here.room)
    require_giver(round_for_move(game_of(here.room), player, *CUEING), player, *CUEING)
    return player


class Gestures:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._reactions = Throttle(limits.REACTIONS_PER_GUEST)
        self._reactions_shown = Throttle(limits.REACTIONS_PER_ROOM)
        self._typing = Throttle(limits.TYPING_PER_GUEST)

    def aim(self, socket: str, cell_name: str, net: int | None) -> None:
        """Show the other screens which cell a guesser is considering, unless guesses are hidden."""
        here, player = self._sender(socket)
        round_, aimed_at = round_in_play(here.room), cell(cell_name)
        if round_.sides:
            round_ = own_round(game_of(here.room), player)
        require_may_aim(round_, here.room.seats, player, aimed_at)
        aim = Aim(here.room.step, player, aimed_at, net)
        self._hub.broadcaster.publish_aim(here, aim, socket)

    def react(self, socket: str, kind: ReactionKind) -> None:
        here, player = self._sender(socket)
        if not here.room.options.reactions:
            raise Refusal("reactions_off", "Reactions are switched off in this room.")
        self._take(self._reactions, here, player)
        # When a whole crowd laughs, the screen is full already, and nobody has done anything wrong.
        if self._reactions_shown.take(here.room.code, self._hub.clock()):
            self._hub.broadcaster.publish_gesture(here, Gesture(player, kind), made_here=True)

    def typing(self, socket: str) -> None:
        here = self._hub.presence.of(socket)
        player = giver_of_cue(here, socket)
        self._take(self._typing, here, player)
        self._hub.broadcaster.publish_gesture(here, Gesture(player, None), made_here=True)

    def _sender(self, socket: str) -> tuple[RoomPresence, PlayerId]:
        here = self._hub.presence.of(socket)
        return here, guest_with(here.room, here.sockets[socket]).id

    def _take(self, throttle: Throttle, here: RoomPresence, player: PlayerId) -> None:
        if not throttle.take(f"{here.room.code} {player}", self._hub.clock()):
            raise Refusal("too_fast", "This guest is sending those too quickly.")
