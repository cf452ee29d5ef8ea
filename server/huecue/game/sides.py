"""A round of teams. Each team plays its own side of it in secret, with the usual moves.

A side is a `Round` whose `members` begin with its giver and its placer. It runs at most one move
ahead of the table, whose phase goes on once no side has a move left in it. A side that missed its
first cue runs behind: it gives that cue with the others' second, and has one pawn.
"""

from collections import Counter
from collections.abc import Container, Sequence

from msgspec.structs import replace

from huecue.game import guessing
from huecue.game.cell import Cell
from huecue.game.players import PlayerId, Seats, clockwise_after
from huecue.game.round import Round, played, reveal
from huecue.game.state import CUEING, GUESSING, LinedUp, Phase
from huecue.game.teams import FEWEST_MEMBERS, Lineup
from huecue.game.ways import Ways
from huecue.game.ways.teams import side_points

_NEXT_PHASE = {Phase.CUE1: Phase.GUESS1, Phase.GUESS1: Phase.CUE2, Phase.CUE2: Phase.GUESS2}


def deal(
    teams: Lineup, target: Cell, ways: Ways, past: Sequence[Round], available: Container[PlayerId]
) -> Round:
    """Of those who are there, whoever has given least gives, and the next member places."""
    turns = Counter(side.giver for side in played(past))
    table = Round(giver=None, card=None, phase=Phase.CUE1, target=target, ways=ways)
    sides = []
    for team in teams:
        giver = min(team.players, key=lambda p: (p not in available, turns[p]), default=None)
        others = clockwise_after(team.players, giver) if giver else ()
        members = (giver, *sorted(others, key=lambda p: p not in available)) if giver else ()
        sides.append(replace(table, giver=giver, team=team.id, members=members))
    return replace(table, sides=tuple(sides))


def side_of(round_: Round, player: PlayerId) -> Round | None:
    """The side that this player takes part in, or at the reveal the one that they gave for."""
    if round_.phase is Phase.REVEAL and player in round_.givers:
        return next((side for side in round_.sides if side.giver == player), None)
    return next((side for side in round_.sides if player in side.members), None)


def placer(side: Round) -> PlayerId | None:
    return next((player for player in side.members if player != side.giver), None)


def mover(round_: Round, side: Round) -> PlayerId | None:
    """Whom the table's present phase waits for on this side."""
    if round_.phase in CUEING and side.phase in CUEING:
        return side.giver if side.giver in side.members and placer(side) else None
    return placer(side) if round_.phase in GUESSING and side.phase in GUESSING else None


def movers(round_: Round) -> Seats:
    return tuple(player for side in round_.sides if (player := mover(round_, side)))


def with_side(round_: Round, side: Round) -> Round:
    return replace(round_, sides=tuple(side if s.team == side.team else s for s in round_.sides))


def advanced(round_: Round) -> Round:
    """Go on for as long as no team has a move to make."""
    while round_.phase is not Phase.REVEAL and not movers(round_):
        round_ = _in_next_phase(round_)
    return round_


def skipped(round_: Round, lined_up: LinedUp) -> Round:
    """Go on without the teams that are not ready. Their cursors count."""
    for side in round_.sides:
        if round_.phase in GUESSING and mover(round_, side):
            round_ = with_side(round_, guessing.skip_guess(side, lined_up))
    return advanced(_in_next_phase(round_))


def with_members(round_: Round, teams: Lineup) -> Round:
    """Follow a change in the teams. Whoever leaves a side with one of its secrets is benched."""
    players = {team.id: team.players for team in teams}
    benched = round_.benched + tuple(
        player
        for side in round_.sides
        for player in side.members
        if not (side.team and player in players.get(side.team, ()))
        if player == side.giver or side.cues
    )
    sides = []
    for side in round_.sides:
        if side.team and side.team in players:
            own = [player for player in players[side.team] if player not in benched]
            staying = (player for player in side.members if player in own)
            sides.append(_with_order(side, tuple(dict.fromkeys((*staying, *own)))))
    return replace(round_, sides=tuple(sides), benched=benched)


def with_stand_ins(
    round_: Round, absent: Container[PlayerId], available: Container[PlayerId]
) -> Round:
    """Others take the moves of those who are absent or have left. It is the same object if none do.

    A giver who is replaced may have seen the target, and so is benched.
    """
    for side in round_.sides:
        present = [p for p in side.members if p != side.giver and p in available]
        lacks_giver = side.giver in absent or side.giver not in side.members
        if side.phase in CUEING and lacks_giver and len(present) >= FEWEST_MEMBERS:
            if round_.phase in CUEING or side.giver not in side.members:
                round_ = _with_new_giver(round_, side, present[1])
        elif round_.phase in GUESSING and mover(round_, side) in absent and present:
            members = sorted(side.members, key=lambda p: (p != side.giver, p != present[0]))
            round_ = with_side(round_, _with_order(side, tuple(members)))
    return round_


def _with_new_giver(round_: Round, side: Round, giver: PlayerId) -> Round:
    members = (giver, *(player for player in side.members if player not in (side.giver, giver)))
    first_giver = side.first_giver or (side.giver if side.cues else None)
    benched = tuple(dict.fromkeys((*round_.benched, *side.givers)))
    side = replace(side, giver=giver, first_giver=first_giver, members=members)
    return replace(with_side(round_, side), benched=benched)


def _with_order(side: Round, members: Seats) -> Round:
    side = replace(side, members=members)
    placing = placer(side) if side.phase in GUESSING else None
    return replace(side, queue=(placing,) if placing else ())


def _in_next_phase(round_: Round) -> Round:
    if round_.phase in _NEXT_PHASE:
        return replace(round_, phase=_NEXT_PHASE[round_.phase])
    # A side goes by the name of whoever gave its first cue. One with no cue was passed over.
    sides = tuple(
        reveal(replace(side, giver=side.first_giver or side.giver, queue=())) if side.cues else side
        for side in round_.sides
    )
    return replace(
        round_,
        phase=Phase.REVEAL,
        sides=sides,
        pawns=tuple(pawn for side in sides for pawn in side.pawns),
        gains={p: side_points(s) for s in sides for p in (*s.members, *s.givers, *s.gains)},
    )
