"""One round, from the card to the reveal. Each move returns a new round or raises a `Refusal`."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from huecue.game.cell import Cell
from huecue.game.circle import PlayerId, Seats, clockwise_after
from huecue.game.refusal import Refusal
from huecue.game.scoring import Pawn, gains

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


@dataclass(frozen=True, slots=True)
class Cue:
    text: str | None  # None when it was said aloud
    upheld: bool = False  # someone objected, and it was allowed to stand


@dataclass(frozen=True, slots=True)
class Round:
    giver: PlayerId
    card: Card
    phase: Phase = Phase.PICK
    target: Cell | None = None
    cues: tuple[Cue, ...] = ()
    pawns: tuple[Pawn, ...] = ()
    queue: Seats = ()  # who has yet to answer the latest cue, in order
    objector: PlayerId | None = None
    gains: dict[PlayerId, int] = field(default_factory=dict)  # filled at the reveal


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


def words_allowed(cue_number: int) -> int:
    """One word for the first cue; two, or one, for the second."""
    return 1 if cue_number == 1 else 2


def pick(round_: Round, player: PlayerId, target: Cell) -> Round:
    require_giver(round_, player, Phase.PICK)
    if target not in round_.card:
        raise Refusal("not_on_card", "The target must be one of the card's four cells.")
    return replace(round_, phase=Phase.CUE1, target=target)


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
    return _reveal(round_)


def require_turn(round_: Round, player: PlayerId) -> None:
    require_phase(round_, *GUESSING)
    require_no_objection(round_)
    if player != round_.queue[0]:
        raise Refusal("not_your_turn", "It is another player's turn to guess.")


def guess(round_: Round, player: PlayerId, cell: Cell) -> Round:
    require_turn(round_, player)
    if any(pawn.cell == cell for pawn in round_.pawns):
        raise Refusal("cell_taken", f"{cell} already holds a pawn.", cell=cell)
    pawns = (*round_.pawns, Pawn(player, cell, len(round_.cues)))
    return _with_queue(replace(round_, pawns=pawns), round_.queue[1:])


def skip_guess(round_: Round) -> Round:
    require_phase(round_, *GUESSING)
    return _with_queue(round_, round_.queue[1:])


def take_back(round_: Round) -> Round:
    """Lift the last pawn for its owner to place again. A cue given since then goes with it."""
    require_phase(round_, Phase.GUESS1, Phase.CUE2, Phase.GUESS2)
    require_no_objection(round_)
    if not round_.pawns:
        raise Refusal("no_pawn", "There is no pawn to take back.")
    last = round_.pawns[-1]
    phase = GUESSING[last.cue - 1]
    return replace(
        round_,
        phase=phase,
        cues=round_.cues[: last.cue],
        pawns=round_.pawns[:-1],
        queue=(last.player, *(round_.queue if phase is round_.phase else ())),
    )


def without_guesser(round_: Round, player: PlayerId) -> Round:
    """A leaver takes their pawns and their objection along, unless the round is scored."""
    if round_.phase is Phase.REVEAL:
        return round_
    round_ = replace(
        round_,
        pawns=tuple(pawn for pawn in round_.pawns if pawn.player != player),
        objector=None if round_.objector == player else round_.objector,
    )
    if round_.phase not in GUESSING:
        return round_
    return _with_queue(round_, tuple(p for p in round_.queue if p != player))


def _with_queue(round_: Round, queue: Seats) -> Round:
    if queue:
        return replace(round_, queue=queue)
    round_ = replace(round_, queue=(), objector=None)
    return replace(round_, phase=Phase.CUE2) if round_.phase is Phase.GUESS1 else _reveal(round_)


def _reveal(round_: Round) -> Round:
    assert round_.target is not None
    earned = gains(round_.giver, round_.target, round_.pawns)
    return replace(round_, phase=Phase.REVEAL, gains=earned)
