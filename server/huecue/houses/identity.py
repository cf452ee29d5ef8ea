"""Which of the house's people each guest in a room is, as guests arrive and change their names."""

from msgspec.structs import replace

from huecue.houses.family_filter import is_rude_name
from huecue.houses.house import House, with_new_edition
from huecue.houses.keeping import game_id
from huecue.houses.people import by_id, id_for, id_from, name_key, with_regulars
from huecue.houses.room_state import RoomHouse
from huecue.rooms.languages import languages_spoken
from huecue.rooms.room import Guest, Room


def identify_guests(
    house: House, state: RoomHouse, earlier: tuple[Guest, ...], room: Room
) -> tuple[House, RoomHouse]:
    """`earlier` holds the room's guests as they were when this was last called."""
    before = {guest.id: guest for guest in earlier}
    for guest in room.guests:
        was = before.get(guest.id)
        if guest.unnamed or (was and was.name == guest.name and not was.unnamed):
            continue
        # Somebody who comes back under a name that only looks alike may be another person.
        if was and was.returns == guest.returns and not was.unnamed:
            house, person = _renamed(house, state, room, state.person_of(was), guest)
        else:
            person = id_for(house.people, guest.name)
            if _is_another_guests(person, state, room, guest):
                person = id_from(f"{room.salt} {guest.id}")
        state = _with_person(state, room, guest, person)
    return house, state


def _renamed(
    house: House, state: RoomHouse, room: Room, person: str, guest: Guest
) -> tuple[House, str]:
    """The person takes the new name, unless the house knows somebody else by it."""
    own, other = by_id(house.people).get(person), house.people.get(name_key(guest.name))
    if other and other.id != person and not _is_another_guests(other.id, state, room, guest):
        # They have corrected a typo, and the games that they played under it here go with them.
        # A longer past is for the owner to merge, or any guest could make two people one.
        games_here = (game_id(room, number) for number in range(1, room.game_number + 1))
        if own and own.first_game in games_here:
            merges = {was: other.id if to == person else to for was, to in house.to_merge.items()}
            house = replace(house, to_merge={**merges, person: other.id}, needs_recount=True)
            house = with_new_edition(house, person)
        return house, other.id
    if own is None:
        # With no game behind them they are simply whoever has that name.
        new = id_from(guest.name)
        return house, person if _is_another_guests(new, state, room, guest) else new
    rude = is_rude_name(guest.name, tuple(sorted(languages_spoken(room))))
    people = with_regulars(house.people, [replace(own, name=guest.name, rude=rude)])
    return with_new_edition(replace(house, people=people), guest.name), person


def _is_another_guests(person: str, state: RoomHouse, room: Room, guest: Guest) -> bool:
    """So it is when one Sam has become "Sam B", to make way for another."""
    return any(other.id != guest.id and state.person_of(other) == person for other in room.present)


def _with_person(state: RoomHouse, room: Room, guest: Guest, person: str) -> RoomHouse:
    known = {other.id for other in room.guests} - {guest.id}
    people = {player: id_ for player, id_ in state.people.items() if player in known}
    if person != id_from(guest.name):
        people[guest.id] = person
    return replace(state, people=people)
