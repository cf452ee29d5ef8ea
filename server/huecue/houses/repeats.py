"""Notices which of the cues that everybody has just written were given in the house before."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from huecue.bots.spelling import lookup_key
from huecue.game.programme import is_writing
from huecue.game.refusal import Refusal
from huecue.houses import limits
from huecue.houses.people import as_shown, by_id
from huecue.houses.powers import is_owners_room
from huecue.houses.room_state import EarlierUse, house_of, state_of, with_state
from huecue.houses.scheduler import Scheduler
from huecue.houses.store import HouseStore, Loaded, load_house, read_games
from huecue.houses.strikes import cues_to_come, without_struck_repeats
from huecue.hub.hub import Hub
from huecue.rooms.room import Room


class RepeatFinder:
    """It reads the games in the background, and then tells the room, so no move waits for it."""

    def __init__(self, hub: Hub, store: HouseStore, scheduler: Scheduler) -> None:
        self._hub = hub
        self._store = store
        self._scheduler = scheduler
        self._due: dict[str, Room] = {}

    def note_change(self, before: Room, after: Room) -> None:
        was, now = before.round, after.round
        has_past = after.house and not after.options.presenter
        if has_past and was and now and is_writing(was) and now.giver:
            self._due[after.code] = after

    def tick(self) -> None:
        while self._due:
            self._scheduler.start(partial(self._tell, self._due.popitem()[1]))

    def _tell(self, room: Room) -> None:
        with suppress(Refusal):  # the announcer then has one remark fewer
            loaded = load_house(self._store, house_of(room))
            found = self._earlier_uses(room, loaded)

            def tell(now: Room) -> Room:
                if not now.round or now.game_number != room.game_number:
                    return now
                state = replace(state_of(now), used_before=found)
                return with_state(now, without_struck_repeats(now, state))

            # The owner may have erased something while the games were being read.
            if (
                found
                and load_house(self._store, loaded.ref).house.revision == loaded.house.revision
            ):
                self._hub.change(room.code, tell)

    def _earlier_uses(self, room: Room, loaded: Loaded) -> dict[str, EarlierUse]:
        """The latest of each cue, from the games that this room may read."""
        wanted = cues_to_come(room)
        tonight = loaded.house.honours.games_tonight(self._hub.clock())
        most = limits.GAMES_FOR_REPEATS if is_owners_room(room) else tonight
        ids = list(self._store.game_dates(loaded.ref.id))[::-1][:most]
        names, found = by_id(loaded.house.people), dict[str, EarlierUse]()
        for game, _ in read_games(self._store, loaded.ref.id, ids, self._scheduler.breathe):
            for round_ in game.rounds if game.judged else ():
                for cue in round_.cues if round_.is_by_person else ():
                    key = lookup_key(cue.text or "")
                    if key and key in wanted and key not in found and not cue.rude:
                        giver = next(p for p in game.players if p.id == round_.giver).as_person()
                        name = as_shown(giver, names, family_filter=True).name
                        target = round_.target if game.board == room.board else None
                        found[key] = EarlierUse(giver.id, name, game.ended, target)
        return found
