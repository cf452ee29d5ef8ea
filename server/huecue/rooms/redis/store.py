"""Rooms in Redis. `scripts/common.lua` lists the keys."""

from collections.abc import Collection

from huecue.rooms import limits
from huecue.rooms.record import read_record, write_record
from huecue.rooms.redis.link import Link
from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest


class RedisStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    def add(self, room: Room, key: Digest) -> bool:
        record = write_record(room)
        return bool(self._link.run("add", room.code, room.version, room.expires, record, key))

    def load(self, code: str) -> Room | None:
        found = self._link.run("load", code)
        return None if found is None else read_record(code, *found)

    def load_by_key(self, key: Digest) -> Room | None:
        code = self._link.run("code_for_key", key)
        return None if code is None else self.load(code.decode())

    def save(self, room: Room, receipt: str | None = None) -> bool:
        row = (room.code, room.version, room.expires, write_record(room))
        return bool(self._link.run("save", *row, receipt or "", limits.RECEIPTS_PER_ROOM))

    def receipt(self, code: str, receipt: str) -> int | None:
        version = self._link.run("receipt", code, receipt)
        return None if version is None else int(version)

    def count(self) -> int:
        return int(self._link.run("count"))

    def capacity(self) -> int:
        return limits.ROOMS_IN_REDIS

    def expire(self, now: int, keep: Collection[str]) -> None:
        self._link.run("expire", now, *keep)

    def check(self) -> None:
        self._link.check()

    def close(self) -> None:
        self._link.close()
