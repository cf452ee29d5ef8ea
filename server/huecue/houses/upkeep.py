"""What follows a change to a house, and what is done for houses as time passes."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from huecue.game.refusal import Refusal
from huecue.houses import limits
from huecue.houses.editor import HouseEditor
from huecue.houses.flashbacks import Originals
from huecue.houses.room_state import state_of, with_state
from huecue.houses.saver import HouseSaver
from huecue.houses.scheduler import Scheduler
from huecue.houses.store import HouseRef, HouseStore, load_house
from huecue.hub.hub import EXPIRE_EVERY, Hub
from huecue.rooms.room import Room

_log = logging.getLogger(__name__)


class Upkeep:
    def __init__(
        self,
        hub: Hub,
        store: HouseStore,
        saver: HouseSaver,
        editor: HouseEditor,
        scheduler: Scheduler,
        *,
        is_public: bool,
    ) -> None:
        self._hub = hub
        self._store = store
        self._saver = saver
        self._editor = editor
        self._scheduler = scheduler
        self._is_public = is_public
        self._recounting: set[HouseRef] = set()
        self._unfinished_erasures: set[str] = set()
        self._must_scrub = False
        self._struck_from: set[str] = set()
        self._last_strikes = 0
        self._last_retry = self._last_expiry = hub.clock()

    def change_rooms(self, house_id: str, change: Callable[[Room], Room]) -> None:
        """Every room is tried, and then the first failure of the store is raised."""
        failure = None
        for code in self._store.rooms_in(house_id):
            try:
                self._hub.change(code, lambda r: change(r) if r.house == house_id else r)
            except Refusal as refusal:
                failure = failure or (refusal if refusal.code == "store_failed" else None)
            self._scheduler.breathe()
        if failure:
            raise failure

    def change_rooms_if_possible(self, house_id: str, change: Callable[[Room], Room]) -> None:
        """For what follows a change that has been stored, and so must not be reported as failed."""
        with suppress(Refusal):  # the store has logged why
            self.change_rooms(house_id, change)

    def show_changes(self, house_id: str) -> None:
        self.change_rooms_if_possible(house_id, self._saver.refreshed)

    def finish_striking_soon(self, house_id: str) -> None:
        """A cue is struck in play, by a guest who could do it often, so this is done in batches."""
        self._struck_from.add(house_id)

    def finish_erasing(self, house_id: str, *, only_cues: bool = False) -> None:
        """Clear what the house no longer has out of its rooms, and then out of the files.

        The change itself has been stored, so a failure here is not its failure. It is tried again.
        """
        self._unfinished_erasures.discard(house_id)
        try:
            originals = Originals(self._store, house_id)

            def cleared(room: Room) -> Room:
                room = originals.without_erased(room)
                room = _without_struck_uses(room, originals) if only_cues else _without_names(room)
                return self._saver.refreshed(room)

            self.change_rooms(house_id, cleared)
            if self._is_public:
                # Scrubbing holds up every room, so strangers must not set its pace.
                self._must_scrub = True
            else:
                self._store.scrub(self._scheduler.breathe)
        except Refusal as refusal:
            _log.debug("An erasure will be finished later: %s", refusal.code)
            self._unfinished_erasures.add(house_id)

    def recount_now(self, ref: HouseRef) -> None:
        """If that fails, as on a full disk, the house can still be read and saved as it is."""
        try:
            if self._editor.recount(ref):
                self.show_changes(ref.id)
        except Refusal as refusal:
            _log.debug("A house will be counted when it is next used: %s", refusal.code)

    def recount_if_quick(self, ref: HouseRef) -> None:
        """A small house is right in a new lobby's first view. A large one follows in a moment."""
        with suppress(Refusal):  # the room then says that its house is unavailable
            is_due = load_house(self._store, ref).house.needs_recount
            if is_due and len(self._store.game_dates(ref.id)) <= limits.QUICK_RECOUNT:
                self.recount_now(ref)

    def tick(self) -> None:
        now = self._hub.clock()
        if now - self._last_retry >= limits.RETRY:
            self._last_retry = now
            for house_id in list(self._unfinished_erasures):
                self._scheduler.start(partial(self.finish_erasing, house_id))
        if self._struck_from and abs(now - self._last_strikes) >= limits.BETWEEN_STRIKES:
            self._last_strikes, houses, self._struck_from = now, self._struck_from, set()
            for house_id in houses:
                self._scheduler.start(partial(self.finish_erasing, house_id, only_cues=True))
        while self._saver.to_recount:
            if (ref := self._saver.to_recount.pop()) not in self._recounting:
                self._recounting.add(ref)
                self._scheduler.start(partial(self._recount, ref))
        # Only a public hub lets houses expire. A laptop keeps them for good.
        if self._is_public and now - self._last_expiry >= EXPIRE_EVERY:
            self._last_expiry = now
            self._scheduler.start(partial(self._expire, now))

    def _recount(self, ref: HouseRef) -> None:
        try:
            self.recount_now(ref)
        finally:
            self._recounting.discard(ref)

    def _expire(self, now: int) -> None:
        with suppress(Refusal):  # the next time will do
            self._store.expire(now, self._scheduler.breathe)
            if self._must_scrub:
                self._store.scrub(self._scheduler.breathe)
                self._must_scrub = False


def _without_names(room: Room) -> Room:
    return with_state(room, replace(state_of(room), outcome=None, used_before={}, undo=None))


def _without_struck_uses(room: Room, originals: Originals) -> Room:
    state = state_of(room)
    uses = {key: use for key, use in state.used_before.items() if originals.has_cue(use.at, key)}
    return with_state(room, replace(state, used_before=uses))
