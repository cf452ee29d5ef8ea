"""Saving a room's house to a file, and adding a file's games to it."""

from collections.abc import Iterable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO

from huecue.game.refusal import Refusal
from huecue.houses import limits
from huecue.houses.editor import HouseEditor
from huecue.houses.file import read_file, write_file
from huecue.houses.messages import HouseFileOpened
from huecue.houses.requests import HouseRequests, too_many_edits
from huecue.houses.room_state import house_of, state_of
from huecue.houses.scheduler import Scheduler
from huecue.houses.store import HouseStore, load_house, read_games
from huecue.houses.upkeep import Upkeep
from huecue.hub.caller import Caller
from huecue.hub.hub import Hub
from huecue.hub.throttle import Throttle
from huecue.rooms.codes import typed_code
from huecue.rooms.room import Room
from huecue.rooms.tokens import digest


def spool() -> IO[bytes]:
    """A file waits on disk while it travels, so that a slow connection holds no memory."""
    return SpooledTemporaryFile(limits.LARGE_BYTES)


class HouseTransfers:
    def __init__(
        self,
        hub: Hub,
        store: HouseStore,
        requests: HouseRequests,
        editor: HouseEditor,
        upkeep: Upkeep,
        scheduler: Scheduler,
    ) -> None:
        self._hub = hub
        self._store = store
        self._requests = requests
        self._editor = editor
        self._upkeep = upkeep
        self._scheduler = scheduler
        self._imports = Throttle(limits.IMPORTS_PER_ADDRESS)

    def owners_room(self, caller: Caller, code: str, token: str) -> Room:
        """A wrong code gets the answer of a wrong token, so this cannot be used to find rooms."""
        room, held = self._hub.store.load(typed_code(code)), digest(token)
        if room is None or held not in (*room.hosts, *state_of(room).with_secret):
            raise Refusal("bad_token", "That needs the owner's token, as `Authorization: Bearer`.")
        self._requests.require_owner(caller, room, held)
        return room

    def save(self, room: Room, into: IO[bytes]) -> None:
        ref = house_of(room)
        self._upkeep.recount_now(ref)
        with self._scheduler.lock_of(ref.id):
            house, ids = load_house(self._store, ref).house, list(self._store.game_dates(ref.id))
            with self._scheduler.slot_for_house(house.size):
                games = read_games(self._store, ref.id, ids, self._scheduler.breathe)
                for piece in write_file(house, (record for _, record in games)):
                    into.write(piece)

    def open(self, caller: Caller, room: Room, chunks: Iterable[bytes]) -> HouseFileOpened:
        """The limit is used before the file is read, and given back if it adds no games."""
        if not self._imports.take(caller.address, self._hub.clock()):
            raise too_many_edits()
        ref, added = house_of(room), 0
        try:
            with spool() as file:
                for chunk in chunks:
                    file.write(chunk)
                with self._scheduler.slot_for_file(file.tell()):
                    file.seek(0)
                    contents = read_file(file.read(), self._scheduler.breathe)
                    added = self._editor.add_file(ref, contents)
                    del contents  # before the next file is let in
        finally:
            if not added:
                self._imports.give_back(caller.address)
        games = load_house(self._store, ref).house.honours.games
        if added == games > 0:
            with_settings = self._requests.with_house_settings
            with suppress(Refusal):  # the games are in, and the store has logged why
                self._hub.change(room.code, lambda r: r if r.game else with_settings(r))
        self._upkeep.show_changes(ref.id)
        return HouseFileOpened(added, games)
