"""Keeps this hub's sockets up to date: a new view for each change, and for each coming or going.

A big room gets fewer: see `pacing.py`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Protocol

from msgspec.structs import replace

from huecue.game.game import own_round
from huecue.game.players import PlayerId
from huecue.game.state import GUESSING, Phase
from huecue.hub.caller import Caller
from huecue.hub.other_hubs import Gesture, OtherHubs, RemotePresence
from huecue.hub.pacing import Pacing, is_big
from huecue.hub.presence import Presence, RoomPresence, holders
from huecue.hub.pushes import Aimed, Progress, Push, Reaction, Typing
from huecue.rooms.moves import Aim
from huecue.rooms.room import Room
from huecue.rooms.steps import waiting_for
from huecue.rooms.tokens import Digest
from huecue.rooms.view import private_views, public_view
from huecue.rooms.view_types import PrivateView, PublicView


class Publisher(Protocol):
    def send_views(
        self, public: PublicView, private: dict[str, PrivateView], further: Mapping[str, str]
    ) -> None:
        """Send each socket the public view, joined to its private one and to any further JSON."""

    def send(self, sockets: Iterable[str], message: Push) -> None: ...

    def disconnect(self, sockets: Iterable[str]) -> None: ...


class Broadcaster:
    def __init__(
        self,
        presence: Presence,
        others: OtherHubs,
        publisher: Publisher,
        clock: Callable[[], int],
        further_fields: Callable[[Room, Mapping[str, Digest | None]], Mapping[str, str]],
    ) -> None:
        self._further_fields = further_fields
        self._presence = presence
        self._others = others
        self._publisher = publisher
        self._clock = clock

    def attach(
        self, caller: Caller, room: Room, token: Digest | None, *, acts: bool = True
    ) -> None:
        """From now on this socket gets the room's views, as the token's holder if it `acts`."""
        socket, here = caller.socket, self._presence.rooms.get(room.code)
        remote = here.remote if here else self._others.presence_in(room.code)
        if self._presence.room_code(socket) != room.code:
            self.detach(socket)
        here = self._presence.enter(socket, room, token, remote, acts=acts)
        if caller.through_tunnel:
            here.through_tunnel.add(socket)
        self._others.sockets_changed(room.code)
        if not self.publish(room) and not self._publish_presence(here):
            self._send(here, [socket])

    def detach(self, socket: str) -> None:
        if here := self._presence.leave(socket):
            self._others.sockets_changed(here.room.code)
            self._publish_presence(here)

    def disconnect_all(self, code: str) -> None:
        if here := self._presence.rooms.get(code):
            self._publisher.disconnect(list(here.sockets))

    def online(self, room: Room) -> frozenset[PlayerId]:
        here = self._presence.rooms.get(room.code)
        return here.online if here else holders(room, self._others.presence_in(room.code).tokens)

    def set_remote(self, here: RoomPresence, remote: RemotePresence) -> None:
        here.remote = remote
        self._publish_presence(here)

    def publish(self, room: Room) -> bool:
        """Send out the views of a stored room. Returns False if the sockets have had as new."""
        here = self._presence.rooms.get(room.code)
        if here is None or room.version <= here.room.version:
            return False
        shut_out = here.shut_out_by(room)
        here.room = room
        here.recount(self._clock())
        self._send_change(here)
        # A removed player has just been told so by this view, and gets no more.
        removed = {guest.token for guest in room.guests if guest.gone == "removed"}
        for socket in [s for s, token in here.admitted_with.items() if token in removed]:
            self.detach(socket)
        self._publisher.disconnect(shut_out)
        return True

    def publish_aim(self, here: RoomPresence, aim: Aim, sender: str | None = None) -> None:
        """`sender` is the guesser's socket, or None when the aim comes from another hub."""
        here.aims[aim.player], here.aimed_at[aim.player] = aim, self._clock()
        room = here.room
        round_ = own_round(room.game, aim.player) if room.game and room.round else None
        if aim.step == room.step and round_ and round_.rules.turn(round_):
            sockets = [socket for socket in here.sockets if socket != sender]
            if round_.team:
                team = {guest.token for guest in room.guests if guest.id in round_.members}
                sockets = [socket for socket in sockets if here.sockets[socket] in team]
            self._publisher.send(sockets, Aimed(aim.player, aim.cell))
        if sender is not None:
            self._others.send_aim(here.room.code, aim)

    def publish_gesture(
        self, here: RoomPresence, gesture: Gesture, *, made_here: bool = False
    ) -> None:
        player, kind = gesture.player, gesture.reaction
        self._publisher.send(here.tvs, Reaction(player, kind) if kind else Typing(player))
        if made_here:
            self._others.send_gesture(here.room.code, gesture)

    def bring_up_to(self, version: int, here: RoomPresence, socket: str) -> None:
        """In a big room, send this socket a view if it was passed over for that version."""
        if here.pacing and here.pacing.has_missed(socket, version):
            self._send(here, [socket])

    def tick(self) -> None:
        """Send what big rooms have put off."""
        for here in list(self._presence.rooms.values()):
            if pacing := here.pacing:
                if overdue := pacing.overdue(here.room, here.sockets, self._clock()):
                    self._send(here, overdue)
                self._send_progress(here, pacing)

    def _send_progress(self, here: RoomPresence, pacing: Pacing) -> None:
        """Phones that are behind get the count of guesses to come, or of hearts, in a few bytes."""
        room, round_ = here.room, here.room.round
        if round_ and (round_.sides or round_.phase in (*GUESSING, Phase.REVEAL)):
            waiting = waiting_for(room)
            named = waiting if round_.sides else ()
            progress = Progress(room.step, len(waiting), len(round_.hearts), named)
            count = progress.hearts if round_.phase is Phase.REVEAL else progress.waiting
            if pacing.is_progress_due(room.step, count, self._clock()):
                self._publisher.send(list(filter(pacing.is_behind, here.sockets)), progress)

    def _publish_presence(self, here: RoomPresence) -> bool:
        """Send new views if a guest has come or gone, and say whether one has."""
        before = here.online
        here.recount(self._clock())
        if here.online == before:
            return False
        self._send_change(here)
        return True

    def _send_change(self, here: RoomPresence) -> None:
        """Send views to every socket or, in a big room, to those whom the change concerns."""
        if is_big(here.room):
            here.pacing = here.pacing or Pacing()
            self._deliver(here, here.pacing.after_change(here.room, here.sockets))
        else:
            here.pacing = None
            self._deliver(here, private_views(here.room, here.sockets))

    def _send(self, here: RoomPresence, sockets: Iterable[str]) -> None:
        self._deliver(here, private_views(here.room, {s: here.sockets[s] for s in sockets}))

    def _deliver(self, here: RoomPresence, private: dict[str, PrivateView]) -> None:
        if not private:
            return
        room, online, now = here.room, here.online, self._clock()
        if here.pacing:
            here.pacing.note_sent(room, here.sockets, private, now)
        if far_away := here.through_tunnel.intersection(private):
            private = private | {s: replace(private[s], through_tunnel=True) for s in far_away}
        further = self._further_fields(room, {socket: here.sockets[socket] for socket in private})
        self._publisher.send_views(public_view(room, online, now), private, further)
        if here.online != online:
            # A socket closed during this send, so the later views showed stale presence.
            self._send_change(here)
