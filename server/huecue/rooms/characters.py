"""The character that stands for each guest: a pawn's body, and a face."""

from msgspec.structs import replace

from huecue.game.players import Seats
from huecue.game.refusal import Refusal
from huecue.rooms.room import FACES, PAWNS, Guest, Room


def with_first_character(guest: Guest, arrivals_before: int) -> Guest:
    """The first eighty guests all look different, and so do the faces at a table of eight."""
    face = (3 * arrivals_before + arrivals_before // PAWNS) % FACES
    return replace(guest, pawn=arrivals_before % PAWNS, face=face)


def choose(room: Room, guest: Guest, pawn: int | None, face: int | None) -> Room:
    if bodies_are_unique(room) and pawn != guest.pawn:
        for other in map(room.guest, room.seats):
            if other.pawn == pawn:
                raise Refusal("pawn_taken", "Another player has that pawn.", name=other.name)
    pawn, face = guest.pawn if pawn is None else pawn, guest.face if face is None else face
    return room.with_guest(replace(guest, pawn=pawn, face=face))


def told_apart(room: Room, seated_before: Seats) -> Room:
    """Give another body to a player whose own is taken. Those who were seated first keep theirs."""
    if not bodies_are_unique(room):
        return room
    players = sorted(map(room.guest, room.seats), key=lambda guest: guest.id not in seated_before)
    keepers = {guest.pawn: guest.id for guest in reversed(players)}
    spare = (pawn for pawn in range(PAWNS) if pawn not in keepers)
    for guest in players:
        if keepers[guest.pawn] != guest.id:
            room = room.with_guest(replace(guest, pawn=next(spare)))
    return room


def bodies_are_unique(room: Room) -> bool:
    """Whether there is a body for every seat that the mode has."""
    return room.max_players <= PAWNS
