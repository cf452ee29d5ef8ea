"""The screens with the host's powers: the one that opened the room, and those approved since."""

from collections.abc import Collection

from msgspec.structs import replace

from huecue import limits
from huecue.game.players import PlayerId
from huecue.game.refusal import Refusal
from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest


def host_id(token: Digest) -> int:
    """A public name for a host's screen. Nothing of its token can be worked out from it."""
    return int(token[:12], 16)


def add(room: Room, token: Digest) -> Room:
    first, *others = room.hosts
    return replace(room, hosts=(first, *[*others, token][1 - limits.HOST_SCREENS_PER_ROOM :]))


def leave(room: Room, token: Digest, connected: Collection[Digest]) -> Room:
    """This screen goes on to a new room. The party stays, for as long as another one hosts it."""
    departed = tuple(host for host in room.hosts if host == token or host in room.departed_hosts)
    is_last = set(connected) <= {*departed, room.remote}
    return replace(room, departed_hosts=departed, host_left=is_last)


def come_back(room: Room, token: Digest) -> Room:
    """The same object if this screen's arrival changes nothing."""
    if not room.host_left and token not in room.departed_hosts:
        return room
    departed = tuple(host for host in room.departed_hosts if host != token)
    return replace(room, departed_hosts=departed, host_left=False)


def end(room: Room, host: int) -> Room:
    """The screens that this one approved lose their powers with it."""
    token = next((token for token in room.hosts[1:] if host_id(token) == host), None)
    if token is None:
        raise Refusal("no_such_host", "No approved host's screen has that id.")
    return _without(room, {token, *(a.token for a in room.approvals if token in a.through)})


def end_approved_by(room: Room, player: PlayerId) -> Room:
    return _without(room, {a.token for a in room.approvals if a.by == player})


def _without(room: Room, tokens: Collection[Digest]) -> Room:
    return replace(room, hosts=tuple(token for token in room.hosts if token not in tokens))
