"""The wildest misses, as the reveal, the awards and the cue book all rank them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from math import dist
from operator import itemgetter
from typing import Protocol, TypeVar

from msgspec.structs import replace

from huecue.bots.aptness import is_apt
from huecue.bots.colour import Colour, from_hex
from huecue.bots.knowledge import FALLBACK_LANGUAGE
from huecue.game.cell import Cell, distance
from huecue.game.feats import Award
from huecue.game.players import PlayerId
from huecue.game.round import Round, played
from huecue.game.state import Pawn, Phase
from huecue.rooms import boards
from huecue.rooms.moves import round_of
from huecue.rooms.room import Room

FAR_OFF = 6  # cells from the target
PLAINLY_ANOTHER_COLOUR = 0.15  # in Oklab; about as far as orange is from yellow
REVEALS_REMEMBERED = 60
RECENT_REVEALS = 8
MOST_IN_RECENT_REVEALS = 2


class _Guess(Protocol):
    @property
    def cell(self) -> Cell: ...

    @property
    def unsure(self) -> bool: ...


_Pawn = TypeVar("_Pawn", bound=_Guess)  # a round's, or one that a house has kept


def wild_misses(board: str, target: Cell, pawns: Iterable[_Pawn]) -> list[tuple[float, _Pawn]]:
    """The pawns that missed wildly, each after its `wildness`, and the wildest first.

    Someone who said that the cue meant nothing to them did not think that it was this colour.
    """
    gaps = ((wildness(board, pawn.cell, target), pawn) for pawn in pawns if not pawn.unsure)
    return sorted(filter(itemgetter(0), gaps), key=itemgetter(0), reverse=True)


def with_wild_miss(room: Room) -> Room:
    """Call this once, as a reveal begins. Whoever has been teased least goes first."""
    round_, times, fair = round_of(room), Counter(room.teased), _fair_to_tease(room)
    assert round_.target is not None
    misses = (pawn for _, pawn in wild_misses(room.board, round_.target, round_.pawns))
    in_turn = sorted((p for p in misses if p.player in fair), key=lambda p: times[p.player])
    miss = next((pawn for pawn in in_turn if not _suits_its_cue(room.board, round_, pawn)), None)
    teased = (*room.teased, miss.player if miss else None)[-REVEALS_REMEMBERED:]
    return replace(room, wild_miss=miss, teased=teased)


def wildest_miss_award(board: str, rounds: Sequence[Round]) -> Award | None:
    misses = (
        (gap, pawn, number, target)
        for number, round_ in enumerate(rounds)
        if round_.phase is Phase.REVEAL and (target := round_.target)
        for gap, pawn in islice(_misses_in(board, round_), 1)
    )
    if (wildest := max(misses, key=itemgetter(0), default=None)) is None:
        return None
    _, pawn, number, target = wildest
    away = distance(pawn.cell, target)
    return Award(pawn.player, "wildest_miss", away, None, number, (pawn.cue,))


def wildness(board: str, cell: Cell, target: Cell) -> float:
    """How unlike the two colours are, or 0 unless they are far apart and plainly different."""
    if distance(cell, target) < FAR_OFF or _names(board, cell) & _names(board, target):
        return 0
    gap = dist(_colour(board, cell), _colour(board, target))
    return gap if gap >= PLAINLY_ANOTHER_COLOUR else 0


def answers_cue(board: str, cell: Cell, cue: str | None, language: str | None) -> bool:
    """A yellowish green for "lime" is nothing to laugh at, however far away the target was."""
    return cue is not None and is_apt(_colour(board, cell), cue, language or FALLBACK_LANGUAGE)


def _misses_in(board: str, round_: Round) -> Iterator[tuple[float, Pawn]]:
    assert round_.target is not None
    for gap, pawn in wild_misses(board, round_.target, round_.pawns):
        if not _suits_its_cue(board, round_, pawn):
            yield gap, pawn


def _suits_its_cue(board: str, round_: Round, pawn: Pawn) -> bool:
    """With no giver, a round's cues all come at once, and its one pawn answers them all."""
    own = next(each for each in played([round_]) if pawn in each.pawns)
    cues = own.cues[pawn.cue - 1 : pawn.cue] if own.giver else own.cues
    return any(answers_cue(board, pawn.cell, cue.text, cue.language) for cue in cues)


def _fair_to_tease(room: Room) -> set[PlayerId]:
    last = next(filter(None, reversed(room.teased)), None)
    recent = room.teased[-RECENT_REVEALS:]
    often = (player for player in recent if recent.count(player) >= MOST_IN_RECENT_REVEALS)
    return set(room.seats) - {last, *often}


@cache
def _colour(board: str, cell: Cell) -> Colour:
    return from_hex(boards.board(board).cells[cell])


@cache
def _names(board: str, cell: Cell) -> frozenset[str]:
    """What a colour is called in a word: its region, and the last word of its hue."""
    _, hue, region = boards.board(board).looks[cell]
    return frozenset((region, hue.rpartition("_")[2]))
