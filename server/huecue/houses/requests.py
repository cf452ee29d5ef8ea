"""What a room's screens may ask of its house. No request names a house by its id."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from huecue.game.refusal import Refusal
from huecue.game.round import Phase, wrong_phase
from huecue.houses import limits, messages
from huecue.houses.belonging import house_called, house_with_secret, new_secret
from huecue.houses.book import Book
from huecue.houses.cache import BookCache, Item, Listing, Reader
from huecue.houses.editor import HouseEditor
from huecue.houses.keeping import game_id
from huecue.houses.memories import Memories
from huecue.houses.powers import HousePower, powers_now, require_owner, with_token
from huecue.houses.room_state import RoomHouse, house_of, state_of, with_state
from huecue.houses.saver import HouseSaver
from huecue.houses.scheduler import Scheduler
from huecue.houses.store import HouseRef, HouseStore, load_house, require_space
from huecue.houses.upkeep import Upkeep
from huecue.hub.caller import Caller
from huecue.hub.hub import Hub
from huecue.hub.throttle import Throttle
from huecue.rooms import rotation, seating
from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest
from huecue.web.events import Events, Result
from huecue.web.later import Later
from huecue.web.messages import Nothing, bad_request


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

    def add_to(self, events: Events) -> None:
        def add_list(
            event: str, listing: Listing[Item], shape: Callable[[list[Item], int], Struct]
        ) -> None:
            def page_of(reader: Reader, page: messages.BookPage) -> Struct:
                items = self._books.listed(reader, listing)
                return shape(items[page.start : page.start + page.count], len(items))

            events.add(event, messages.BookPage, partial(self._read, page_of))

        def add_edit(event: str, shape: type[Struct], edit: Callable[[Room, Any], None]) -> None:
            events.add(event, shape, partial(self._edit, edit))

        add_list("book_cues", Book.best_cues, messages.BookCues)
        add_list("book_misses", Book.wildest_misses, messages.BookMisses)
        add_list("book_games", Book.past_games, messages.BookGames)
        add_list("book_pairs", Book.best_readers, messages.BookPairs)
        add_list("book_players", Book.players, messages.BookPlayers)
        events.add("book_game", messages.WhichGame, partial(self._read, self._past_game))
        add_edit("remove_game", messages.WhichGame, self._remove_game)
        add_edit("remove_player", messages.WhichPlayer, self._remove_player)
        add_edit("strike_cue", messages.WhichCue, self._strike_cue)
        add_edit("merge_players", messages.MergePlayers, self._merge_players)
        add_edit("forget_house", Nothing, self._forget)
        events.add("switch_house", messages.SwitchHouse, self._switch)
        events.add("house_secret", Nothing, self._give_secret)
        events.add("unlock_house", messages.HouseSecret, self._unlock)

    def tick(self) -> None:
        self._edits.forget_full(self._hub.clock())

    def require_owner(
        self, caller: Caller, room: Room, token: Digest | None, power: HousePower = "edit"
    ) -> None:
        require_owner(caller, room, token, power)
        if not self._edits.take(caller.address, self._hub.clock()):
            raise too_many_edits()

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

    def _read(
        self, read: Callable[[Reader, Any], Struct], caller: Caller, message: Any
    ) -> Later[Result]:
        room, token = self._room_and_token(caller)
        tonight = None if "read" in powers_now(room, token) else self._hub.clock()
        reader = Reader(house_of(room), room.options.family_filter, tonight)

        def work() -> Struct:
            self._upkeep.recount_now(reader.house)
            return read(reader, message)

        return self._scheduler.answer_later(work)

    def _edit(
        self, edit: Callable[[Room, Any], None], caller: Caller, message: Any
    ) -> Later[Result]:
        room = self._owners_room(caller)

        def work() -> Nothing:
            edit(room, message)
            return Nothing()

        return self._scheduler.answer_later(work)

    def _past_game(self, reader: Reader, which: messages.WhichGame) -> messages.FoundGame:
        return messages.FoundGame(self._books.past_game(reader, which.game))

    def _remove_game(self, room: Room, which: messages.WhichGame) -> None:
        if self._editor.remove_game(house_of(room), which.game):
            self._after_erasing(house_of(room))

    def _remove_player(self, room: Room, which: messages.WhichPlayer) -> None:
        if which.person is None and which.name is None:
            raise bad_request("Removing a player takes a `person` or a `name`.")
        if self._editor.remove_player(house_of(room), which):
            self._after_erasing(house_of(room))

    def _strike_cue(self, room: Room, which: messages.WhichCue) -> None:
        """An ending that still shows the cue is closed."""

        def close_ending(room: Room) -> Room:
            shows_it = game_id(room, room.game_number) == which.game
            return self._out_of_finished_game(room) if shows_it else room

        ref = house_of(room)
        if self._editor.strike_cue(ref, which):
            self._upkeep.change_rooms_if_possible(ref.id, close_ending)
            self._after_erasing(ref)

    def _merge_players(self, room: Room, merge: messages.MergePlayers) -> None:
        def follow(room: Room) -> Room:
            state = state_of(room)
            same = (guest.id for guest in room.guests if state.person_of(guest) == merge.person)
            people = state.people | dict.fromkeys(same, merge.into)
            return self._saver.refreshed(with_state(room, replace(state, people=people)))

        ref = house_of(room)
        if self._editor.merge_players(ref, merge.person, merge.into):
            self._upkeep.change_rooms_if_possible(ref.id, follow)

    def _forget(self, room: Room, _nothing: Nothing) -> None:
        """Finished games that are still on show in the house's rooms go as well."""
        ref = house_of(room)
        self._upkeep.change_rooms(ref.id, self._out_of_finished_game)
        self._editor.forget(ref)
        self._after_erasing(ref)

    def _after_erasing(self, ref: HouseRef) -> None:
        self._books.forget(ref.id)
        self._memories.forget(ref.id)
        self._upkeep.finish_erasing(ref.id)

    def _switch(self, caller: Caller, message: messages.SwitchHouse) -> Nothing:
        room = self._owners_room(caller, "switch")
        house_id, name = house_called(message.name)
        require_space(self._store, load_house(self._store, HouseRef(house_id, shared=True)))

        def move(room: Room) -> Room:
            if room.round:
                raise wrong_phase(room.phase)
            if room.house == house_id:
                return room
            was = state_of(room)
            state = RoomHouse(shared=True, name=name, at_laptop=was.at_laptop, allowed=was.allowed)
            room = replace(self._out_of_finished_game(room), house=house_id)
            return self.with_house_settings(with_state(room, state))

        self._hub.change(room.code, move)
        return Nothing()

    def _give_secret(self, caller: Caller, _nothing: Nothing) -> messages.HouseSecret:
        """The hub has only a hash of a browser's own secret, so for such a house it gives none."""
        room = self._owners_room(caller)
        state = state_of(room)
        secret = self.secret_of(house_of(room), state.name) if state.shared else None
        return messages.HouseSecret(secret)

    def _unlock(self, caller: Caller, message: messages.HouseSecret) -> messages.HouseUnlocked:
        room, token = self._room_and_token(caller)
        powers_now(room, token)
        if not (token and message.house):
            return messages.HouseUnlocked(owner=False)
        house_id = house_with_secret(self._store, message.house)[0].id

        def unlock(room: Room) -> Room:
            state = state_of(room)
            owners = with_token(room, state.with_secret, token)
            is_owner = room.house == house_id
            return with_state(room, replace(state, with_secret=owners)) if is_owner else room

        room = self._hub.change(room.code, unlock)
        here = self._hub.presence.of(caller.socket)
        self._hub.broadcaster.bring_up_to(room.version, here, caller.socket)
        return messages.HouseUnlocked(owner=room.house == house_id)

    def _out_of_finished_game(self, room: Room) -> Room:
        if room.phase is not Phase.OVER:
            return room
        room = with_state(room, replace(state_of(room), kept_game=room.game_number))
        return seating.lobby_after_game(room, self._hub.broadcaster.online(room))


def too_many_edits() -> Refusal:
    return Refusal("too_many_edits", "This address has changed or saved houses too often.")
