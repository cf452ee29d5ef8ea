"""Choosing the pawn that a reveal laughs about, without picking on anybody."""

from math import dist

from msgspec.structs import replace

from huecue.bots.colour import from_hex
from huecue.game.cell import distance
from huecue.game.feats import FAR_OFF
from huecue.game.pawns import Pawn
from huecue.game.players import PlayerId
from huecue.rooms import boards
from huecue.rooms.moves import round_of
from huecue.rooms.room import Room

PLAINLY_ANOTHER_COLOUR = 0.15  # in Oklab; about as far as orange is from yellow
REVEALS_REMEMBERED = 60
RECENT_REVEALS = 8
MOST_IN_RECENT_REVEALS = 2


def with_wild_miss(room: Room) -> Room:
    """Call this once, as a reveal begins. Whoever has been teased least goes first."""
    round_, colours = round_of(room), boards.board(room.board).cells
    assert round_.target is not None
    target, true_colour = round_.target, from_hex(colours[round_.target])
    gaps: dict[Pawn, float] = {}
    for pawn in round_.pawns:
        # Someone who said that the cue meant nothing to them did not think that it was this colour.
        if distance(pawn.cell, target) >= FAR_OFF and not pawn.unsure:
            gap = dist(from_hex(colours[pawn.cell]), true_colour)
            if gap >= PLAINLY_ANOTHER_COLOUR and _is_fair_to_tease(room, pawn.player):
                gaps[pawn] = gap
    miss = min(gaps, key=lambda pawn: (room.teased.count(pawn.player), -gaps[pawn]), default=None)
    teased = (*room.teased, miss.player if miss else None)[-REVEALS_REMEMBERED:]
    return replace(room, wild_miss=miss, teased=teased)


def _is_fair_to_tease(room: Room, player: PlayerId) -> bool:
    last = next(filter(None, reversed(room.teased)), None)
    recently = room.teased[-RECENT_REVEALS:].count(player)
    return player in room.seats and player != last and recently < MOST_IN_RECENT_REVEALS
