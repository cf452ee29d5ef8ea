"""A room as the bytes that every store keeps."""

import logging

import msgspec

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
        if (room.code, b"%d" % room.version) != (code, version):
            raise InvalidRecord("its code or its version is not the one that it is stored under")
        validate_room(room)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        _log.error("The record of room %s cannot be read: %s", code, error)
        raise Refusal("room_unreadable", "This room's record is damaged.") from error
    return room
