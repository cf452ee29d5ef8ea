"""What is true of every room that the hub stores, and that the rules rely on.

A record can be well-formed JSON and still be damaged. These checks find that when it is loaded,
before it can raise in the middle of a move. A room from any earlier release must pass them.
"""

from collections.abc import Collection, Iterable

from huecue.game.cell import CELLS
from huecue.game.game import Game
from huecue.game.players import Seats
from huecue.game.programme import Programme, is_writing
from huecue.game.round import Round
from huecue.game.state import Phase
from huecue.game.teams import FEWEST_TEAMS, Lineup
from huecue.game.ways.party import ACTS, FINAL, act_of
from huecue.referee import languages
from huecue.rooms import boards
from huecue.rooms.room import FACES, PAWNS, Room

_CELLS = frozenset(CELLS)
_LARGEST_NUMBER = 2**53  # that JavaScript and Lua hold exactly
_MOST_LAPS = 100  # far more than any option gives
_CUES_GIVEN = {
    Phase.PICK: (0,),
    Phase.CUE1: (0,),
    Phase.GUESS1: (1,),
    Phase.CUE2: (1,),
    Phase.GUESS2: (2,),
    Phase.REVEAL: (1, 2),
}


class InvalidRecord(ValueError):
    """The message goes to the log, so it never quotes the record."""


def validate_room(room: Room) -> None:
    _require(room.board in boards.board_ids(), "its board is not in this release")
    _require(room.options.language in languages(), "its language is not in this release")
    numbers = (room.version, room.step, room.changed, room.since, room.deadline, room.time_left)
    _require(all(0 <= (n or 0) < _LARGEST_NUMBER for n in numbers), "a number is out of range")
    _require(bool(room.hosts), "it has no host")
    _check_guests(room)
    if room.game:
        _check_game(room.game, room.arrivals)
    if room.round:
        _require(room.options.mode == room.ways.mode, "its mode changed in the middle of a game")
    if room.wild_miss:
        revealed = room.round.pawns if room.round and room.phase is Phase.REVEAL else ()
        _require(room.wild_miss in revealed, "the wild miss is not a pawn of this reveal")


def _check_guests(room: Room) -> None:
    guests, seats, most = [guest.id for guest in room.guests], room.seats, room.max_players
    _require(_distinct(guests) and _all_arrived(guests, room.arrivals), "a guest's id is wrong")
    _require(all(0 <= guest.pawn < PAWNS for guest in room.guests), "a pawn has no colour")
    _require(all(0 <= guest.face < FACES for guest in room.guests), "a pawn has no face")
    _require(_distinct(seats) and len(seats) <= most, "it has too many seats")
    _require({guest.id for guest in room.present} >= set(seats), "a seat names no guest")
    _require(room.captain in (None, *room.people), "the captain has no seat")
    _require({None, *guests} >= {claim.player for claim in room.claims}, "a claim names no guest")
    here = {guest.id for guest in room.present}
    _require(all(p.player in here for p in room.proposals), "a proposal names no guest")
    if room.teams:
        _check_teams(room.teams, room.lobby)


def _check_teams(teams: Lineup, seats: Seats) -> None:
    members = [player for team in teams for player in team.players]
    _require(_distinct([t.id for t in teams]) and len(teams) >= FEWEST_TEAMS, "its teams are wrong")
    _require(sorted(members) == sorted(seats), "its teams are not its players")


def _check_game(game: Game, arrivals: int) -> None:
    circle = game.circle
    _require(circle.opener in circle.seats, "the first giver has no seat")
    _require(0 <= circle.laps_after <= _MOST_LAPS, "the number of laps is out of range")
    _require(bool(game.deck) and all(map(_CELLS.issuperset, game.deck)), "the deck is wrong")
    _require((game.round is None) != (game.result is None), "the game is neither on nor over")
    _require(0 <= game.redraws < _LARGEST_NUMBER, "the number of redraws is out of range")
    _require((game.programme is not None) == game.ways.rules.has_acts, "its acts are out of step")
    _require(bool(game.teams) == game.ways.rules.has_teams, "its teams are out of step")
    if game.teams and game.round:
        _check_teams(game.teams, circle.seats)
        ids = [side.team for side in game.round.sides]
        _require(ids == [team.id for team in game.teams], "a team has no side")
    if game.programme and game.round:
        _check_programme(game.programme, game.round, circle.seats)

    # Old leavers are forgotten while the game still names them, so these need only have arrived.
    named = {*circle.given, *game.excused}
    for round_ in game.rounds:
        _require((round_.kind is None) == (game.programme is None), "a round is of another game")
        _require(bool(round_.sides) == bool(game.teams), "a round is of another game")
        for own in round_.sides or (round_,):
            _check_round(own)
            named.update(_players(own), own.members)
        named.update(round_.gains, round_.audience, round_.benched)
        named.update(round_.hearts, round_.overruled, round_.leavers)
    if game.result:
        _require(bool(game.result.standings), "the result ranks nobody")
        named.update(standing.player for standing in game.result.standings)
    _require(_all_arrived(named, arrivals), "the game names someone who never came")
    if game.round and game.phase is not Phase.REVEAL:
        members = [player for side in game.round.sides for player in (*side.members, *side.queue)]
        playing = members if game.teams else _players(game.round)
        _require(set(circle.seats) >= set(playing), "a round's player has no seat")


def _check_programme(programme: Programme, round_: Round, seats: Seats) -> None:
    kinds = [round_.kind, *(act.kind for act in programme.acts)]
    _require(set(kinds) <= ACTS.keys(), "an act is not in this release")
    _require(kinds[-1] == FINAL, "it has no final")
    for act in programme.acts:
        targets = {question.target for question in act.questions}
        allowed = _CELLS if ACTS[act.kind].has_target else {None}
        _require(bool(targets) and targets.issubset(allowed), "an act's questions are wrong")
    for upcoming in programme.upcoming:
        _require(upcoming.kind == round_.kind, "a round is of another act")
        _require(upcoming.giver in (None, *seats), "a writer has no seat")
        _check_round(upcoming)


def _check_round(round_: Round) -> None:
    cues, pawns = len(round_.cues), (*round_.pawns, *round_.sealed)
    _require(round_.kind in (None, *ACTS), "an act is not in this release")
    if round_.giver is None and not round_.team:  # a team can be left with no members
        _check_round_without_giver(round_)
    else:
        _require(cues in _CUES_GIVEN.get(round_.phase, ()), "a round's cues do not fit its phase")
        _require((round_.target is None) == (round_.phase is Phase.PICK), "a target is out of step")
        _require({pawn.cue for pawn in pawns} <= {*range(1, cues + 1)}, "a pawn answers no cue")
    cells = {*(round_.card or ()), *round_.audience.values(), round_.target}
    cells.update(pawn.cell for pawn in pawns)
    cells.update(round_.locked.values())
    _require(cells - {None} <= _CELLS, "a cell is not on the board")
    _require(all(p.player in round_.queue for p in round_.sealed), "a hidden pawn is out of turn")
    _require(set(round_.locked) <= set(round_.queue[1:]), "a locked cell is out of turn")
    _require(cues > 0 or round_.objector is None, "an objection is to no cue")
    _require(round_.phase is Phase.REVEAL or not round_.hearts, "a heart comes before the reveal")
    _require(_distinct(round_.hearts), "somebody gave two hearts")


def _check_round_without_giver(round_: Round) -> None:
    _require(round_.kind is not None, "a round has no giver")
    act = act_of(round_)
    _require(is_writing(round_) == bool(act.words), "a round does not fit its act")
    _require((round_.target is not None) == act.has_target, "a target is out of step")
    nets = {pawn.net for pawn in (*round_.pawns, *round_.sealed)}
    _require(nets <= ({*range(len(act.net_points))} or {None}), "a pawn's net is wrong")


def _players(round_: Round) -> Seats:
    placers = (pawn.player for pawn in round_.pawns if pawn.player not in round_.leavers)
    objector = () if round_.objector is None else (round_.objector,)
    return (*round_.givers, *round_.queue, *round_.clashed, *placers, *objector)


def _all_arrived(players: Iterable[str], arrivals: int) -> bool:
    """Guests are numbered as they arrive, from `p1`."""
    return all(p[:1] == "p" and p[1:].isdecimal() and 0 < int(p[1:]) <= arrivals for p in players)


def _distinct(players: Collection[str]) -> bool:
    return len(set(players)) == len(players)


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise InvalidRecord(fault)
