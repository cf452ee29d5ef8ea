"""One round and the giver's moves. Each move returns a new round or raises a `Refusal`."""

from collections.abc import Iterable

from msgspec.structs import replace

from huecue.game.cell import Cell
from huecue.game.players import PlayerId, Seats, all_but
from huecue.game.refusal import Refusal
from huecue.game.state import CUEING, GUESSING, Card, Cue, Pawn, Phase, RoundState
from huecue.game.ways import USUAL, Ways
from huecue.game.ways.classic import Classic


class Round(RoundState, frozen=True, omit_defaults=True):
    sides: tuple["Round", ...] = ()
    ways: Ways = USUAL

    @property
    def rules(self) -> Classic:
        return self.ways.rules

    @property
    def givers(self) -> Seats:
        return self.ways.rules.givers(self)

    def points(self, pawn: Pawn) -> int:
        """What a pawn scores at this round's reveal."""
        return self.rules.pawn_points(self, pawn)


def played(rounds: Iterable[Round]) -> tuple[Round, ...]:
    """These rounds as records list them: one of teams as its sides, once they are revealed."""
    return tuple(
        each
        for round_ in rounds
        for each in (round_.sides if round_.sides and round_.phase is Phase.REVEAL else (round_,))
    )


def wrong_phase(phase: Phase) -> Refusal:
    return Refusal("wrong_phase", f"That cannot be done in the {phase} phase.", phase=phase.value)


def require_phase(round_: Round, *phases: Phase) -> None:
    if round_.phase not in phases:
        raise wrong_phase(round_.phase)


def require_giver(round_: Round, player: PlayerId, *phases: Phase) -> None:
    require_phase(round_, *phases)
    if player not in round_.givers:
        raise not_giver()


def not_giver() -> Refusal:
    return Refusal("not_giver", "Only the cue giver can do that.")


def giver_of(round_: Round) -> PlayerId:
    if round_.giver is None:
        raise Refusal("no_giver", "This round has no cue giver.")
    return round_.giver


def require_no_objection(round_: Round) -> None:
    if round_.objector is not None:
        raise Refusal("objection_open", "An objection to the cue must be settled first.")


def pick(round_: Round, seats: Seats, player: PlayerId, target: Cell, ways: Ways) -> Round:
    """Choosing the target also fixes the way in which this round is played."""
    require_giver(round_, player, Phase.PICK)
    if (card := ways.rules.card(round_)) and target not in card:
        raise Refusal("not_on_card", "The target must be one of the card's four cells.")
    rate = ways.rules.giver_rate(len(seats))
    return replace(round_, phase=Phase.CUE1, target=target, ways=ways, giver_rate=rate)


def can_swap_card(round_: Round, ways: Ways) -> bool:
    return round_.phase is Phase.PICK and ways.rules.can_swap_card(round_)


def swap_card(round_: Round, player: PlayerId, card: Card, ways: Ways) -> Round:
    require_giver(round_, player, Phase.PICK)
    if not can_swap_card(round_, ways):
        raise Refusal("no_new_card", "Only the gentle game has a new card, once a round.")
    return replace(round_, card=card, swapped=True)


def give_cue(round_: Round, seats: Seats, player: PlayerId, text: str | None) -> Round:
    require_giver(round_, player, *CUEING)
    clockwise = all_but(round_.members or seats, round_.giver)
    number = CUEING.index(round_.phase) + 1
    return replace(
        round_,
        phase=GUESSING[number - 1],
        cues=(*round_.cues, Cue(text)),
        queue=round_.rules.guessing_order(clockwise, number),
    )


def skip_cue(round_: Round, player: PlayerId) -> Round:
    require_giver(round_, player, Phase.CUE2)
    return reveal(round_)


def reveal(round_: Round) -> Round:
    return replace(round_, phase=Phase.REVEAL, gains=round_.rules.gains(round_))


def write_cue(round_: Round, number: int, text: str, language: str) -> Round:
    """Put in writing the first or second cue, which was said aloud."""
    if number > len(round_.cues) or not round_.cues[number - 1].is_spoken:
        raise nothing_to_write()
    return with_cue(round_, number, replace(round_.cues[number - 1], text=text, language=language))


def with_cue(round_: Round, number: int, cue: Cue) -> Round:
    return replace(round_, cues=(*round_.cues[: number - 1], cue, *round_.cues[number:]))


def nothing_to_write() -> Refusal:
    return Refusal("nothing_to_write", "Only a cue that was said aloud can be written in.")


def heart(round_: Round, guest: PlayerId, *, on: bool) -> Round:
    others = tuple(other for other in round_.hearts if other != guest)
    return replace(round_, hearts=(*others, guest) if on else others)
