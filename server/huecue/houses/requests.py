"""What a room's screens may ask of its house. No request names a house by its id."""

from collections.abc import Callable
from concurrent.futures import Future

from msgspec.structs import replace

from huecue.game.refusal import Refusal
from huecue.game.round import wrong_phase
from huecue.game.state import Phase
from huecue.houses import limits, messages
from huecue.houses.belonging import house_called, house_with_secret, new_secret
from huecue.houses.book import Book
from huecue.houses.cache import BookCache, Listing, Reader
from huecue.houses.editor import HouseEditor
from huecue.houses.keeping import game_id
from huecue.houses.memories import Memories
from huecue.houses.messages import BookPage, FoundGame, Item, Page
from huecue.houses.powers import HousePower, owner_only, powers_now, require_owner, with_token
from huecue.houses.room_state import RoomHouse, house_of, state_of, with_state
from huecue.houses.saver import HouseSaver
from huecue.houses.scheduler import Answer, Scheduler
from huecue.houses.store import HouseRef, HouseStore, HouseUnavailable, load_house, require_space
from huecue.houses.upkeep import Upkeep
from huecue.hub.caller import Caller
from huecue.hub.hub import Hub
from huecue.hub.throttle import Throttle
from huecue.rooms import rotation, seating
from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest
from huecue.web.events import bad_request, event


class HouseRequests:
    def __init__(
        self,
        hub: Hub,
        store: HouseStore,
        saver: HouseSaver,
        editor: HouseEditor,
        upkeep: Upkeep,
        memories: Memories,
        scheduler: Scheduler,
    ) -> None:
        self._hub = hub
        self._store = store
        self._saver = saver
        self._editor = editor
        self._upkeep = upkeep
        self._memories = memories
        self._scheduler = scheduler
        self._books = BookCache(store, scheduler)
        self._edits = Throttle(limits.EDITS_PER_ADDRESS)

    @event("book_cues")
    def cues(self, caller: Caller, page: BookPage) -> Future[Page[messages.BookCue]]:
        return self._list(caller, Book.best_cues, page)

    @event("book_misses")
    def misses(self, caller: Caller, page: BookPage) -> Future[Page[messages.BookMiss]]:
        return self._list(caller, Book.wildest_misses, page)

    @event("book_games")
    def games(self, caller: Caller, page: BookPage) -> Future[Page[messages.BookGame]]:
        return self._list(caller, Book.past_games, page)

    @event("book_pairs")
    def pairs(self, caller: Caller, page: BookPage) -> Future[Page[messages.BookPair]]:
        return self._list(caller, Book.best_readers, page)

    @event("book_players")
    def players(self, caller: Caller, page: BookPage) -> Future[Page[messages.BookPlayer]]:
        return self._list(caller, Book.players, page)

    @event("book_game")
    def game(self, caller: Caller, which: messages.WhichGame) -> Future[FoundGame]:
        return self._read(caller, lambda who: FoundGame(self._books.past_game(who, which.game)))

    @event("book_presented")
    def presented(self, caller: Caller) -> messages.PresentedGames:
        """So that an owner knows of the games that are kept apart."""
        room, token = self._room_and_token(caller)
        if "read" not in powers_now(room, token):
            raise owner_only()
        house = load_house(self._store, house_of(room).presented).house
        return messages.PresentedGames(house.honours.games)

    @event("remove_game")
    def remove_game(self, caller: Caller, which: messages.WhichGame) -> Future[None]:
        return self._erase(caller, lambda ref: self._editor.remove_game(ref, which.game))

    @event("remove_player")
    def remove_player(self, caller: Caller, which: messages.WhichPlayer) -> Future[None]:
        def remove(ref: HouseRef) -> bool:
            if which.person is None and which.name is None:
                raise bad_request("Removing a player takes a `person` or a `name`.")
            return self._editor.remove_player(ref, which)

        return self._erase(caller, remove)

    @event("strike_cue")
    def strike_cue(self, caller: Caller, which: messages.WhichCue) -> Future[None]:
        """An ending that still shows the cue is closed."""

        def close_ending(room: Room) -> Room:
            shows_it = game_id(room, room.game_number) == which.game
            return self._out_of_finished_game(room) if shows_it else room

        def strike(ref: HouseRef) -> bool:
            if struck := self._editor.strike_cue(ref, which):
                self._upkeep.change_rooms_if_possible(ref.id, close_ending)
            return struck

        return self._erase(caller, strike)

    @event("forget_house")
    def forget(self, caller: Caller) -> Future[None]:
        """Finished games that are still on show go as well, and a household's presented games."""

        def forget(ref: HouseRef) -> bool:
            self._upkeep.change_rooms(ref.id, self._out_of_finished_game)
            self._editor.forget(ref)
            return True

        ref = house_of(self._owners_room(caller))

        def work() -> None:
            # These go first, so that a failure leaves none behind an empty household.
            if not ref.is_presented and self._exists(ref.presented):
                self._erase_now(ref.presented, forget)
            self._erase_now(ref, forget)

        return self._scheduler.answer_later(work)

    @event("merge_players")
    def merge_players(self, caller: Caller, merge: messages.MergePlayers) -> Future[None]:
        ref = house_of(self._owners_room(caller))

        def follow(room: Room) -> Room:
            state = state_of(room)
            same = (guest.id for guest in room.guests if state.person_of(guest) == merge.person)
            people = state.people | dict.fromkeys(same, merge.into)
            return self._saver.refreshed(with_state(room, replace(state, people=people)))

        def work() -> None:
            if self._editor.merge_players(ref, merge.person, merge.into):
                self._upkeep.change_rooms_if_possible(ref.id, follow)

        return self._scheduler.answer_later(work)

    @event("switch_house")
    def switch(self, caller: Caller, message: messages.SwitchHouse) -> None:
        room = self._owners_room(caller, "switch")
        household_id, name = house_called(message.name)
        household = HouseRef(household_id, shared=True)
        require_space(self._store, load_house(self._store, household.for_room(room)))

        def move(room: Room) -> Room:
            if room.round:
                raise wrong_phase(room.phase)
            if room.house == (house_id := household.for_room(room).id):
                return room
            was = state_of(room)
            state = RoomHouse(shared=True, name=name, at_laptop=was.at_laptop, allowed=was.allowed)
            room = replace(self._out_of_finished_game(room), house=house_id)
            return self.with_house_settings(with_state(room, state))

        self._hub.change(room.code, move)

    @event("house_secret")
    def give_secret(self, caller: Caller) -> messages.HouseSecret:
        """The hub has only a hash of a browser's own secret, so for such a house it gives none."""
        room = self._owners_room(caller)
        state = state_of(room)
        secret = self.secret_of(house_of(room).household, state.name) if state.shared else None
        return messages.HouseSecret(secret)

    @event("unlock_house")
    def unlock(self, caller: Caller, message: messages.HouseSecret) -> messages.HouseUnlocked:
        room, token = self._room_and_token(caller)
        powers_now(room, token)
        if not (token and message.house):
            return messages.HouseUnlocked(owner=False)
        opened = house_with_secret(self._store, message.house)[0]

        def unlock(room: Room) -> Room:
            state = state_of(room)
            owners = with_token(room, state.with_secret, token)
            is_owner = room.house == opened.for_room(room).id
            return with_state(room, replace(state, with_secret=owners)) if is_owner else room

        room = self._hub.change(room.code, unlock)
        here = self._hub.presence.of(caller.socket)
        self._hub.broadcaster.bring_up_to(room.version, here, caller.socket)
        return messages.HouseUnlocked(owner=room.house == opened.for_room(room).id)

    def require_owner(
        self, caller: Caller, room: Room, token: Digest | None, power: HousePower = "edit"
    ) -> None:
        require_owner(caller, room, token, power)
        if not self._edits.take(caller.address, self._hub.clock()):
            raise too_many_edits()

    def drop_copies(self, house_id: str) -> None:
        """This hub's memory must not hold what the house has erased."""
        self._books.forget(house_id)
        self._memories.forget(house_id)

    def secret_of(self, ref: HouseRef, name: str | None) -> str:
        """The secret of one of the hub's own houses. It is made when it is first asked for."""
        while not (loaded := load_house(self._store, ref)).house.secret:
            require_space(self._store, loaded)
            house = replace(loaded.house, secret=new_secret(ref.id), name=name)
            self._store.write(loaded.replaced_by(house, self._hub.clock()))
        return loaded.house.secret

    def with_house_settings(self, room: Room) -> Room:
        """The house's mode may have fewer seats than the room has players."""
        room = self._saver.with_house_settings(replace(room, changed=self._hub.clock()))
        online = self._hub.broadcaster.online(room)
        return replace(room, lobby=rotation.fitted(room, room.lobby, online))

    def _room_and_token(self, caller: Caller) -> tuple[Room, Digest | None]:
        here = self._hub.presence.of(caller.socket)
        return here.room, here.sockets[caller.socket]

    def _owners_room(self, caller: Caller, power: HousePower = "edit") -> Room:
        room, token = self._room_and_token(caller)
        self.require_owner(caller, room, token, power)
        return room

    def _read(self, caller: Caller, read: Callable[[Reader], Answer]) -> Future[Answer]:
        room, token = self._room_and_token(caller)
        if not (powers := powers_now(room, token)):
            raise owner_only()
        tonight = None if "read" in powers else self._hub.clock()
        reader = Reader(house_of(room), room.options.family_filter, tonight)

        def work() -> Answer:
            self._upkeep.recount_now(reader.house)
            return read(reader)

        return self._scheduler.answer_later(work)

    def _list(self, caller: Caller, listing: Listing[Item], page: BookPage) -> Future[Page[Item]]:
        def read(reader: Reader) -> Page[Item]:
            items = self._books.listed(reader, listing)
            return Page(items[page.start : page.start + page.count], len(items))

        return self._read(caller, read)

    def _erase(self, caller: Caller, erase: Callable[[HouseRef], bool]) -> Future[None]:
        ref = house_of(self._owners_room(caller))
        return self._scheduler.answer_later(lambda: self._erase_now(ref, erase))

    def _erase_now(self, ref: HouseRef, erase: Callable[[HouseRef], bool]) -> None:
        """`erase` returns whether it changed anything."""
        if erase(ref):
            self.drop_copies(ref.id)
            self._upkeep.finish_erasing(ref.id)

    def _exists(self, ref: HouseRef) -> bool:
        try:
            return self._store.load(ref.id) is not None
        except HouseUnavailable:
            return True  # forgetting is what mends it

    def _out_of_finished_game(self, room: Room) -> Room:
        if room.phase is not Phase.OVER:
            return room
        room = with_state(room, replace(state_of(room), kept_game=room.game_number))
        return seating.lobby_after_game(room, self._hub.broadcaster.online(room))


def too_many_edits() -> Refusal:
    return Refusal("too_many_edits", "This address has changed or saved houses too often.")
