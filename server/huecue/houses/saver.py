"""Saves each change to a room together with what it adds to the room's house.

Until a game's last reveal no move touches the house, so it costs the same however much that holds.
"""

import logging
from typing import NamedTuple

from msgspec.structs import replace

from huecue.game.refusal import Refusal
from huecue.game.round import played
from huecue.game.state import Cue, Phase
from huecue.houses import habits, presented
from huecue.houses.family_filter import with_rude_marks
from huecue.houses.flashbacks import Originals
from huecue.houses.honours import outcome_of
from huecue.houses.house import (
    House,
    is_overfull,
    with_changed_game,
    with_cue_erased,
    with_new_game,
    without_oldest,
)
from huecue.houses.identity import identify_guests
from huecue.houses.keeping import is_last_reveal, kept_game, with_late_changes, with_owners_edits
from huecue.houses.kept import KeptGame
from huecue.houses.people import by_id, with_regulars
from huecue.houses.powers import with_allowed_screens
from huecue.houses.room_state import RoomHouse, house_of, state_of, with_honours, with_state
from huecue.houses.store import (
    HouseRef,
    HouseStore,
    HouseUnavailable,
    HouseWrite,
    Loaded,
    StoredGame,
    has_space,
    load_house,
    read_games,
    stored,
)
from huecue.houses.strikes import originals_struck, strikes_in, without_struck_repeats
from huecue.hub.throttle import Throttle
from huecue.limits import DAY, MINUTE, Rate
from huecue.rooms.room import Room
from huecue.stores.store import Store

_COMPLAINTS = Rate(burst=1, per_second=1 / 60)
_MOST_HEARTS_KEPT_AT_ONCE = 10  # with more players, they are kept when the game ends

_log = logging.getLogger(__name__)


class _Kept(NamedTuple):
    house: House
    state: RoomHouse
    put: tuple[StoredGame, ...] = ()
    drop: tuple[str, ...] = ()


class HouseSaver:
    def __init__(self, rooms: Store, houses: HouseStore) -> None:
        self.to_recount: set[HouseRef] = set()  # the houses that it has seen to need that
        self.erased_from: set[str] = set()  # the houses from which a room has taken something
        self._rooms = rooms
        self._houses = houses
        self._complaints = Throttle(_COMPLAINTS)

    def save(self, before: Room, after: Room, receipt: str | None) -> Room | None:
        """The room as it was stored, or None if a change to it or to its house came first."""
        saved = self._save(before, after, receipt)
        if saved and before.house and _has_taken_something_out(before, saved):
            self.erased_from.add(before.house)
        return saved

    def _save(self, before: Room, after: Room, receipt: str | None) -> Room | None:
        if after.house is not None and _concerns_house(before, after):
            after = presented.in_right_house(after)
            after = with_state(after, with_allowed_screens(state_of(after), before, after))
            try:
                room, write = self._with_house(before, after, self._load(after))
                if after.options.presenter and not before.options.presenter:
                    write = self._undoing(before, after.changed)
                if write is None:
                    return room if self._rooms.save(room, receipt) else None
                return room if self._houses.write_with_room(write, room, receipt) else None
            except HouseUnavailable as failure:
                self._complain(failure, after.changed)
            except Refusal:
                raise  # rooms cannot be stored either
            except Exception:
                _log.exception("Keeping a house failed")
            # The game goes on. If it is over, each later change tries again to keep it.
            state = state_of(after)
            if after.game_number != before.game_number:
                state = replace(state, strikes=0)
            after = with_honours(after, state, None, "unavailable")
        return after if self._rooms.save(after, receipt) else None

    def with_house_settings(self, room: Room) -> Room:
        """A room that is new to its house, with the house's settings and honours."""
        state = state_of(room)
        try:
            loaded = self._load(room)
            if not has_space(self._houses, loaded):
                return with_honours(room, state, None, "hub_full")
            if _seems_idle(loaded, room.changed):
                self._houses.write(loaded.replaced_by(loaded.house, room.changed))
        except HouseUnavailable as failure:
            self._complain(failure, room.changed)
            return with_honours(room, state, None, "unavailable")
        room = replace(room, options=habits.with_settings(room.options, loaded.house))
        return with_honours(room, state, loaded.house, None)

    def refreshed(self, room: Room) -> Room:
        """The room with its house as it is now: the same object if there is nothing new."""
        if room.house is None or room.round:
            return room
        try:
            loaded = self._load(room)
            if has_space(self._houses, loaded):
                return with_honours(room, state_of(room), loaded.house, None)
        except HouseUnavailable:
            pass  # the room goes on showing what it has
        return room

    def _load(self, room: Room) -> Loaded:
        loaded = load_house(self._houses, house_of(room))
        if loaded.house.needs_recount:
            self.to_recount.add(loaded.ref)
        return loaded

    def _undoing(self, lobby: Room, now: int) -> HouseWrite | None:
        loaded = self._load(lobby)
        house = presented.with_changes_undone(loaded.house, lobby)
        return None if house is loaded.house else loaded.replaced_by(house, now)

    def _with_house(
        self, before: Room, room: Room, loaded: Loaded
    ) -> tuple[Room, HouseWrite | None]:
        state, is_same_house = state_of(room), before.house == room.house
        if not has_space(self._houses, loaded):
            state = replace(state, strikes=strikes_in(room))
            return with_honours(room, state, None, "hub_full"), None
        earlier = before.guests if is_same_house else ()
        house, state = identify_guests(loaded.house, state, earlier, room)
        kept = _Kept(house, state)
        if is_same_house:
            kept = kept._replace(house=habits.with_changed_habits(house, before, room))
            if finished := _game_to_keep(before, room, state):
                kept = self._keep_game(finished, loaded.ref.id, kept.house, state)
            kept = self._follow_strikes(before, room, loaded.ref.id, kept)
        house, state, put, drop = kept
        undo = None
        if not (room.game or before.game or room.options.presenter):
            undo = presented.with_changes_noted(state.undo, loaded.house, house)
        state = replace(state, undo=undo)
        if house.needs_recount:
            self.to_recount.add(loaded.ref)
        room = with_honours(habits.with_usual_pawns(house, state, before, room), state, house, None)
        if house is loaded.house and not _seems_idle(loaded, room.changed):
            return room, None
        return room, loaded.replaced_by(house, room.changed)._replace(put=put, drop=drop)

    def _keep_game(self, room: Room, house_id: str, house: House, state: RoomHouse) -> _Kept:
        """Keep the room's game, or bring it up to date if it was kept at its last reveal."""
        game, was_given = kept_game(room, state.person_of), state.given_game == room.game_number
        is_final = state.kept_game == room.game_number
        if room.phase is Phase.OVER:
            state = replace(state, kept_game=room.game_number)
        if game is None:
            return _Kept(house, state)
        game, state = with_rude_marks(game), replace(state, given_game=room.game_number)
        house = house if is_final else habits.with_room_settings(house, room)
        if was_given:
            return self._update_game(room, game, house_id, _Kept(house, state), is_final=is_final)
        record = stored(game := _in_order(game, house))
        state = replace(state, outcome=outcome_of(game, house.honours))
        house, drop = self._within_limits(house_id, with_new_game(house, game, len(record.record)))
        return _Kept(house, state, (record,), drop)

    def _update_game(
        self, room: Room, game: KeptGame, house_id: str, kept: _Kept, *, is_final: bool
    ) -> _Kept:
        house, state = kept.house, kept.state
        old, old_record = next(read_games(self._houses, house_id, [game.id]), (None, b""))
        if old is None:
            return kept  # the owner has removed it meanwhile
        # A winner who goes home from the last reveal has still won, unless the ending says not.
        has_left = room.round and [p.id for p in old.ranked] != [p.id for p in game.ranked]
        update = with_late_changes if is_final or has_left else with_owners_edits
        record = stored(game := update(old, game))
        if game == old:
            return kept
        if house.last_game == game.id:
            state = replace(state, outcome=outcome_of(game, house.honours_before))
        changed = with_changed_game(house, game, len(record.record) - len(old_record))
        if is_final:
            # Names and pawns that were chosen since the game ended are newer than its own.
            played_in = {player.person_id for player in old.players}
            latest = [r for id_, r in by_id(house.people).items() if id_ in played_in]
            changed = replace(changed, people=with_regulars(changed.people, latest))
        return _Kept(changed, state, (record,))

    def _follow_strikes(self, before: Room, after: Room, house_id: str, kept: _Kept) -> _Kept:
        """A struck flashback takes its original with it."""
        house, state, put, drop = kept
        room = after if after.game_number == before.game_number and after.game else before
        if _has_new_strike(room, state):
            for was, game in originals_struck(room, Originals(self._houses, house_id)):
                if game.id not in drop:
                    put = (*put, record := stored(game))
                    growth = len(record.record) - len(stored(was).record)
                    house = replace(house, size=house.size + growth)
            house = with_cue_erased(house) if put else house
            state = without_struck_repeats(after, state)
        return _Kept(house, replace(state, strikes=strikes_in(after)), put, drop)

    def _within_limits(self, house_id: str, house: House) -> tuple[House, tuple[str, ...]]:
        """The oldest games make way, except the one that holds the record."""
        if not is_overfull(house):
            return house, ()
        record, dropped = house.honours.record, list[str]()
        ids = [id_ for id_ in self._houses.game_dates(house_id) if not record or id_ != record.game]
        for game, data in read_games(self._houses, house_id, ids):
            house = without_oldest(house, len(data))
            dropped.append(game.id)
            if not is_overfull(house):
                break
        return house, tuple(dropped)

    def _complain(self, failure: HouseUnavailable, now: int) -> None:
        if self._complaints.take("", now):
            _log.error("%s Games go on, and are not kept.", failure.message)


def _concerns_house(before: Room, after: Room) -> bool:
    if not (before.round and after.round):
        return True
    if before.options != after.options or before.hosts != after.hosts:
        return True
    if before.guests is not after.guests and before.guests != after.guests:
        return True
    if strikes_in(after) and _has_new_strike(after, state_of(after)):
        return True
    return is_last_reveal(after) and _is_worth_keeping(before, after, state_of(after))


def _has_new_strike(room: Room, state: RoomHouse) -> bool:
    """It stays new for as long as the house cannot be reached, so each change tries again."""
    return strikes_in(room) > state.strikes


def _has_taken_something_out(before: Room, saved: Room) -> bool:
    if before.options.presenter != saved.options.presenter:
        return state_of(before).undo is not None
    if not (strikes_in(before) or strikes_in(saved)):
        return False
    return strikes_in(saved) > strikes_in(before) or _has_new_strike(before, state_of(before))


def _is_worth_keeping(before: Room, after: Room, state: RoomHouse) -> bool:
    """Whether this change to the last reveal is worth keeping. A crowd's hearts can wait."""
    if state.given_game != after.game_number or after.host_left > before.host_left:
        return True
    if _has_new_strike(after, state) or _is_newly_named(before, after):
        return True
    if len(after.seats) <= _MOST_HEARTS_KEPT_AT_ONCE:
        return before.round != after.round
    return _cues_on_show(before) != _cues_on_show(after)


def _cues_on_show(room: Room) -> list[tuple[Cue, ...]]:
    return [round_.cues for round_ in played([room.round] if room.round else [])]


def _game_to_keep(before: Room, after: Room, state: RoomHouse) -> Room | None:
    """The room with a game that the house lacks as it is now. A rematch is the last chance."""
    if is_last_reveal(after):
        return after if _is_worth_keeping(before, after, state) else None
    over = (room for room in (after, before) if room.phase is Phase.OVER)
    for room in over:
        has_changed = _has_new_strike(room, state) or _is_newly_named(before, room)
        is_outdated = has_changed and room.game_number == state.given_game
        if is_outdated or room.game_number > state.kept_game:
            return room
    return None


def _is_newly_named(before: Room, after: Room) -> bool:
    unnamed = {guest.id for guest in before.guests if guest.unnamed}
    return any(guest.id in unnamed and not guest.unnamed for guest in after.guests)


def _seems_idle(loaded: Loaded, now: int) -> bool:
    """A house that is only read is written once a day, to put off its expiry."""
    return loaded.record is not None and now - loaded.house.used > DAY


def _in_order(game: KeptGame, house: House) -> KeptGame:
    """Games are listed by date, so one must not seem older because two hubs' clocks differ."""
    behind = house.honours.last_ended - game.ended
    return replace(game, ended=game.ended + behind + 1) if 0 <= behind < MINUTE else game
