"""Party: everybody plays at once, in acts of different kinds, and then a final.

A kind of act is a file here and a line in `ACTS`. `game/programme.py` plays them in order.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Literal, NamedTuple

from huecue import limits
from huecue.game.cell import COLUMNS, distance
from huecue.game.players import PlayerId, Seats
from huecue.game.standings import Result, Standing, Tie, TieBreak
from huecue.game.state import Pawn, Phase, RoundState
from huecue.game.ways.classic import CueLimits, JoinsAt, Rounds
from huecue.game.ways.no_waiting import OBJECTION_SECONDS, NoWaiting
from huecue.game.ways.party.act import Act
from huecue.game.ways.party.by_eye import ByEye
from huecue.game.ways.party.final import Final
from huecue.game.ways.party.flashback import Flashback
from huecue.game.ways.party.quickfire import Quickfire
from huecue.game.ways.party.same_page import SamePage
from huecue.game.ways.party.theme import Theme

# The first opens every game and the last ends it. The rest are drawn.
ACTS: dict[str, Act] = {
    "quickfire": Quickfire(),
    "theme": Theme(),
    "same_page": SamePage(),
    "by_eye": ByEye(),
    "flashback": Flashback(),
    "final": Final(),
}
OPENER, *DRAWN, FINAL = ACTS
ACTS_A_GAME = 3  # before the final, unless it is played to the clock

if TYPE_CHECKING:
    RoundKind = str
else:
    RoundKind = Literal[*ACTS]

Stage = Literal["write", "ready", "look", "guess", "reveal"]

STANDINGS_SECONDS = 4
TITLE_SECONDS = 4
WRITING_SECONDS = 60
READY_SECONDS = 1.5
LOOKING_SECONDS = 3


class Party(NoWaiting):
    suggested_from = 5
    unused_options = ("all_at_once", "turns", "turn_seconds")
    has_acts = True
    guesses_a_round = 1
    giver_patience = limits.WRITER_AWAY

    def seconds(self, players: int, laps: int | None) -> float:
        drawn = sum(act_seconds(kind, players) for kind in DRAWN) / len(DRAWN)
        fixed = act_seconds(OPENER, players) + act_seconds(FINAL, players)
        return fixed + (ACTS_A_GAME - 1) * drawn

    def joins_at(self, phase: Phase, *, last_round: bool) -> JoinsAt:
        return "game" if last_round else "cue"

    def limits_in(self, round_: RoundState, cue_number: int) -> CueLimits:
        usual = self.cue_limits(cue_number)
        return usual._replace(max_words=max(usual.max_words, act_of(round_).words))

    def net(self, round_: RoundState, wished: int | None) -> int | None:
        """Whoever chooses no net has the widest."""
        if not (nets := act_of(round_).net_points):
            return None
        return len(nets) - 1 if wished is None else wished

    def timer(self, round_: RoundState) -> float | None:
        match stage_of(round_):
            case "write":
                return WRITING_SECONDS
            case "ready":
                return READY_SECONDS
            case "look":
                return LOOKING_SECONDS
            case "guess":
                return OBJECTION_SECONDS if round_.objector else act_of(round_).guessing_seconds
            case "reveal":
                return act_of(round_).reveal_seconds(len(round_.pawns))

    def lead_in(self, round_: RoundState) -> float:
        """An act opens with the standings, unless it is the first, and then with its title."""
        act = act_of(round_)
        first_stage = "write" if act.words else "ready" if act.flashes else "guess"
        if not round_.opens_act or stage_of(round_) != first_stage:
            return 0
        return TITLE_SECONDS + (STANDINGS_SECONDS if round_.act > 1 else 0)

    def timed_together(self, round_: RoundState) -> Seats:
        return () if round_.objector else round_.queue

    def pawn_points(self, round_: RoundState, pawn: Pawn) -> int:
        return act_of(round_).points(round_, pawn)

    def matches(self, round_: RoundState, pawn: Pawn) -> Seats:
        return act_of(round_).matches(round_, pawn)

    def audience_points(self, round_: RoundState, pawn: Pawn) -> int:
        return self.pawn_points(round_, pawn)

    def result(self, seats: Seats, rounds: Rounds) -> Result:
        """A tie goes to the nearer pawn in the final, the smaller net, and then the first cast."""
        totals, casts = self.scores(seats, rounds), _casts(rounds)
        standings = sorted(
            (Standing(player, totals.get(player, 0)) for player in seats),
            key=lambda standing: (-standing.score, casts.get(standing.player, _NO_CAST)),
        )
        return self.ranked(standings, rounds)

    def ties(self, standings: Sequence[Standing], rounds: Rounds) -> tuple[Tie, ...]:
        casts = _casts(rounds)

        def reason(a: Standing, b: Standing) -> TieBreak:
            pairs = zip(casts.get(a.player, _NO_CAST), casts.get(b.player, _NO_CAST), strict=True)
            differing = (by for by, (x, y) in zip(_TIE_BREAKS, pairs, strict=True) if x != y)
            return next(differing, "seat_order")

        return tuple(
            Tie(place, a.player, b.player, a.score, reason(a, b))
            for place, (a, b) in enumerate(pairwise(standings), 1)
            if a.score == b.score and self.winner(standings, rounds)
        )


def act_of(round_: RoundState) -> Act:
    assert round_.kind is not None
    return ACTS[round_.kind]


def is_from_memory(round_: RoundState) -> bool:
    """Whether the guessers were shown the target. It can be asked of any mode's round."""
    return round_.kind is not None and act_of(round_).flashes


def stage_of(round_: RoundState) -> Stage:
    if round_.phase is Phase.PICK:
        return "look" if round_.showing else "ready"
    if round_.phase is Phase.CUE1:
        return "write"
    return "reveal" if round_.phase is Phase.REVEAL else "guess"


def running_order(shuffled: Sequence[str], played: Sequence[str]) -> tuple[str, ...]:
    """The opener, and then the `DRAWN` kinds, with those that were drawn last time at the end."""
    last_time = [kind for kind in played if kind in DRAWN][1 - ACTS_A_GAME :]
    return (OPENER, *sorted(shuffled, key=lambda kind: kind in last_time))


def round_seconds(kind: str, players: int) -> float:
    """An estimate, from the cue to the end of its reveal."""
    act = ACTS[kind]
    looking = READY_SECONDS + LOOKING_SECONDS if act.flashes else 0
    return looking + act.usual_guessing_seconds + act.reveal_seconds(players)


def act_seconds(kind: str, players: int) -> float:
    """An estimate of a whole act."""
    act = ACTS[kind]
    opening = STANDINGS_SECONDS + TITLE_SECONDS + act.usual_writing_seconds
    return opening + act.rounds(players) * round_seconds(kind, players)


class _Cast(NamedTuple):
    """A pawn in the final. Of two, the lesser wins a tie."""

    away: int
    net: int
    order: int


_NO_CAST = _Cast(away=COLUMNS, net=0, order=0)  # further off than any pawn can be
_TIE_BREAKS: tuple[TieBreak, ...] = ("nearer_pawn", "smaller_net", "cast_first")


def _casts(rounds: Rounds) -> dict[PlayerId, _Cast]:
    return {
        pawn.player: _Cast(distance(pawn.cell, round_.target), pawn.net, order)
        for round_ in rounds[-1:]
        for order, pawn in enumerate(round_.pawns)
        if round_.target and pawn.net is not None
    }
