"""Guests arriving, sitting down, changing name and leaving."""

from dataclasses import replace

from huecue.game import game as games
from huecue.game.circle import MAX_PLAYERS, PlayerId, clockwise_after
from huecue.game.refusal import Refusal
from huecue.referee import clean_name, initial, name_key
from huecue.rooms import limits
from huecue.rooms.room import Departure, Guest, Room
from huecue.rooms.tokens import Digest


def room_locked() -> Refusal:
    return Refusal("room_locked", "The host has locked this room.")


def namesake(room: Room, name: str) -> Guest | None:
    key = name_key(name)
    return next((guest for guest in room.present if name_key(guest.name) == key), None)


def arrive(room: Room, name: str, token: Digest) -> Room:
    name = _free_name(room, name)
    if room.options.locked:
        raise room_locked()
    if len(room.present) >= limits.GUESTS_PER_ROOM:
        raise Refusal("room_full", "This room is full.", max=limits.GUESTS_PER_ROOM)
    number = room.arrivals + 1
    guest = Guest(PlayerId(f"p{number}"), name, initial(name), token)
    return replace(room, guests=(*room.guests, guest), arrivals=number)


def rename(room: Room, guest: Guest, name: str) -> Room:
    name = _free_name(room, name, owner=guest)
    return room.with_guest(replace(guest, name=name, initial=initial(name)))


def reorder(room: Room, players: tuple[PlayerId, ...]) -> Room:
    if sorted(players) != sorted(room.lobby):
        raise Refusal("bad_order", "The order must name every seated player once.")
    return replace(room, lobby=players)


def depart(room: Room, guest: Guest, how: Departure, online: frozenset[PlayerId]) -> Room:
    if room.captain == guest.id:
        neighbour = next(iter(clockwise_after(room.seats, guest.id)), None)
        room = replace(room, captain=next_captain(room, online) or neighbour)
    was_seated = guest.id in room.seats
    room = _forget_old_leavers(room).with_guest(replace(guest, gone=how))
    room = replace(room, claims=tuple(c for c in room.claims if c.player != guest.id))
    if not was_seated:
        return room
    if room.game is None:
        return replace(room, lobby=tuple(p for p in room.lobby if p != guest.id))
    if room.seats == (guest.id,):
        return back_to_lobby(room, seats=())
    free = MAX_PLAYERS - len(room.seats) + 1
    return replace(room, game=games.unseat(room.game, guest.id, room.standing[:free]))


def next_captain(room: Room, online: frozenset[PlayerId]) -> PlayerId | None:
    """The first connected player on the captain's left."""
    if room.captain is None:
        return None
    return next((p for p in clockwise_after(room.seats, room.captain) if p in online), None)


def back_to_lobby(room: Room, seats: tuple[PlayerId, ...]) -> Room:
    return replace(room, game=None, lobby=seats, game_number=room.game_number + 1, paused=False)


def fill_seats(room: Room) -> Room:
    """Seat whoever need not wait for a new round: in the lobby, or when too few are left."""
    if room.game is None:
        return replace(room, lobby=room.lobby + room.latecomers)
    if games.players_needed(room.game):
        return replace(room, game=games.seat(room.game, room.latecomers))
    return room


def welcome(room: Room, seated_before: tuple[PlayerId, ...]) -> Room:
    """Give new seats a pawn that nobody else has, and the table a captain."""
    newcomers = [player for player in room.seats if player not in seated_before]
    if not newcomers:
        return room
    taken = {room.guest(player).pawn for player in room.seats if player not in newcomers}
    free = (pawn for pawn in range(MAX_PLAYERS) if pawn not in taken)
    for player, pawn in zip(newcomers, free, strict=False):
        room = room.with_guest(replace(room.guest(player), pawn=pawn))
    return replace(room, captain=room.captain or newcomers[0])


def _free_name(room: Room, text: str, owner: Guest | None = None) -> str:
    name = clean_name(text, family_filter=room.options.family_filter)
    other = namesake(room, name)
    if other and other != owner:
        raise Refusal("name_taken", "Someone here has that name, or one like it.", name=other.name)
    return name


def _forget_old_leavers(room: Room) -> Room:
    leavers = [guest for guest in room.guests if guest.gone]
    if len(leavers) < limits.LEAVERS_REMEMBERED:
        return room
    return replace(room, guests=tuple(guest for guest in room.guests if guest != leavers[0]))
