"""The core's events: what each takes and gives, and whom it calls."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct

from huecue import limits
from huecue.game.players import PlayerId
from huecue.hub.caller import Caller
from huecue.hub.entrance import Entrance, Wishes, require_way_to_new_room
from huecue.hub.gestures import Gestures
from huecue.hub.hub import Hub
from huecue.hub.other_hubs import ReactionKind
from huecue.rooms.actions import Action, HostLeaves, Net
from huecue.rooms.options import OptionChanges
from huecue.rooms.room import Room, Status
from huecue.rooms.tokens import digest
from huecue.web.events import Secret, bad_request, event
from huecue.web.invitations import qr_rows
from huecue.web.site import Site


class Create(Struct):
    key: Secret | None = None
    options: OptionChanges | None = None
    language: str | None = None  # unless one was chosen before

    def wishes(self, prepare: Callable[[Room], Room] = lambda room: room) -> Wishes:
        return Wishes(self.options or OptionChanges(), self.language, prepare)


class Created(Struct):
    room: str
    token: str


class Watch(Struct):
    room: str
    token: Secret | None = None


class Watching(Struct):
    room: str
    host: bool


class Join(Struct):
    room: str
    name: str | None = None
    key: Secret | None = None
    token: Secret | None = None
    only_watch: bool = False
    language: str | None = None
    phone: Secret | None = None  # the same for all the seats that share a phone


class Joined(Struct):
    room: str
    player: PlayerId
    token: str
    status: Status


class Claim(Struct):
    room: str
    name: str | None = None
    key: Secret | None = None


class Claimed(Struct):
    token: str
    code: str


class WithdrawClaim(Struct):
    room: str
    token: Secret


class OfferRemote(Struct):
    # The hub's address for the phone. With None, it is the likeliest.
    base: Annotated[str, Meta(pattern=r"\Ahttps?://[!-~]{1,300}\Z")] | None = None


class RemoteOffered(Struct):
    code: str
    url: str
    qr: tuple[str, ...]


class PairRemote(Struct):
    room: str
    code: Secret
    key: Secret


class Acted(Struct):
    version: int


class Aim(Struct):
    cell: str
    net: Net | None = None


class React(Struct):
    kind: ReactionKind


class Handlers:
    def __init__(self, hub: Hub, entrance: Entrance, site: Site) -> None:
        self._site = site
        self._hub = hub
        self._entrance = entrance
        self._gestures = Gestures(hub)

    @event("create")
    def create(self, caller: Caller, message: Create) -> Created:
        room, token = self._entrance.create(caller, message.key, message.wishes())
        return Created(room.code, token)

    @event("watch")
    def watch(self, caller: Caller, message: Watch) -> Watching:
        room = self._entrance.watch(caller, message.room, message.token)
        return Watching(room.code, digest(message.token or "") in room.hosts)

    @event("join")
    def join(self, caller: Caller, message: Join) -> Joined:
        if message.token is not None:
            token = message.token
            room = self._entrance.come_back(
                caller, message.room, token, message.language, message.phone
            )
        elif message.name is not None:
            room, token = self._entrance.join(
                caller,
                message.room,
                message.name,
                message.key,
                only_watches=message.only_watch,
                language=message.language,
                phone=message.phone,
            )
        else:
            raise bad_request("Joining takes a name, or a token to come back.")
        guest = room.holder(digest(token))
        assert guest is not None
        return Joined(room.code, guest.id, token, room.status(guest))

    @event("claim")
    def claim(self, caller: Caller, message: Claim) -> Claimed:
        return Claimed(*self._entrance.claim(caller, message.room, message.name, message.key))

    @event("withdraw_claim")
    def withdraw_claim(self, caller: Caller, message: WithdrawClaim) -> None:
        self._entrance.withdraw_claim(caller, message.room, message.token)

    @event("offer_remote")
    def offer_remote(self, caller: Caller, message: OfferRemote) -> RemoteOffered:
        room, code = self._entrance.offer_remote(caller)
        # A guest who came through the tunnel is told nothing of the Wi-Fi.
        own = [] if caller.through_tunnel else list(self._site.guest_urls())
        url = f"{message.base or next(iter(own), self._site.own_url)}/remote/{room.code}#{code}"
        return RemoteOffered(code, url, qr_rows(url))

    @event("withdraw_remote")
    def withdraw_remote(self, caller: Caller) -> None:
        self._entrance.withdraw_remote(caller)

    @event("pair_remote")
    def pair_remote(self, caller: Caller, message: PairRemote) -> Created:
        room, token = self._entrance.pair_remote(caller, message.room, message.code, message.key)
        return Created(room.code, token)

    @event("act")
    def act(self, caller: Caller, action: Action) -> Acted:
        if isinstance(action, HostLeaves):
            require_way_to_new_room(caller)
        return Acted(self._hub.act(caller.socket, action))

    @event("aim", rate=limits.AIMS_PER_CONNECTION)
    def aim(self, caller: Caller, message: Aim) -> None:
        self._gestures.aim(caller.socket, message.cell, message.net)

    @event("react")
    def react(self, caller: Caller, message: React) -> None:
        self._gestures.react(caller.socket, message.kind)

    @event("typing")
    def typing(self, caller: Caller) -> None:
        self._gestures.typing(caller.socket)

    @event("probe")
    def probe(self, caller: Caller) -> None:
        """The acknowledgement shows that the socket is alive."""
