"""Reads a house's book, and holds the lists that were asked for last.

Games are never held: a list is made in one pass over the store, a few games at a time.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from huecue.game.refusal import Refusal
from huecue.houses import limits
from huecue.houses.book import Book
from huecue.houses.messages import Item, PastGame
from huecue.houses.people import by_id
from huecue.houses.scheduler import Scheduler
from huecue.houses.store import HouseRef, HouseStore, Loaded, load_house, read_games

Listing = Callable[[Book], list[Item]]


class Reader(NamedTuple):
    """What somebody may see, of which house."""

    house: HouseRef
    family_filter: bool
    only_evening_of: int | None  # the present time, for a guest


class _Key(NamedTuple):
    house: str
    edition: str
    listing: Listing[Any]
    family_filter: bool
    latest_games: int | None


def no_such_game() -> Refusal:
    return Refusal("no_such_game", "This house has no game with that id.")


class BookCache:
    def __init__(self, store: HouseStore, scheduler: Scheduler) -> None:
        self._store = store
        self._scheduler = scheduler
        self._lists: dict[_Key, list[Any]] = {}  # the one that was used last comes last

    def listed(self, reader: Reader, listing: Listing[Item]) -> list[Item]:
        with self._scheduler.lock_of(reader.house.id):
            loaded = load_house(self._store, reader.house)
            latest = _latest_games(reader, loaded)
            key = _Key(reader.house.id, loaded.house.edition, listing, reader.family_filter, latest)
            items = self._lists.pop(key, None)
            if items is None:
                with self._scheduler.slot_for_house(loaded.house.size if latest is None else 0):
                    items = listing(self._book(reader, loaded, self._ids(loaded, latest)))
                self._evict_for(key, len(items))
            self._lists[key] = items
            return items

    def past_game(self, reader: Reader, game_id: str) -> PastGame:
        loaded = load_house(self._store, reader.house)
        latest = _latest_games(reader, loaded)
        is_hidden = latest is not None and game_id not in self._ids(loaded, latest)
        game = None if is_hidden else self._book(reader, loaded, [game_id]).past_game()
        if game is None:
            raise no_such_game()
        return game

    def forget(self, house_id: str) -> None:
        self._lists = {key: items for key, items in self._lists.items() if key.house != house_id}

    def _ids(self, loaded: Loaded, latest: int | None) -> list[str]:
        ids = list(self._store.game_dates(loaded.ref.id))
        return ids if latest is None else ids[max(0, len(ids) - latest) :]

    def _book(self, reader: Reader, loaded: Loaded, ids: list[str]) -> Book:
        breathe = self._scheduler.breathe
        games = (game for game, _ in read_games(self._store, loaded.ref.id, ids, breathe))
        return Book(
            games,
            by_id(loaded.house.people),
            breathe,
            family_filter=reader.family_filter,
            only_winners=reader.house.is_presented,
        )

    def _evict_for(self, new: _Key, size: int) -> None:
        for key in [k for k in self._lists if k.house == new.house and k.edition != new.edition]:
            del self._lists[key]
        # An empty list takes room too.
        held = sum(len(items) + limits.BOOK_PAGE for items in self._lists.values())
        while self._lists and held + size > limits.CACHED_ITEMS:
            held -= len(self._lists.pop(next(iter(self._lists)))) + limits.BOOK_PAGE


def _latest_games(reader: Reader, loaded: Loaded) -> int | None:
    """How many of the house's games this reader may see, or None for all."""
    if reader.only_evening_of is None:
        return None
    return loaded.house.honours.games_tonight(reader.only_evening_of)
