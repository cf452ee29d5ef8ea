"""A room as the bytes that every store keeps."""

import logging

import msgspec

from huecue.game.refusal import Refusal
from huecue.rooms import boards
from huecue.rooms.room import Room

_log = logging.getLogger(__name__)
_decoder = msgspec.json.Decoder(Room)


def write_record(room: Room) -> bytes:
    return msgspec.json.encode(room)


def read_record(code: str, record: bytes) -> Room:
    try:
        room = _decoder.decode(record)
        if room.board not in boards.board_ids():
            raise ValueError("its board is not in this release")
    except (msgspec.DecodeError, ValueError) as error:
        _log.error("The record of room %s cannot be read: %s", code, error)
        raise Refusal("room_unreadable", "This room's record is damaged.") from error
    return room
