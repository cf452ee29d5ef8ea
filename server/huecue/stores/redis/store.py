"""Rooms in Redis. `scripts/common.lua` lists the keys."""

from collections.abc import Collection

from huecue import limits
from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest
from huecue.stores.record import read_record, write_record
from huecue.stores.redis.connection import RedisConnection


class RedisStore:
    def __init__(self, redis: RedisConnection) -> None:
        self.redis = redis

    def add(self, room: Room, key: Digest) -> bool:
        row = (room.code, room.version, room.expires, write_record(room))
        return bool(self.redis.run("add", *row, key, room.house or ""))

    def load(self, code: str) -> Room | None:
        found = self.redis.run("load", code)
        return None if found is None else read_record(code, *found)

    def load_by_key(self, key: Digest) -> Room | None:
        code = self.redis.run("code_for_key", key)
        return None if code is None else self.load(code.decode())

    def save(self, room: Room, receipt: str | None = None) -> bool:
        return bool(self.redis.run("save", *save_arguments(room, receipt)))

    def receipt(self, code: str, receipt: str) -> int | None:
        version = self.redis.run("receipt", code, receipt)
        return None if version is None else int(version)

    def count(self) -> int:
        return int(self.redis.run("count"))

    def capacity(self) -> int:
        return limits.ROOMS_IN_REDIS

    def expire(self, now: int, keep: Collection[str]) -> None:
        self.redis.run("expire", now, *keep)

    def check(self) -> None:
        self.redis.check()

    def close(self) -> None:
        self.redis.close()


def save_arguments(room: Room, receipt: str | None) -> tuple[str | bytes | int, ...]:
    """As `save_room` in common.lua takes them."""
    row = (room.code, room.version, room.expires, write_record(room), room.house or "")
    return (*row, receipt or "", limits.RECEIPTS_PER_ROOM)
