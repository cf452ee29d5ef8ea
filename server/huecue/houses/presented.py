"""A room with a presenter plays in a house of its own, beside the household's.

The option alone decides which of the two the room is in. The household's owner owns both.
"""

from msgspec.structs import replace

from huecue.houses.habits import with_room_settings
from huecue.houses.house import House, with_new_edition
from huecue.houses.people import by_id, with_regulars
from huecue.houses.room_state import Undo, house_of, state_of, with_state
from huecue.rooms.room import Room


def in_right_house(room: Room) -> Room:
    """The same object unless the option has just been switched."""
    ref = house_of(room).for_room(room)
    if ref.id == room.house:
        return room
    state = replace(state_of(room), people={}, undo=None)
    return with_state(replace(room, house=ref.id), state)


def with_changes_noted(undo: Undo | None, before: House, after: House) -> Undo | None:
    """Guests may join before the host finds the switch, and rename or redress a namesake."""
    if after is before:
        return undo
    if undo is None or undo.games != _state_of_games(before):
        undo = Undo(_state_of_games(before), before.settings, {})
    was, now = before.people, after.people
    changed = {r.id for key, r in now.items() if was.get(key) != r}
    changed |= {was[key].id for key, r in now.items() if was.get(key, r) != r}
    # A person who takes up a former name changes only the order of the names.
    present = by_id(was)
    changed |= {id_ for id_, r in by_id(now).items() if present.get(id_) != r}
    found = {id_: {key: r for key, r in was.items() if r.id == id_} for id_ in changed}
    return replace(undo, people=found | undo.people)


def with_changes_undone(house: House, lobby: Room) -> House:
    """The household as this lobby found it, unless its games have changed since."""
    undo = state_of(lobby).undo
    if undo is None or undo.games != _state_of_games(house):
        return house
    found = {key: regular for names in undo.people.values() for key, regular in names.items()}
    people = {k: r for k, r in house.people.items() if k in found or r.id not in undo.people}
    people |= found
    present = by_id(people)
    people = with_regulars(people, [r for r in by_id(found).values() if present[r.id] != r])
    # Another room may have chosen the settings since.
    settings = undo.settings if with_room_settings(house, lobby) is house else house.settings
    return with_new_edition(replace(house, people=people, settings=settings), "undone")


def _state_of_games(house: House) -> str:
    return f"{house.revision} {house.last_game}"
