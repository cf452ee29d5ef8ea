"""What carries over from one room to the next: the settings, and each guest's pawn."""

from typing import Any

from msgspec.structs import replace

from huecue.houses.house import House, HouseSettings
from huecue.houses.people import by_id, name_key
from huecue.houses.room_state import RoomHouse
from huecue.rooms import characters
from huecue.rooms.options import CARRIED_OVER, Options
from huecue.rooms.room import PAWNS, Guest, Room


def with_settings(options: Options, house: House) -> Options:
    """The house's mode and ways to play, and its language if somebody chose one."""
    if house.settings is None:
        return options
    language = house.settings.chosen_language or options.language
    return replace(options, **_carried_over(house.settings), language=language)


def with_room_settings(house: House, room: Room) -> House:
    language = _chosen_language(room) or (house.settings and house.settings.chosen_language)
    settings = HouseSettings(**_carried_over(room.options))
    if language:
        settings = replace(settings, language=language, language_set=True)
    return house if settings == house.settings else replace(house, settings=settings)


def with_changed_habits(house: House, before: Room, after: Room) -> House:
    """Remember changed settings, and the new pawn of somebody whom the house knows."""
    new_language = _chosen_language(before) != _chosen_language(after)
    if new_language or _carried_over(before.options) != _carried_over(after.options):
        house = with_room_settings(house, after)
    if before.seats != after.seats or before.ways.mode != after.ways.mode:
        return house  # a pawn that changes now was not chosen, but handed out
    was = {guest.id: (guest.pawn, guest.face) for guest in before.guests}
    for guest in after.guests:
        looks = guest.pawn, guest.face
        is_new = was.get(guest.id, looks) != looks and not guest.unnamed
        if is_new and (key := name_key(guest.name)) in house.people:
            regular = replace(house.people[key], pawn=guest.pawn, face=guest.face)
            house = replace(house, people={**house.people, key: regular})
    return house


def with_usual_pawns(house: House, state: RoomHouse, before: Room, after: Room) -> Room:
    """Give a newcomer their last pawn if it is free, and keep strangers off the regulars' pawns."""
    if after.arrivals == before.arrivals or not house.people:
        return after
    known = {guest.id for guest in before.guests}
    for guest in after.guests:
        if guest.id not in known:
            after = after.with_guest(_with_usual_pawn(house, after, guest, state.person_of(guest)))
    return after


def _with_usual_pawn(house: House, room: Room, guest: Guest, person: str) -> Guest:
    usual = None if guest.bot else by_id(house.people).get(person)
    pawn, face = (usual.pawn, usual.face) if usual else (None, guest.face)
    if not characters.bodies_are_unique(room):
        return replace(guest, pawn=guest.pawn if pawn is None else pawn, face=face)
    others = (room.guest(player) for player in room.would_be_players if player != guest.id)
    free = set(range(PAWNS)) - {other.pawn for other in others}
    if pawn is None or pawn not in free:
        last_used = {regular.pawn: turn for turn, regular in enumerate(house.people.values())}
        pawn = min(free, key=lambda p: (last_used.get(p, -1), p != guest.pawn), default=guest.pawn)
    return replace(guest, pawn=pawn, face=face)


def _carried_over(options: Options) -> dict[str, Any]:
    return {name: getattr(options, name) for name in CARRIED_OVER}


def _chosen_language(room: Room) -> str | None:
    return room.options.language if room.language_set or room.opened_with_language else None
