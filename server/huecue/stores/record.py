"""A room as the bytes that every store keeps."""

import logging

import msgspec
from msgspec.structs import replace

from huecue.game.refusal import Refusal
from huecue.rooms.room import Room
from huecue.stores.validation import InvalidRecord, validate_room

_log = logging.getLogger(__name__)
_decoder = msgspec.json.Decoder(Room)


def write_record(room: Room) -> bytes:
    return msgspec.json.encode(room)


def read_record(code: str, version: bytes, record: bytes) -> Room:
    """The store keeps the code and the version, in digits, beside the record as well as in it."""
    try:
        room = _decoder.decode(record)
        if b'"features":' not in record:
            room = _from_format_2(room, record)
        if (room.code, b"%d" % room.version) != (code, version):
            raise InvalidRecord("its code or its version is not the one that it is stored under")
        validate_room(room)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        _log.error("The record of room %s cannot be read: %s", code, error)
        raise Refusal("room_unreadable", "This room's record is damaged.") from error
    return room


class _Format2(msgspec.Struct):
    """The fields that format 3 moved into the room's `features`. Format 1 had none of them."""

    own_house: str | None = None
    named_house: str | None = None
    house_name: str | None = None
    house_copy: dict[str, object] | None = None
    kept_game: int = 0


def _from_format_2(room: Room, record: bytes) -> Room:
    old = msgspec.json.decode(record, type=_Format2)
    is_shared = room.on_hub_machine and old.own_house is None
    state = {
        "shared": is_shared,
        "name": old.house_name,
        "at_laptop" if is_shared else "with_secret": room.hosts[:1],
        "given_game": old.kept_game,
        "kept_game": old.kept_game,
        "outcome": (old.house_copy or {}).get("outcome"),
    }
    house = (old.named_house or "shared") if is_shared else old.own_house
    return replace(room, house=house, features={"house": msgspec.Raw(msgspec.json.encode(state))})
