"""The guessers' part in a round: placing pawns, being skipped, and taking a pawn back."""

from collections.abc import Mapping

from msgspec.structs import replace

from huecue.game.cell import Cell
from huecue.game.pawns import Pawn
from huecue.game.players import PlayerId, Seats
from huecue.game.refusal import Refusal
from huecue.game.round import (
    GUESSING,
    Phase,
    Round,
    require_no_objection,
    require_phase,
    reveal,
)

_PAWNS_IN_PLAY = (Phase.GUESS1, Phase.CUE2, Phase.GUESS2)


def guessers(round_: Round) -> Seats:
    """Who may place a pawn now."""
    return round_.rules.guessers(round_.guesses)


def require_pawns_in_play(round_: Round) -> None:
    require_phase(round_, *_PAWNS_IN_PLAY)


def require_turn(round_: Round, player: PlayerId) -> None:
    require_phase(round_, *GUESSING)
    require_no_objection(round_)
    if player not in guessers(round_):
        raise Refusal("not_your_turn", "It is not your turn to guess.")


def require_free(round_: Round, pawn: Pawn) -> None:
    if not round_.rules.is_free(round_.guesses, pawn):
        raise Refusal("cell_taken", f"{pawn.cell} already holds a pawn.", cell=pawn.cell)


def require_may_aim(round_: Round, seats: Seats, player: PlayerId, cell: Cell) -> None:
    """Whoever must place a pawn may line up a cell. So may all who help to choose a shared one."""
    helps = round_.rules.shares_pawns and player in seats and player != round_.giver
    require_turn(round_, round_.queue[0] if helps and round_.queue else player)
    if round_.rules.counts_lined_up:
        require_free(round_, Pawn(player, cell, len(round_.cues)))


def guess(round_: Round, player: PlayerId, cell: Cell, *, unsure: bool = False) -> Round:
    require_turn(round_, player)
    pawn = Pawn(player, cell, len(round_.cues), unsure)
    require_free(round_, pawn)
    return _advance(round_.with_guesses(round_.rules.place(round_.guesses, pawn)))


def skip_guess(round_: Round, lined_up: Mapping[PlayerId, Cell] | None = None) -> Round:
    """Go on without those who are being waited for. In some modes, their lined-up cells count."""
    require_phase(round_, *GUESSING)
    if lined_up and round_.rules.counts_lined_up:
        round_ = _with_lined_up(round_, lined_up)
    skipped = guessers(round_)
    return _advance(replace(round_, queue=tuple(p for p in round_.queue if p not in skipped)))


def _with_lined_up(round_: Round, lined_up: Mapping[PlayerId, Cell]) -> Round:
    rules, guesses = round_.rules, round_.guesses
    for pawn in (Pawn(p, lined_up[p], len(round_.cues)) for p in guessers(round_) if p in lined_up):
        if rules.is_free(guesses, pawn):
            guesses = rules.place(guesses, pawn)
    return round_.with_guesses(guesses)


def pawn_to_take_back(round_: Round) -> Pawn | None:
    """The pawn that `take_back` would lift, or None when it would be refused."""
    placed = round_.sealed or round_.pawns
    if not placed or round_.phase not in _PAWNS_IN_PLAY or round_.objector is not None:
        return None
    if not round_.rules.allows_take_back or placed[-1].player in round_.leavers:
        return None
    return placed[-1]


def withdraws_cue(round_: Round, pawn: Pawn) -> bool:
    """Whether a cue has been given since this pawn, and would go if the pawn were taken back."""
    return pawn.cue < len(round_.cues)


def take_back(round_: Round) -> Round:
    """Lift the last pawn for its owner to place again. A cue given since then goes with it."""
    require_pawns_in_play(round_)
    require_no_objection(round_)
    last = pawn_to_take_back(round_)
    if last is None:
        raise Refusal("no_pawn", "There is no pawn to take back.")
    if round_.sealed:
        return replace(round_, sealed=round_.sealed[:-1])
    phase = GUESSING[last.cue - 1]
    return replace(
        round_,
        phase=phase,
        cues=round_.cues[: last.cue],
        pawns=round_.pawns[:-1],
        queue=(last.player, *(round_.queue if phase is round_.phase else ())),
        clashed=(),
    )


def without_guesser(round_: Round, player: PlayerId) -> Round:
    """Remove a leaver's pawns and their objection, unless the round is already scored."""
    if round_.phase is Phase.REVEAL:
        return round_
    round_ = replace(
        round_,
        pawns=tuple(pawn for pawn in round_.pawns if pawn.player != player),
        sealed=tuple(pawn for pawn in round_.sealed if pawn.player != player),
        queue=tuple(p for p in round_.queue if p != player),
        clashed=tuple(p for p in round_.clashed if p != player),
        objector=None if round_.objector == player else round_.objector,
    )
    return _advance(round_) if round_.phase in GUESSING else round_


def without_partner(round_: Round, player: PlayerId, clockwise: Seats) -> Round:
    """Where pawns are shared, a leaver's pawn stays, and the next seat places in their stead.

    `clockwise` is the guessers who remain.
    """
    if round_.phase is Phase.REVEAL:
        return round_
    placers = round_.rules.guessing_order(clockwise, len(round_.cues))
    placed = player not in round_.leavers and any(pawn.player == player for pawn in round_.pawns)
    round_ = replace(
        round_,
        leavers=(*round_.leavers, player) if placed else round_.leavers,
        queue=placers if player in round_.queue else round_.queue,
        objector=None if round_.objector == player else round_.objector,
    )
    return _advance(round_) if round_.phase in GUESSING else round_


def guess_from_audience(round_: Round, guest: PlayerId, cell: Cell) -> Round:
    """One guess a round, which may change until the reveal. It takes no cell from a player."""
    require_pawns_in_play(round_)
    return replace(round_, audience={**round_.audience, guest: cell})


def _advance(round_: Round) -> Round:
    """Move on to the second cue, or to the reveal, once nobody is left to guess."""
    round_ = round_.with_guesses(round_.rules.resolve(round_.guesses))
    if round_.queue:
        return round_
    round_ = replace(round_, objector=None, clashed=())
    return replace(round_, phase=Phase.CUE2) if round_.phase is Phase.GUESS1 else reveal(round_)
