"""Saves each change to a room together with what it adds to the room's house.

During a game it does not touch the house, so a move costs the same however much that holds.
"""

import logging

from msgspec.structs import replace

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.game.round import Phase
from huecue.houses import habits
from huecue.houses.house import House, is_overfull, outcome_of, with_game, without_oldest
from huecue.houses.kept import KeptGame, kept_game
from huecue.hub.houses.storage import Loaded, has_space, load_house, stored, write_of
from huecue.hub.throttle import Throttle
from huecue.rooms.honours import HouseCopy, Outcome, Trouble
from huecue.rooms.room import Room
from huecue.stores.house_store import HouseUnavailable, HouseWrite
from huecue.stores.store import Store

_COMPLAINTS = limits.Rate(burst=1, per_second=1 / 60)

_log = logging.getLogger(__name__)


class Keeper:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._complaints = Throttle(_COMPLAINTS)

    def save(self, before: Room, after: Room, receipt: str | None) -> Room | None:
        """The room as it was stored, or None if a change to it or to its house came first."""
        if after.house is not None and _concerns_house(before, after):
            try:
                loaded = load_house(self._store.houses, after.house)
                room, write = self._with_house(before, after, loaded)
                return room if self._store.save(room, receipt, write) else None
            except HouseUnavailable as failure:
                self._complain(failure, after.changed)
            except Refusal:
                raise  # rooms cannot be stored either
            except Exception:
                _log.exception("Keeping a house failed")
            # The game goes on. If it is over, each later change tries again to keep it.
            after = _showing(after, None, "unavailable")
        return after if self._store.save(after, receipt) else None

    def furnished(self, room: Room) -> Room:
        """A room that is new to its house, with the house's settings and honours."""
        if room.house is None:
            return room
        try:
            loaded = load_house(self._store.houses, room.house)
            if not has_space(self._store.houses, loaded):
                return _showing(room, None, "hub_full")
            if _seems_idle(loaded, room.changed):
                self._store.houses.write(write_of(loaded, loaded.house, room, room.changed))
        except HouseUnavailable as failure:
            self._complain(failure, room.changed)
            return _showing(room, None, "unavailable")
        options = habits.with_settings(room.options, loaded.house)
        return _showing(replace(room, options=options), loaded.house)

    def refreshed(self, room: Room) -> Room:
        """The room with its house as it is now: the same object if there is nothing new."""
        if room.house is None or room.round:
            return room
        try:
            fresh = _showing(room, load_house(self._store.houses, room.house).house)
        except HouseUnavailable:
            return room
        return room if fresh.house_copy == (room.house_copy or HouseCopy()) else fresh

    def _with_house(
        self, before: Room, room: Room, loaded: Loaded
    ) -> tuple[Room, HouseWrite | None]:
        if not has_space(self._store.houses, loaded):
            return _showing(room, None, "hub_full"), None
        house, now, game, outcome = loaded.house, room.changed, None, None
        if before.house == room.house:
            house = habits.noting_habits(house, before, room)
            if finished := _unkept(before, room):
                room = replace(room, kept_game=finished.game_number)
                game = kept_game(finished)
        room = habits.with_usual_pawns(house, before, room)
        put, drop = [], list[str]()
        if game:
            game = _in_order(game, house)
            put, outcome = [stored(game)], outcome_of(game, house.honours)
            house = with_game(house, game, len(put[0].record))
            house = habits.noting_settings(house, room)
            house, drop = self._within_limits(loaded.id, house)
        room = _showing(room, house, outcome=outcome)
        if house is loaded.house and not _seems_idle(loaded, now):
            return room, None
        return room, write_of(loaded, house, room, now)._replace(put=put, drop=drop)

    def _within_limits(self, house_id: str, house: House) -> tuple[House, list[str]]:
        """The oldest games make way, except the one that holds the record."""
        store, record = self._store.houses, house.honours.record
        dropped = []
        for game in store.game_ids(house_id) if is_overfull(house) else ():
            if is_overfull(house) and not (record and record.game == game):
                [oldest] = store.games(house_id, [game])
                house = without_oldest(house, len(oldest or b""))
                dropped.append(game)
        return house, dropped

    def _complain(self, failure: HouseUnavailable, now: int) -> None:
        if self._complaints.take("", now):
            _log.error("%s Games go on, and are not kept.", failure.message)


def _concerns_house(before: Room, after: Room) -> bool:
    in_play = before.round and after.round
    return not in_play or before.arrivals != after.arrivals or before.options != after.options


def _seems_idle(loaded: Loaded, now: int) -> bool:
    """A house that is only read is written once a day, to put off its expiry."""
    return loaded.record is not None and now - loaded.house.used > limits.DAY


def _unkept(before: Room, after: Room) -> Room | None:
    """The room with a finished game that the house lacks. A rematch is the last chance."""
    over = (room for room in (after, before) if room.phase is Phase.OVER)
    return next((room for room in over if room.game_number > after.kept_game), None)


def _in_order(game: KeptGame, house: House) -> KeptGame:
    """Games are listed by date, so one must not seem older because two hubs' clocks differ."""
    behind = house.honours.last_ended - game.ended
    return replace(game, ended=game.ended + behind + 1) if 0 <= behind < limits.MINUTE else game


def _showing(
    room: Room, house: House | None, trouble: Trouble | None = None, outcome: Outcome | None = None
) -> Room:
    if room.round:
        return replace(room, house_copy=None)
    if house is None:
        return replace(room, house_copy=HouseCopy(trouble=trouble))
    if room.phase is not Phase.OVER:
        outcome = None
    elif room.house_copy:
        outcome = outcome or room.house_copy.outcome
    return replace(room, house_copy=HouseCopy(house.honours, house.edition, outcome))
