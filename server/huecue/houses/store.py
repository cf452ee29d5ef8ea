"""What houses need from storage, and reading them back. A damaged record costs only itself."""

import logging
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from huecue.bots import Breathe
from huecue.game.refusal import Refusal
from huecue.houses import limits
from huecue.houses.house import House
from huecue.houses.kept import KeptGame
from huecue.houses.records import Damaged, as_record, read_game, read_house
from huecue.rooms.room import Room

USUAL_HOUSE = "shared"  # the id of the hub's own house, unless the host names another
PRESENTED = ":presented"  # after a household's id, it makes that of its presenters' house
NEVER = 2**53 - 1  # as a time of expiry
_GAMES_AT_A_TIME = 20

_log = logging.getLogger(__name__)


class HouseUnavailable(Refusal):
    """The house cannot be read or written, although rooms may be."""

    def __init__(self, cause: str) -> None:
        super().__init__("house_unavailable", f"The hub cannot read or write this house: {cause}.")


class HouseRef(NamedTuple):
    id: str
    shared: bool  # it is one of the hub's own, and never expires

    @property
    def is_presented(self) -> bool:
        return self.id.endswith(PRESENTED)

    @property
    def household(self) -> "HouseRef":
        return HouseRef(self.id.removesuffix(PRESENTED), self.shared)

    @property
    def presented(self) -> "HouseRef":
        """Where the household's games with a presenter are kept."""
        return HouseRef(self.household.id + PRESENTED, self.shared)

    def for_room(self, room: Room) -> "HouseRef":
        return self.presented if room.options.presenter else self.household


class StoredGame(NamedTuple):
    id: str
    ended: int
    record: bytes


class HouseWrite(NamedTuple):
    """A change that is stored whole, and only if the house's record is still `was`."""

    house: str
    was: bytes | None  # None for a new house
    record: bytes
    expires: int
    put: Sequence[StoredGame] = ()  # each replaces any game with its id
    drop: Sequence[str] = ()


class HouseStore(Protocol):
    """It does not look inside records. Each method is atomic, and fails with a `Refusal`."""

    def load(self, house: str) -> bytes | None: ...

    def game_dates(self, house: str) -> dict[str, int]:
        """When each game ended, by its id, in that order and then by id."""

    def games(self, house: str, ids: Sequence[str]) -> list[bytes | None]: ...

    def write(self, change: HouseWrite) -> bool: ...

    def write_games(self, change: HouseWrite, breathe: Breathe) -> bool:
        """As `write`, for a change that may be as large as the house."""

    def write_with_room(self, change: HouseWrite, room: Room, receipt: str | None) -> bool:
        """As `Store.save`, and both are stored or neither."""

    def delete(self, house: str) -> None: ...

    def scrub(self, breathe: Breathe) -> None:
        """Clear what has been deleted out of the store's files."""

    def rooms_in(self, house: str) -> list[str]: ...

    def count(self) -> int: ...

    def expire(self, now: int, breathe: Breathe) -> None:
        """Delete some of the houses whose time is up, if no room is left in them."""


class Loaded(NamedTuple):
    ref: HouseRef
    record: bytes | None  # None if the house has never been written
    house: House

    def replaced_by(self, house: House, now: int) -> HouseWrite:
        """The change that stores this summary in its place, with no change to its games."""
        idle = limits.HOUSE_IDLE if house.has_games else limits.EMPTY_HOUSE_IDLE
        expires = NEVER if self.ref.shared else now + idle
        return HouseWrite(self.ref.id, self.record, as_record(replace(house, used=now)), expires)


def load_house(store: HouseStore, ref: HouseRef) -> Loaded:
    record = store.load(ref.id)
    try:
        house = House() if record is None else read_house(record)
    except Damaged as fault:
        _log.error("A house's summary will be made again from its games: %s", fault)
        house = House(needs_recount=True)
    return Loaded(ref, record, house)


def read_games(
    store: HouseStore, house: str, ids: Sequence[str], breathe: Breathe = lambda: None
) -> Iterator[tuple[KeptGame, bytes]]:
    """Each game with its record. Those that this release cannot read are passed over."""
    for start in range(0, len(ids), _GAMES_AT_A_TIME):
        some = ids[start : start + _GAMES_AT_A_TIME]
        for id_, record in zip(some, store.games(house, some), strict=True):
            breathe()
            try:
                if record is not None and (game := read_game(record)).id == id_:
                    yield game, record
            except Damaged as fault:
                _log.error("A house's game cannot be read, and is left as it is: %s", fault)


def stored(game: KeptGame) -> StoredGame:
    return StoredGame(game.id, game.ended, as_record(game))


def has_space(store: HouseStore, loaded: Loaded) -> bool:
    """Strangers who fill a hub with houses cannot keep out its own."""
    is_extra = loaded.record is None and loaded.ref.household.id != USUAL_HOUSE
    return not is_extra or store.count() < limits.HOUSES_PER_HUB


def require_space(store: HouseStore, loaded: Loaded) -> None:
    if not has_space(store, loaded):
        most = limits.HOUSES_PER_HUB
        raise Refusal("too_many_houses", "This hub has too many houses.", max=most)
