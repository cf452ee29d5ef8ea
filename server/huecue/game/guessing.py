"""The guessers' part in a round: locking a cell, placing a pawn, being skipped, taking it back."""

from collections.abc import Iterable

from msgspec.structs import replace

from huecue.game.cell import Cell
from huecue.game.players import PlayerId, Seats, all_but
from huecue.game.refusal import Refusal
from huecue.game.round import Round, require_no_objection, require_phase, reveal
from huecue.game.state import GUESSING, LinedUp, Pawn, Phase

PAWNS_IN_PLAY = (Phase.GUESS1, Phase.CUE2, Phase.GUESS2)


def guessers(round_: Round) -> Seats:
    """Who may place a pawn now."""
    return round_.rules.guessers(round_)


def _require_turn(round_: Round, player: PlayerId) -> None:
    require_phase(round_, *GUESSING)
    require_no_objection(round_)
    if player not in guessers(round_):
        raise not_your_turn()


def not_your_turn() -> Refusal:
    return Refusal("not_your_turn", "It is not your turn to guess.")


def _require_free(cell: Cell, blocked: list[Cell]) -> None:
    if cell in blocked:
        raise Refusal("cell_taken", f"{cell} already holds a pawn.", cell=cell)


def require_may_aim(round_: Round, seats: Seats, player: PlayerId, cell: Cell) -> None:
    """Whoever must place a pawn may line up a cell. So may all who help to choose it."""
    advises = player in round_.rules.advisers(round_, seats)
    _require_turn(round_, guessers(round_)[0] if advises else player)
    _require_free(cell, round_.rules.blocked_aims(round_, player))


def guess(
    round_: Round, player: PlayerId, cell: Cell, *, unsure: bool = False, net: int | None = None
) -> Round:
    _require_turn(round_, player)
    _require_free(cell, round_.rules.blocked(round_, player))
    pawn = Pawn(player, cell, round_.guessing, unsure, round_.rules.net(round_, net))
    return _advance(round_.rules.place(round_, pawn))


def may_lock(round_: Round) -> Seats:
    """Who is waiting for a turn, in a round whose pawns go down one at a time."""
    return round_.queue[1:] if round_.rules.turn(round_) else ()


def lock(round_: Round, player: PlayerId, cell: Cell | None) -> Round:
    """Choose a cell ahead of one's turn, or with None take the choice back.

    A lock that arrives just after the turn has come places the pawn at once.
    """
    require_phase(round_, *GUESSING)
    require_no_objection(round_)
    if player not in (round_.rules.turn(round_), *may_lock(round_)):
        raise Refusal("no_turn_to_come", "Only a guesser who waits for a turn can lock a cell.")
    if cell is None:
        return _unlocked(round_, player)
    _require_free(cell, round_.rules.blocked(round_, player))
    return _advance(replace(round_, locked={**round_.locked, player: cell}))


def _unlocked(round_: Round, player: PlayerId) -> Round:
    return replace(round_, locked={p: cell for p, cell in round_.locked.items() if p != player})


def _with_locked_pawns_placed(round_: Round) -> Round:
    """A guesser whose cell is taken, or whose turn comes during an objection, chooses as usual."""
    while round_.locked and (player := round_.queue[0]) in round_.locked:
        cell, round_ = round_.locked[player], _unlocked(round_, player)
        if round_.objector is None and cell not in round_.rules.blocked(round_, player):
            round_ = round_.rules.place(round_, Pawn(player, cell, round_.guessing))
    return round_


def skip_guess(round_: Round, lined_up: LinedUp) -> Round:
    """Go on without those who are being waited for. In some modes, their lined-up cells count."""
    require_phase(round_, *GUESSING)
    round_ = round_.rules.at_time_up(round_, lined_up)
    skipped = guessers(round_)
    return _advance(replace(round_, queue=tuple(p for p in round_.queue if p not in skipped)))


def pawn_to_take_back(round_: Round) -> Pawn | None:
    """The pawn that `take_back` would lift, or None when it would be refused."""
    is_open = round_.phase in PAWNS_IN_PLAY and round_.objector is None
    return round_.rules.pawn_to_take_back(round_) if is_open else None


def withdraws_cue(round_: Round, pawn: Pawn) -> bool:
    """Whether a cue has been given since this pawn, and would go if the pawn were taken back."""
    return pawn.cue < len(round_.cues)


def require_pawn_to_take_back(round_: Round) -> Pawn:
    require_phase(round_, *PAWNS_IN_PLAY)
    require_no_objection(round_)
    last = pawn_to_take_back(round_)
    if last is None:
        raise Refusal("no_pawn", "There is no pawn to take back.")
    return last


def take_back(round_: Round) -> Round:
    """Lift the last pawn for its owner to place again. A cue given since then goes with it."""
    last = require_pawn_to_take_back(round_)
    if round_.sealed:
        return replace(round_, sealed=round_.sealed[:-1])
    phase = GUESSING[last.cue - 1]
    return replace(
        round_,
        phase=phase,
        cues=round_.cues[: last.cue],
        pawns=round_.pawns[:-1],
        queue=(last.player, *(round_.queue if phase is round_.phase else ())),
        locked=round_.locked if phase is round_.phase else {},
        clashed=(),
    )


def without_guesser(round_: Round, seats: Seats, player: PlayerId) -> Round:
    """A leaver's objection goes with them. `seats` is those who remain."""
    round_ = _unlocked(round_, player)
    round_ = round_.rules.without_guesser(round_, player, all_but(seats, round_.giver))
    if round_.objector == player:
        round_ = replace(round_, objector=None)
    return _advance(round_) if round_.phase in GUESSING else round_


def guess_from_audience(round_: Round, guest: PlayerId, cell: Cell) -> Round:
    """One guess a round, which may change until the reveal. It takes no cell from a player."""
    require_phase(round_, *PAWNS_IN_PLAY)
    return replace(round_, audience={**round_.audience, guest: cell})


def audience_tally(rounds: Iterable[Round]) -> dict[PlayerId, int]:
    """The audience's own scores, which never touch the game's."""
    tally: dict[PlayerId, int] = {}
    for round_ in rounds:
        if round_.audience and round_.phase is Phase.REVEAL:
            for guest, cell in round_.audience.items():
                pawn = Pawn(guest, cell, 1, net=round_.rules.net(round_, None))
                tally[guest] = tally.get(guest, 0) + round_.rules.audience_points(round_, pawn)
    return tally


def _advance(round_: Round) -> Round:
    """Move on to the second cue, or to the reveal, once nobody is left to guess."""
    round_ = _with_locked_pawns_placed(round_.rules.resolve(round_))
    if round_.queue:
        return round_
    round_ = replace(round_, objector=None, clashed=())
    is_last = round_.guessing == round_.rules.guesses_a_round
    return reveal(round_) if is_last else replace(round_, phase=Phase.CUE2)
