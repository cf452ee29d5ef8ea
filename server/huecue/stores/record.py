"""A room as the bytes that every store keeps, and the migration of earlier formats' records."""

import logging
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from huecue.game.refusal import Refusal
from huecue.rooms.room import Approval, FirstSteps, Room
from huecue.rooms.seating import without_orphaned_objection
from huecue.stores.validation import InvalidRecord, validate_room

_log = logging.getLogger(__name__)
_decoder = msgspec.json.Decoder(Room)


def write_record(room: Room) -> bytes:
    return msgspec.json.encode(room)


def read_record(code: str, version: bytes, record: bytes) -> Room:
    """The store keeps the code and the version, in digits, beside the record as well as in it."""
    try:
        room = _decoded(record)
        if (room.code, b"%d" % room.version) != (code, version):
            raise InvalidRecord("its code or its version is not the one that it is stored under")
        validate_room(room)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        _log.error("The record of room %s cannot be read: %s", code, error)
        raise Refusal("room_unreadable", "This room's record is damaged.") from error
    # An earlier release left these faults in records of any format.
    return without_orphaned_objection(_with_approvals(room))


def _decoded(record: bytes) -> Room:
    if b'"features":' in record and b'"last_used":' in record:  # the newest fields
        with suppress(msgspec.ValidationError):
            return _decoder.decode(record)
    return _migrated(record)


def _migrated(record: bytes) -> Room:
    """Fill in the fields that an earlier release left out, or stored as null."""
    old = msgspec.json.decode(record, type=dict[str, Any])
    fields = {name: value for name, value in old.items() if value is not None}
    if isinstance(game := fields.get("game"), dict):
        game["laps"] = game.get("laps") or 0
    room = _decoder.decode(msgspec.json.encode(fields))
    if room.game and not room.game.laps:
        laps = room.options.laps or room.ways.rules.laps(len(room.seats))
        room = replace(room, game=replace(room.game, laps=laps))
    if "first_steps" not in fields:  # so only an action for the present step is trusted
        room = replace(room, first_steps=FirstSteps(room.step, room.step, room.step))
    room = replace(room, last_used=room.last_used or room.changed)
    return room if "features" in fields else _from_format_2(room, record)


def _with_approvals(room: Room) -> Room:
    """Each host's screen but the first has an approval, even if its approver is unknown."""
    approved = {approval.token for approval in room.approvals}
    unknown = [Approval(token, "", None, ()) for token in room.hosts[1:] if token not in approved]
    return replace(room, approvals=(*unknown, *room.approvals)) if unknown else room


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
