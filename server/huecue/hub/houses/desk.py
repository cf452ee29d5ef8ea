"""What a room's screens may ask of its house. No request names a house by its id."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.game.round import Phase, wrong_phase
from huecue.houses import book, editing, file
from huecue.houses.house import HouseSettings, is_overfull
from huecue.houses.ids import house_called
from huecue.houses.pages import PastGame
from huecue.hub.caller import Caller
from huecue.hub.houses.library import Item, Library, Listing
from huecue.hub.houses.storage import Loaded, load_house, require_space, stored, write_of
from huecue.hub.hub import EXPIRE_EVERY, Hub
from huecue.hub.throttle import Throttle
from huecue.rooms import permissions, rotation, seating
from huecue.rooms.house_view import HousePower, house_powers
from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest
from huecue.stores.house_store import HouseUnavailable

_EDIT_ATTEMPTS = 10  # an attempt fails when a game ends in the same house meanwhile


class Desk:
    def __init__(
        self, hub: Hub, library: Library, give_way: Callable[[], None], *, is_public: bool
    ) -> None:
        self._hub = hub
        self._store = hub.store.houses
        self._library = library
        self._give_way = give_way
        self._edits = Throttle(limits.HOUSE_EDITS_PER_ADDRESS)
        self._imports = Throttle(limits.HOUSE_IMPORTS_PER_ADDRESS)
        self._is_public = is_public
        self._last_tidied = hub.clock()
        self._must_scrub = False

    def room_of(self, caller: Caller, power: HousePower) -> Room:
        """The room of a socket that has this power. The other methods take that as settled."""
        here = self._hub.presence.of(caller.socket)
        return self.permitted(caller, here.room, here.sockets[caller.socket], power)

    def permitted(
        self, caller: Caller, room: Room, token: Digest | None, power: HousePower
    ) -> Room:
        if room.house is None:
            raise Refusal("no_house", "This room was opened without a house.")
        if room.round:
            raise wrong_phase(room.phase)
        if token is None or not room.admits(token):
            raise permissions.not_a_player()
        if power == "read":
            return room
        permissions.require(permissions.HOST, room, token)
        is_too_far = not caller.on_hub_machine if power == "switch" else bool(caller.shared_room)
        if is_too_far or power not in house_powers(room, token):
            raise Refusal("not_hub_machine", "That is for the host on the hub's own machine.")
        if not self._edits.take(caller.address, self._hub.clock()):
            raise _too_many_edits()
        return room

    def listed(self, room: Room, listing: Listing[Item]) -> list[Item]:
        family_filter = room.options.family_filter
        return self._library.listed(self._load(room), listing, family_filter=family_filter)

    def past_game(self, room: Room, game_id: str) -> PastGame:
        game = self._library.games(self._load(room)).get(game_id)
        if game is None:
            raise Refusal("no_such_game", "This house has no game with that id.")
        return book.past_game(book.for_the_family(game) if room.options.family_filter else game)

    def remove_game(self, room: Room, game_id: str) -> None:
        self._edit(room, partial(editing.without_game, game_id=game_id))
        self._after_erasing(room)

    def remove_player(self, room: Room, name: str) -> None:
        self._edit(room, partial(editing.without_person, name=name))
        self._after_erasing(room)

    def forget(self, room: Room) -> None:
        """Finished games that are still on show in the house's rooms go as well."""
        house_id = _house_of(room)
        self._change_rooms(house_id, self._out_of_finished_game)
        self._store.delete(house_id)
        self._after_erasing(room)

    def switch(self, room: Room, typed: str | None) -> None:
        house_id, name = house_called(typed)
        moved = replace(room, named_house=house_id)
        require_space(self._store, self._load(moved))

        def move(room: Room) -> Room:
            if room.round:
                raise wrong_phase(room.phase)
            if room.named_house == house_id:
                return room
            room = self._out_of_finished_game(room)
            return self._furnished(
                replace(room, named_house=house_id, house_name=name, kept_game=0)
            )

        self._hub.change(room.code, move)

    def save_file(self, room: Room) -> bytes:
        loaded = self._load(room)
        games = self._library.slowly(self._library.games(loaded).values())
        return file.write_file(loaded.house.settings, games)

    def open_file(self, caller: Caller, room: Room, data: bytes) -> tuple[int, int]:
        """Add a file's games to the house. Returns how many were new, and how many it now has."""
        if self._imports.is_empty(caller.address, self._hub.clock()):
            raise _too_many_edits()
        settings, games = file.read_file(data, self._give_way)
        had, has = self._edit(room, partial(editing.merged, more=games), settings)
        if has > had:
            self._imports.take(caller.address, self._hub.clock())
            if not had:
                self._hub.change(room.code, lambda r: r if r.game else self._furnished(r))
            self._change_rooms(_house_of(room), self._hub.keeper.refreshed)
        return has - had, has

    def tick(self) -> None:
        """Only a public hub lets houses expire. A laptop keeps them for good."""
        now = self._hub.clock()
        self._edits.forget_full(now)
        self._imports.forget_full(now)
        if self._is_public and now - self._last_tidied >= EXPIRE_EVERY:
            self._last_tidied = now
            with suppress(HouseUnavailable):
                self._store.expire(now)
                if self._must_scrub:
                    self._must_scrub = False
                    self._store.scrub()

    def _load(self, room: Room) -> Loaded:
        return load_house(self._store, _house_of(room))

    def _edit(
        self, room: Room, edit: editing.Edit, settings: HouseSettings | None = None
    ) -> tuple[int, int]:
        """Returns the number of games before and after. Only an empty house takes `settings`."""
        slowly = self._library.slowly
        for _ in range(_EDIT_ATTEMPTS):
            loaded = self._load(room)
            before = self._library.games(loaded)
            after = {game.id: game for game in edit(slowly(before.values()))}
            put = [stored(g) for g in slowly(after.values()) if g is not before.get(g.id)]
            # Unreadable games go too, because what is to be erased may be in them.
            drop = [id_ for id_ in self._store.game_ids(loaded.id) if id_ not in after]
            if not (put or drop):
                return len(before), len(after)
            house = editing.recounted(loaded.house, slowly(after.values()))
            if settings and not before:
                house = replace(house, settings=settings)
            if len(after) > len(before) and is_overfull(house):
                raise file.house_full()
            require_space(self._store, loaded)
            write = write_of(loaded, house, room, self._hub.clock())
            if self._store.write(write._replace(put=put, drop=drop)):
                return len(before), len(after)
        raise HouseUnavailable("other changes to it kept coming first")

    def _after_erasing(self, room: Room) -> None:
        """Rooms hold names from their house, so they are rewritten before the files are."""
        house_id = _house_of(room)
        self._library.forget(house_id)
        self._change_rooms(house_id, lambda r: self._hub.keeper.refreshed(_without_outcome(r)))
        if self._is_public:
            self._must_scrub = True  # it holds up every room, so strangers must not set its pace
        else:
            self._store.scrub()

    def _change_rooms(self, house_id: str, change: Callable[[Room], Room]) -> None:
        for code in self._store.rooms_in(house_id):
            with suppress(Refusal):  # it has expired, or the store has logged why
                self._hub.change(code, lambda r: change(r) if r.house == house_id else r)
            self._give_way()

    def _furnished(self, room: Room) -> Room:
        room = self._hub.keeper.furnished(replace(room, changed=self._hub.clock()))
        online = self._hub.broadcaster.online(room)
        return replace(room, lobby=rotation.fitted(room, room.lobby, online))

    def _out_of_finished_game(self, room: Room) -> Room:
        if room.phase is not Phase.OVER:
            return room
        room = replace(room, kept_game=room.game_number)
        return seating.lobby_after_game(room, self._hub.broadcaster.online(room))


def _house_of(room: Room) -> str:
    assert room.house is not None
    return room.house


def _without_outcome(room: Room) -> Room:
    copy = room.house_copy
    return replace(room, house_copy=replace(copy, outcome=None)) if copy and copy.outcome else room


def _too_many_edits() -> Refusal:
    return Refusal("too_many_edits", "This address has changed or saved houses too often.")
