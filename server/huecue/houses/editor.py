"""Changes a house's games. Each change is stored whole or not at all, with a new summary."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from heapq import merge

from msgspec.structs import replace

from huecue.game.refusal import Refusal
from huecue.houses import editing, file, limits
from huecue.houses.cache import no_such_game
from huecue.houses.family_filter import with_rude_marks
from huecue.houses.house import House
from huecue.houses.kept import KeptGame
from huecue.houses.messages import WhichCue, WhichPlayer
from huecue.houses.people import id_for, name_key, with_regulars
from huecue.houses.records import read_game
from huecue.houses.scheduler import Scheduler
from huecue.houses.store import (
    HouseRef,
    HouseStore,
    HouseUnavailable,
    StoredGame,
    load_house,
    read_games,
    require_space,
    stored,
)

_ATTEMPTS = 10  # an attempt fails when a game is kept in the same house meanwhile

Edit = Callable[[KeptGame], KeptGame | None]
"""Returns the same object to leave a game as it is, and None to remove it."""


class HouseEditor:
    """Each method that returns a bool says whether it changed anything."""

    def __init__(self, store: HouseStore, scheduler: Scheduler, clock: Callable[[], int]) -> None:
        self._store = store
        self._scheduler = scheduler
        self._clock = clock

    def recount(self, ref: HouseRef) -> bool:
        """Any change does this too. It is how a house from an earlier format is brought forward."""
        with self._scheduler.lock_of(ref.id):
            return load_house(self._store, ref).house.needs_recount and self._change(ref)

    def remove_game(self, ref: HouseRef, game_id: str) -> bool:
        if self._game(ref, game_id) is None:
            return False
        return self._change(ref, lambda game: None if game.id == game_id else game)

    def strike_cue(self, ref: HouseRef, which: WhichCue) -> bool:
        if (found := self._game(ref, which.game)) is None:
            raise no_such_game()
        if which.round >= len(found.rounds) or which.cue > len(found.rounds[which.round].cues):
            raise Refusal("no_such_cue", "That game has no such round, or that round no such cue.")

        def strike(game: KeptGame) -> KeptGame:
            return (
                editing.without_cue(game, which.round, which.cue) if game.id == found.id else game
            )

        return strike(found) is not found and self._change(ref, strike)

    def remove_player(self, ref: HouseRef, which: WhichPlayer) -> bool:
        person = which.person or id_for(load_house(self._store, ref).house.people, which.name or "")
        return self._change(ref, lambda game: editing.without_people(game, {person}))

    def merge_players(self, ref: HouseRef, person: str, into: str) -> bool:
        with self._scheduler.lock_of(ref.id):
            if not any(p.name and p.person_id == into for g in self._games(ref) for p in g.players):
                raise Refusal("no_such_player", "Nobody in this house has that id.")
            return bool(person) and person != into and self._change(ref, merges={person: into})

    def add_file(self, ref: HouseRef, contents: file.HouseFile) -> int:
        """Returns how many games were new. Where both have a game, the house's own stands."""
        with self._scheduler.lock_of(ref.id):
            known = self._store.game_dates(ref.id)
            new = {game.id: game for game in contents.games if game.id not in known}
            if new:
                in_order = sorted(new.values(), key=lambda game: (game.ended, game.id))
                self._change(ref, contents=contents._replace(games=in_order))
            return len(new)

    def forget(self, ref: HouseRef) -> None:
        """One of the hub's own houses keeps its secret, so that its owner's link still works."""
        with self._scheduler.lock_of(ref.id):
            for _ in range(_ATTEMPTS):
                try:
                    loaded, ids = load_house(self._store, ref), self._store.game_dates(ref.id)
                except HouseUnavailable:
                    return self._store.delete(ref.id)  # which also mends a damaged one
                if loaded.record is None:
                    return None
                empty = House(secret=loaded.house.secret, name=loaded.house.name)
                write = loaded.replaced_by(empty, self._clock())._replace(drop=list(ids))
                if self._store.write_games(write, self._scheduler.breathe):
                    with suppress(Refusal):  # it is empty, and may as well stay
                        if not empty.secret and self._store.load(ref.id) == write.record:
                            self._store.delete(ref.id)
                    return None
        raise _kept_changing()

    def _game(self, ref: HouseRef, game_id: str) -> KeptGame | None:
        return next((game for game, _ in read_games(self._store, ref.id, [game_id])), None)

    def _games(self, ref: HouseRef) -> Iterator[KeptGame]:
        ids = list(self._store.game_dates(ref.id))
        return (game for game, _ in read_games(self._store, ref.id, ids, self._scheduler.breathe))

    def _change(
        self,
        ref: HouseRef,
        edit: Edit = lambda game: game,
        merges: Mapping[str, str] = {},
        contents: file.HouseFile | None = None,
    ) -> bool:
        with self._scheduler.lock_of(ref.id):
            for _ in range(_ATTEMPTS):
                before = load_house(self._store, ref).house
                all_merges = {a: merges.get(b, b) for a, b in before.to_merge.items()} | {**merges}
                with self._scheduler.slot_for_house(before.size):
                    new = contents.games if contents else ()
                    recount, put, drop = self._edited(ref, edit, all_merges, new)
                    if not (put or drop or before.needs_recount):
                        return False
                    # Settings and pawns may have changed meanwhile, and those are no conflict.
                    loaded = load_house(self._store, ref)
                    if loaded.house.edition != before.edition:
                        continue
                    house = loaded.house if contents is None else _with_file(loaded.house, contents)
                    house = recount.applied_to(house, all_merges)
                    if contents:
                        _require_fit(house, was_empty=not before.has_games)
                    require_space(self._store, loaded)
                    write = loaded.replaced_by(house, self._clock())._replace(put=put, drop=drop)
                    self._scheduler.breathe()
                    if self._store.write_games(write, self._scheduler.breathe):
                        return True
        raise _kept_changing()

    def _edited(
        self, ref: HouseRef, edit: Edit, merges: Mapping[str, str], new: Sequence[StoredGame]
    ) -> tuple[editing.Recount, list[StoredGame], list[str]]:
        """Games that this release cannot read are passed over, and so stay as they are."""
        breathe, recount = self._scheduler.breathe, editing.Recount()
        put, drop = list(new), list[str]()
        kept = read_games(self._store, ref.id, list(self._store.game_dates(ref.id)), breathe)
        added = ((read_game(each.record), each.record) for each in new)
        for game, record in merge(kept, added, key=lambda each: (each[0].ended, each[0].id)):
            breathe()
            edited = edit(editing.with_people_merged(with_rude_marks(game, breathe), merges))
            if edited is None:
                drop.append(game.id)
                continue
            if edited is not game:
                put.append(stored(edited))
                record = put[-1].record
            recount.add(edited, record)
        return recount, put, drop


def _kept_changing() -> Refusal:
    return HouseUnavailable("other changes to it kept coming first")


def _with_file(house: House, contents: file.HouseFile) -> House:
    """The house's own names win over the file's, and only an empty one takes its settings."""
    unknown = [each for each in contents.people if name_key(each.name) not in house.people]
    people = with_regulars({}, [*unknown, *house.people.values()])
    settings = house.settings if house.has_games else contents.settings or house.settings
    return replace(house, people=people, settings=settings)


def _require_fit(house: House, *, was_empty: bool) -> None:
    """An empty house takes any file that was saved, although judging its words made it larger."""
    if house.honours.games > limits.GAMES_PER_HOUSE:
        raise file.too_many_games()
    if house.size > (limits.FILE_BYTES if was_empty else limits.HOUSE_BYTES):
        raise file.too_many_bytes()
