"""Changing a cue after it is given: the giver fixes a typo, or a guesser objects."""

from collections.abc import Sequence

from msgspec.structs import replace

from huecue.game.players import PlayerId, Seats, clockwise_after
from huecue.game.refusal import Refusal
from huecue.game.round import Round, giver_of, require_giver, require_no_objection, require_phase
from huecue.game.state import CUEING, GUESSING, Cue

WITHDRAWN_KEPT = 10


def can_fix_cue(round_: Round) -> bool:
    return _is_open(round_) and not (_is_answered(round_) or round_.cues[-1].fixed)


def _is_open(round_: Round) -> bool:
    """Whether a player's cue is being guessed."""
    return round_.phase in GUESSING and round_.objector is None and round_.giver is not None


def _is_answered(round_: Round) -> bool:
    placed = round_.sealed or round_.pawns
    return bool(placed) and placed[-1].cue == len(round_.cues)


def fix_cue(round_: Round, player: PlayerId, text: str | None) -> Round:
    require_giver(round_, player, *GUESSING)
    require_no_objection(round_)
    if _is_answered(round_):
        raise Refusal("already_answered", "A pawn has been placed for this cue.")
    if round_.cues[-1].fixed:
        raise Refusal("already_fixed", "A cue can be corrected only once.")
    return replace(round_, cues=(*round_.cues[:-1], Cue(text, fixed=True)))


def can_object(round_: Round) -> bool:
    return _is_open(round_) and not round_.cues[-1].upheld


def object_to_cue(round_: Round, player: PlayerId) -> Round:
    require_phase(round_, *GUESSING)
    require_no_objection(round_)
    if player == giver_of(round_):
        raise Refusal("own_cue", "The giver cannot object to their own cue.")
    if not can_object(round_):
        raise Refusal("already_ruled", "This cue has been allowed to stand.")
    return replace(round_, objector=player)


def require_not_barred(rounds: Sequence[Round], player: PlayerId) -> None:
    if player in rounds[-1].rules.barred_from_objecting(rounds):
        raise Refusal("no_objections_left", "In a crowd, one who is overruled cannot object again.")


def impartial(round_: Round, people: Seats, captain: PlayerId) -> Seats:
    """Those who neither gave the cue nor objected to it, clockwise from the captain."""
    in_order = (captain, *(clockwise_after(people, captain) if captain in people else people))
    return tuple(player for player in in_order if player not in (round_.giver, round_.objector))


def judge(round_: Round, people: Seats, captain: PlayerId) -> PlayerId:
    """The first impartial person settles an objection. With none, the objector does."""
    return next(iter(impartial(round_, people, captain)), round_.objector or captain)


def require_objector(round_: Round) -> PlayerId:
    if round_.objector is None:
        raise Refusal("no_objection", "Nobody has objected.")
    return round_.objector


def rule(round_: Round, *, stands: bool) -> Round:
    """Let the cue stand, or withdraw it together with the pawns that answered it."""
    objector = require_objector(round_)
    *earlier, cue = round_.cues
    if stands:
        return replace(
            round_,
            objector=None,
            cues=(*earlier, replace(cue, upheld=True)),
            overruled=(*round_.overruled, objector),
        )
    return replace(
        round_,
        objector=None,
        phase=CUEING[len(earlier)],
        cues=tuple(earlier),
        withdrawn=(*round_.withdrawn, cue)[-WITHDRAWN_KEPT:],
        pawns=tuple(pawn for pawn in round_.pawns if pawn.cue <= len(earlier)),
        queue=(),
        locked={},
        sealed=(),
        clashed=(),
    )
