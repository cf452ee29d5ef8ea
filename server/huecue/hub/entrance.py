"""The ways into a room: creating, watching, joining, and asking for a seat back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from secrets import SystemRandom, token_hex
from typing import NamedTuple

from msgspec.structs import replace

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.hub.caller import Caller
from huecue.hub.hub import Hub, no_such_room
from huecue.hub.throttle import Throttle
from huecue.rooms import boards, claims, hosts, news, presenter, proposals, seating
from huecue.rooms.codes import new_code, typed_code
from huecue.rooms.options import OptionChanges, Options, changed, known_language
from huecue.rooms.permissions import HOST, seat_gone
from huecue.rooms.room import Guest, Room
from huecue.rooms.tokens import Digest, digest, token_for

_WRONG_CODE_OR_TOKEN = ("no_such_room", "bad_token", "remote_code_used")


class Wishes(NamedTuple):
    """How a new room should be. Its options win over what `prepare` makes of it."""

    options: OptionChanges
    language: str | None  # unless one was chosen before
    prepare: Callable[[Room], Room]  # for a feature


def require_way_to_new_room(caller: Caller) -> None:
    if caller.through_tunnel:
        raise Refusal("only_shared_room", "This address leads to one room, and opens no others.")


class Entrance:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._wrong_codes = Throttle(limits.WRONG_CODES_PER_ADDRESS)
        self._new_rooms = Throttle(limits.NEW_ROOMS_PER_ADDRESS)
        self._claims = Throttle(limits.CLAIMS_PER_CONNECTION)

    def create(self, caller: Caller, key: str | None, wishes: Wishes) -> tuple[Room, str]:
        require_way_to_new_room(caller)
        key = key or token_hex(16)
        room = self._hub.store.load_by_key(digest(key)) or self._new_room(caller, key, wishes)
        token = token_for(room.salt, "host", key)
        return self._attach_host(caller, room, digest(token)), token

    def watch(self, caller: Caller, code: str, token: str | None) -> Room:
        with self._counting_guesses(caller, has_token=token is not None):
            room = self._load(caller, code)
            if token is None and room.options.locked:
                raise seating.room_locked()
            held = None if token is None else digest(token)
            if held is not None and held not in room.hosts:
                _holder(room, held)
        if held is not None and held in room.hosts:
            return self._attach_host(caller, room, held)
        # A seat's token gets into a locked room, but `watch` still gives only the public view.
        self._attach(caller, room, held, acts=False)
        return room

    def join(
        self,
        caller: Caller,
        code: str,
        name: str,
        key: str | None,
        *,
        only_watches: bool = False,
        language: str | None = None,
        phone: str | None = None,
    ) -> tuple[Room, str]:
        with self._counting_guesses(caller):
            room = self._load(caller, code)
        token = token_for(room.salt, "seat", key or token_hex(16))
        held = digest(token)
        brought = caller.connection.guests.setdefault(room.code, set())

        def arrive(room: Room) -> Room:
            if room.holder(held):
                return room  # the same request got here first, through another hub
            _require_few_guests(room, brought)
            own = None if language is None else known_language(language)
            after = seating.arrive(room, name, held, only_watches=only_watches, language=own)
            after = replace(after, last_used=self._hub.clock())
            guest = _holder(after, held)
            after = after.with_guest(_as_announced(after, guest, language, phone))
            if guest.returns:
                return news.announce(after, "returned", (guest.id,), self._hub.clock(), None)
            if room.options.presenter:
                return proposals.with_name_held(after, after.guest(guest.id))
            return after

        if room.holder(held):
            _holder(room, held)  # raises if that guest has gone since
        else:
            self._hub.presence.require_space_for_newcomer(caller.socket, room.code)
            room = self._hub.change(room.code, arrive)
            brought.add(held)
            brought.intersection_update(guest.token for guest in room.guests)
        self._attach(caller, room, held)
        return room, token

    def come_back(
        self,
        caller: Caller,
        code: str,
        token: str,
        language: str | None = None,
        phone: str | None = None,
    ) -> Room:
        with self._counting_guesses(caller, has_token=True):
            room = self._load(caller, code)
            guest = _holder(room, digest(token))
        if _as_announced(room, guest, language, phone) != guest:
            room = self._hub.change(
                room.code,
                lambda r: r.with_guest(_as_announced(r, _holder(r, guest.token), language, phone)),
            )
        self._attach(caller, room, guest.token)
        return room

    def claim(
        self, caller: Caller, code: str, name: str | None, key: str | None
    ) -> tuple[str, str]:
        """The token that the claim will make good, and the code to show."""
        with self._counting_guesses(caller):
            room = self._load(caller, code)
        token = token_for(room.salt, "claim", key or token_hex(16))
        hub, held, online = self._hub, digest(token), self._hub.broadcaster.online(room)
        is_new = not claims.code_of(room, held)
        if is_new and not self._claims.take(caller.connection.id, hub.clock()):
            raise Refusal("too_many_claims", "This connection has made too many requests.")
        origin = claims.Origin(caller.address, caller.connection.id)
        room = hub.change(
            room.code,
            lambda r: claims.ask(r, origin, name, held, online, hub.clock(), SystemRandom()),
        )
        return token, claims.code_of(room, held)

    def withdraw_claim(self, caller: Caller, code: str, token: str) -> None:
        with self._counting_guesses(caller):
            room = self._load(caller, code)
        self._hub.change(room.code, lambda r: claims.withdraw(r, digest(token)))

    def offer_remote(self, caller: Caller) -> tuple[Room, str]:
        """The room, and a code with which one phone can become its presenter's remote."""
        secret = token_hex(12)
        offer = partial(presenter.offer_remote, code=digest(secret), now=self._hub.clock())
        return self._change_as_host(caller, offer), secret

    def withdraw_remote(self, caller: Caller) -> None:
        self._change_as_host(caller, presenter.without_offer)

    def pair_remote(self, caller: Caller, code: str, secret: str, key: str) -> tuple[Room, str]:
        def pair(room: Room) -> Room:
            room = presenter.without_lapsed_offer(room, self._hub.clock())
            return presenter.pair_remote(room, digest(secret), digest(token))

        with self._counting_guesses(caller, has_token=True):
            room = self._load(caller, code)
            token = token_for(room.salt, "remote", f"{secret}:{key}")
            room = self._hub.change(room.code, pair)
        return self._attach_host(caller, room, digest(token)), token

    def rooms_on_hub_machine(self) -> list[Room]:
        """What a television may offer to take over: the rooms that the laptop shows openly."""
        rooms = [here.room for here in self._hub.presence.rooms.values() if here.has_host]
        return [
            room
            for room in rooms
            if room.on_hub_machine
            and not (room.options.locked or room.options.hide_code)
            and not room.is_over_for_today(self._hub.clock())
        ]

    def _change_as_host(self, caller: Caller, how: Callable[[Room], Room]) -> Room:
        here = self._hub.presence.of(caller.socket)
        token = here.sockets[caller.socket]

        def checked(room: Room) -> Room:
            if token not in room.hosts:
                raise HOST.refusal()
            return how(room)

        return self._hub.change(here.room.code, checked)

    def _load(self, caller: Caller, typed: str) -> Room:
        code = typed_code(typed)
        if caller.shared_room not in (None, code):
            raise no_such_room()  # so a caller from the internet cannot tell which others exist
        return self._hub.load(code)

    def _attach_host(self, caller: Caller, room: Room, token: Digest) -> Room:
        if hosts.come_back(room, token) is not room and not room.is_remote(token):
            room = self._hub.change(room.code, lambda r: hosts.come_back(r, token))
        with_host = partial(self._hub.history.with_host, caller=caller, token=token)
        if with_host(room) is not room:
            with suppress(Refusal):  # the store has logged why
                room = self._hub.change(room.code, with_host)
        self._attach(caller, room, token)
        return room

    def _attach(
        self, caller: Caller, room: Room, token: Digest | None, *, acts: bool = True
    ) -> None:
        self._hub.presence.require_space(caller.socket, room.code, token)
        self._hub.attach(caller, room, token, acts=acts)

    def _new_room(self, caller: Caller, key: str, wishes: Wishes) -> Room:
        store, now = self._hub.store, self._hub.clock()
        options = Options(language=known_language(wishes.language or Options().language))
        changed(options, wishes.options)  # a bad option is refused before a limit is used up
        if store.count() >= store.capacity():
            raise Refusal("hub_full", "This hub has too many rooms.", max=store.capacity())
        if not self._new_rooms.take(caller.address, now):
            raise Refusal("too_many_rooms", "This address has opened too many rooms.")
        while True:
            salt = token_hex(16)
            room = Room(
                code=new_code(SystemRandom()),
                salt=salt,
                board=boards.newest_board_id(),
                hosts=(digest(token_for(salt, "host", key)),),
                on_hub_machine=caller.on_hub_machine,
                changed=now,
                since=now,
                options=options,
                opened_with_language="language" in wishes.options.given,
            )
            room = wishes.prepare(room)
            room = replace(room, options=changed(room.options, wishes.options))
            if store.add(room, digest(key)):
                return room
            if twin := store.load_by_key(digest(key)):
                return twin  # the same request got here first, through another hub

    @contextmanager
    def _counting_guesses(self, caller: Caller, *, has_token: bool = False) -> Iterator[None]:
        """Slow down an address that tries many codes. A valid token from it still gets in."""
        now = self._hub.clock()
        slow_down = Refusal("too_many_tries", "Too many wrong room codes from this address.")
        if not has_token and self._wrong_codes.is_empty(caller.address, now):
            raise slow_down
        try:
            yield
        except Refusal as refusal:
            if refusal.code in _WRONG_CODE_OR_TOKEN and not self._wrong_codes.take(
                caller.address, now
            ):
                raise slow_down from None
            raise


def _require_few_guests(room: Room, brought: set[Digest]) -> None:
    """A socket plays as one guest at a time, so joining again and again leaves empty seats."""
    most = limits.GUESTS_PER_CONNECTION
    if sum(guest.token in brought and guest.gone != "left" for guest in room.guests) >= most:
        raise Refusal("too_many_seats", "This connection has brought in too many guests.", max=most)


def _as_announced(room: Room, guest: Guest, language: str | None, phone: str | None) -> Guest:
    """The guest with what their phone says of itself as it joins."""
    return replace(
        guest,
        language=guest.language if language is None else known_language(language),
        phone=guest.phone if phone is None else digest(f"{room.salt}:{phone}"),
    )


def _holder(room: Room, token: Digest) -> Guest:
    guest = room.holder(token)
    if guest is None and claims.is_pending(room, token):
        pending = Refusal("claim_pending", "The captain or the host has not answered yet.")
        pending.params["code"] = claims.code_of(room, token)  # the constructor has its own `code`
        raise pending
    if guest is None:
        raise Refusal("bad_token", "That token is not, or no longer, good for this room.")
    if guest.gone:
        raise seat_gone(guest)
    return guest
