"""One round and the giver's moves. Each move returns a new round or raises a `Refusal`."""

from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

from huecue.game.cell import Cell
from huecue.game.circle import PlayerId, Seats, clockwise_after
from huecue.game.refusal import Refusal
from huecue.game.scoring import Pawn, gains
from huecue.game.ways import USUAL, Ways

Card = tuple[Cell, Cell, Cell, Cell]


class Phase(StrEnum):
    LOBBY = "lobby"
    PICK = "pick"
    CUE1 = "cue1"
    GUESS1 = "guess1"
    CUE2 = "cue2"
    GUESS2 = "guess2"
    REVEAL = "reveal"
    OVER = "over"


CUEING = (Phase.CUE1, Phase.CUE2)
GUESSING = (Phase.GUESS1, Phase.GUESS2)


class Cue(Struct, frozen=True):
    text: str | None  # None when it was said aloud
    upheld: bool = False  # someone objected, and it was allowed to stand


class Round(Struct, frozen=True):
    giver: PlayerId
    card: Card
    phase: Phase = Phase.PICK
    target: Cell | None = None
    cues: tuple[Cue, ...] = ()
    pawns: tuple[Pawn, ...] = ()
    queue: Seats = ()  # who has yet to answer the latest cue, in order
    objector: PlayerId | None = None
    gains: dict[PlayerId, int] = field(default_factory=dict)  # filled at the reveal
    withdrawn: tuple[Cue, ...] = ()  # replaced after an objection
    ways: Ways = USUAL
    giver_rate: int = 1
    swapped: bool = False  # the giver has had their one new card
    sealed: tuple[Pawn, ...] = ()  # placed, but hidden until everybody has
    clashed: Seats = ()  # who lost a contested cell, and is placing again
    audience: dict[PlayerId, Cell] = field(default_factory=dict)


def wrong_phase(phase: Phase) -> Refusal:
    return Refusal("wrong_phase", f"That cannot be done in the {phase} phase.", phase=phase.value)


def require_phase(round_: Round, *phases: Phase) -> None:
    if round_.phase not in phases:
        raise wrong_phase(round_.phase)


def require_giver(round_: Round, player: PlayerId, *phases: Phase) -> None:
    require_phase(round_, *phases)
    if player != round_.giver:
        raise Refusal("not_giver", "Only the cue giver can do that.")


def require_no_objection(round_: Round) -> None:
    if round_.objector is not None:
        raise Refusal("objection_open", "An objection to the cue must be settled first.")


def pick(round_: Round, seats: Seats, player: PlayerId, target: Cell, ways: Ways = USUAL) -> Round:
    """Choosing the target also fixes the way in which this round is played."""
    require_giver(round_, player, Phase.PICK)
    if target not in round_.card and not ways.free_choice:
        raise Refusal("not_on_card", "The target must be one of the card's four cells.")
    rate = ways.giver_rate(len(seats))
    return replace(round_, phase=Phase.CUE1, target=target, ways=ways, giver_rate=rate)


def can_swap_card(round_: Round, ways: Ways) -> bool:
    return round_.phase is Phase.PICK and ways.gentle and not (ways.free_choice or round_.swapped)


def swap_card(round_: Round, player: PlayerId, card: Card, ways: Ways) -> Round:
    require_giver(round_, player, Phase.PICK)
    if not can_swap_card(round_, ways):
        raise Refusal("no_new_card", "Only the gentle game has a new card, once a round.")
    return replace(round_, card=card, swapped=True)


def give_cue(round_: Round, seats: Seats, player: PlayerId, text: str | None) -> Round:
    """First guesses go clockwise from the giver, second guesses back the other way."""
    require_giver(round_, player, *CUEING)
    clockwise = clockwise_after(seats, round_.giver)
    first = round_.phase is Phase.CUE1
    return replace(
        round_,
        phase=Phase.GUESS1 if first else Phase.GUESS2,
        cues=(*round_.cues, Cue(text)),
        queue=clockwise if first else clockwise[::-1],
    )


def skip_cue(round_: Round, player: PlayerId) -> Round:
    require_giver(round_, player, Phase.CUE2)
    return reveal(round_)


def reveal(round_: Round) -> Round:
    assert round_.target is not None
    earned = gains(round_.giver, round_.target, round_.pawns, round_.giver_rate)
    return replace(round_, phase=Phase.REVEAL, gains=earned)
