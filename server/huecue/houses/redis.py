"""Houses and their games in Redis. `scripts/common.lua` lists the keys."""

from collections.abc import Sequence
from typing import Any

from huecue.bots import Breathe
from huecue.houses.store import HouseUnavailable, HouseWrite
from huecue.rooms.room import Room
from huecue.stores.redis.store import RedisStore, save_arguments

_DAMAGED = -1  # what a script returns if one of a house's keys has the wrong type


class RedisHouses:
    def __init__(self, rooms: RedisStore) -> None:
        self._redis = rooms.redis
        self._redis.add_scripts(__package__)

    def load(self, house: str) -> bytes | None:
        record: bytes | None = self._run("house_load", house)
        return record

    def game_dates(self, house: str) -> dict[str, int]:
        flat = self._run("house_game_dates", house)
        pairs = zip(flat[::2], flat[1::2], strict=True)
        return {game.decode(errors="replace"): int(float(ended)) for game, ended in pairs}

    def games(self, house: str, ids: Sequence[str]) -> list[bytes | None]:
        return list(self._run("house_games", house, *ids)) if ids else []

    def write(self, change: HouseWrite) -> bool:
        return bool(self._run("house_write", *_as_arguments(change)))

    def write_games(self, change: HouseWrite, breathe: Breathe) -> bool:
        return self.write(change)

    def write_with_room(self, change: HouseWrite, room: Room, receipt: str | None) -> bool:
        arguments = (*save_arguments(room, receipt), *_as_arguments(change))
        return bool(self._run("house_write_with_room", *arguments))

    def delete(self, house: str) -> None:
        self._run("house_delete", house)

    def scrub(self, breathe: Breathe) -> None:
        self._redis.rewrite_files()

    def rooms_in(self, house: str) -> list[str]:
        return [code.decode() for code in self._run("house_rooms", house)]

    def count(self) -> int:
        return int(self._run("house_count"))

    def expire(self, now: int, breathe: Breathe) -> None:
        self._run("house_expire", now)

    def _run(self, script: str, *arguments: str | bytes | int) -> Any:
        """A script does not raise for damage, because any error is taken to mean an outage."""
        answer = self._redis.run(script, *arguments)
        if answer == _DAMAGED:
            raise HouseUnavailable("one of its keys in Redis has the wrong type")
        return answer


def _as_arguments(change: HouseWrite) -> list[str | bytes | int]:
    """As `write_house` in common.lua takes them."""
    heading = (change.house, change.was or b"", change.record, change.expires, len(change.drop))
    return [*heading, *change.drop, *(field for game in change.put for field in game)]
