"""Whose move it is, which moves they have, and what happens if they make none."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from huecue.game import game as games
from huecue.game import guessing, objection, sides
from huecue.game import round as rounds
from huecue.game.game import Game, cards_dealt, current, need_players, pass_over, players_needed
from huecue.game.players import Lot, PlayerId, Seats, all_but
from huecue.game.programme import is_writing, open_to_guesses, yet_to_write
from huecue.game.round import Round
from huecue.game.state import GUESSING, LinedUp, Phase
from huecue.game.ways import Ways


class Roles(Struct, frozen=True):
    """What the rules need to know about the players, besides their seats."""

    people: Seats  # the players who are not computers
    captain: PlayerId | None
    relief: PlayerId | None = None  # rules, or closes a reveal, for somebody who is away
    has_presenter: bool = False  # then no player closes a reveal


def playable_round(game: Game) -> Round:
    """The present round, unless the game is over or is waiting for players."""
    round_ = current(game)
    if players_needed(game):
        raise need_players(game.ways)
    return round_


def waiting_for(game: Game, roles: Roles) -> Seats:
    """Everyone whose move it is."""
    round_ = game.round
    if round_ is None or players_needed(game):
        return ()
    if deciding := judge(round_, roles):
        return (deciding,)
    if round_.phase is Phase.REVEAL:
        return () if game.programme else may_close(round_, roles)[:1]
    if round_.sides:
        return sides.movers(round_)
    if round_.phase in GUESSING:
        return guessing.guessers(round_)
    if game.programme and is_writing(round_):
        return yet_to_write(game.programme)
    return round_.givers


def open_moves(game: Game, ways: Ways) -> dict[str, Seats]:
    """Who can make each of this phase's moves now. The moves go by their names in the protocol."""
    round_ = current(game)
    if is_writing(round_):
        return _writers_moves(game, ways)
    if round_.sides:
        return _teams_moves(round_)
    giver = round_.givers
    match round_.phase:
        case Phase.PICK:
            return {"pick": giver, "new_card": giver if rounds.can_swap_card(round_, ways) else ()}
        case Phase.CUE1:
            return {"cue": giver}
        case Phase.CUE2:
            return {"cue": giver, "skip_cue": giver}
        case Phase.GUESS1 | Phase.GUESS2 if round_.objector is None:
            return {
                "fix_cue": giver if objection.can_fix_cue(round_) else (),
                "guess": guessing.guessers(round_),
                "lock": guessing.may_lock(round_),
                "object": _may_object(game) if objection.can_object(round_) else (),
            }
    return {}


def _writers_moves(game: Game, ways: Ways) -> dict[str, Seats]:
    def those(may: Callable[[Round], bool]) -> Seats:
        return tuple(giver for own in game.upcoming if may(own) for giver in own.givers)

    return {
        "pick": those(lambda own: own.phase is Phase.PICK),
        "new_card": those(lambda own: rounds.can_swap_card(own, ways)),
        "cue": those(lambda own: own.phase is Phase.CUE1),
        "skip_cue": those(lambda own: not own.cues),
        "fix_cue": those(objection.can_fix_cue),
    }


def _teams_moves(round_: Round) -> dict[str, Seats]:
    def givers(may: Callable[[Round], bool]) -> Seats:
        return tuple(
            p for side in round_.sides if may(side) for p in side.givers if p in side.members
        )

    due = sides.movers(round_)
    has_second = givers(lambda side: side.giver in due and bool(side.cues))
    return {
        "guess" if round_.phase in GUESSING else "cue": due,
        "skip_cue": has_second,
        "fix_cue": givers(objection.can_fix_cue),
    }


def round_for_move(game: Game, player: PlayerId, *phases: Phase) -> Round:
    """The player's own round. A team has to wait until the table is in one of these phases."""
    round_ = current(game)
    if round_.sides:
        rounds.require_phase(round_, *phases)
        if player not in sides.movers(round_):
            raise guessing.not_your_turn() if round_.phase in GUESSING else rounds.not_giver()
    return games.own_round(game, player)


def skip_cue(game: Game, player: PlayerId) -> Game:
    """A giver does without their second cue, or a writer without their only one."""
    round_ = round_for_move(game, player, Phase.CUE2)
    if not is_writing(current(game)):
        return games.with_own_round(game, rounds.skip_cue(round_, player))
    rounds.require_giver(round_, player, Phase.PICK, Phase.CUE1)
    return games.without_writer(game, player)


def _may_object(game: Game) -> Seats:
    guessers = all_but(game.circle.seats, current(game).giver)
    barred = game.ways.rules.barred_from_objecting(game.rounds)
    return tuple(player for player in guessers if player not in barred) if barred else guessers


def is_same_decision(before: Game, after: Game, roles: tuple[Roles, Roles], ways: Ways) -> bool:
    """Whether the same players are waited for, at the same stage, with the same moves to make.

    All of that is derived from the rules, so a new move or way to play needs no change here.
    `roles` are those before and after.
    """
    if (cards_dealt(before), before.phase) != (cards_dealt(after), after.phase):
        return False
    if after.phase in (Phase.REVEAL, Phase.OVER):
        return True  # it does not matter who ends up closing a reveal
    if after.ways.rules.timer(current(after)):
        # The timer is for everybody, so people who come and go must not restart it.
        is_same_stage = current(before).showing == current(after).showing
        return is_same_stage and _hold_up(before, roles[0]) == _hold_up(after, roles[1])
    before, after = _without_hidden_pawns(before), _without_hidden_pawns(after)
    waiting = set(waiting_for(after, roles[1]))
    if waiting != set(waiting_for(before, roles[0])):
        return False
    return _moves_of(waiting, before, ways) == _moves_of(waiting, after, ways)


def _without_hidden_pawns(game: Game) -> Game:
    """One player's hidden pawn must not make the others' guesses stale."""
    round_ = current(game)
    return replace(game, round=replace(round_, sealed=())) if round_.sealed else game


def _hold_up(game: Game, roles: Roles) -> tuple[bool, PlayerId | None]:
    """What can stop a timer: too few players, or an objection that somebody must settle."""
    return bool(players_needed(game)), judge(current(game), roles)


def _moves_of(players: set[PlayerId], game: Game, ways: Ways) -> set[tuple[PlayerId, str]]:
    moves = open_moves(game, ways).items()
    return {(player, move) for move, who in moves for player in players.intersection(who)}


def judge(round_: Round, roles: Roles) -> PlayerId | None:
    """Who must settle the open objection, if there is one."""
    if round_.objector is None or roles.captain is None:
        return None
    if roles.relief in objection.impartial(round_, roles.people, roles.captain):
        return roles.relief
    return objection.judge(round_, roles.people, roles.captain)


def may_close(round_: Round, roles: Roles) -> Seats:
    """Who may go on to the next round after the reveal. The first of them is asked to."""
    closers = () if roles.has_presenter else (roles.relief, round_.giver, roles.captain)
    return tuple(player for player in closers if player in roles.people)


def seconds_allowed(game: Game, roles: Roles, turn_seconds: int | None) -> float | None:
    """How long the present decision may take. A mode's own timers come before the room's.

    The room's does not run at a reveal, so that somebody has to be there for the next round.
    """
    if game.round is None or players_needed(game):
        return None
    if seconds := game.ways.rules.timer(game.round):
        return seconds
    return turn_seconds if game.phase is not Phase.REVEAL and waiting_for(game, roles) else None


def skipping_loses_round(round_: Round) -> bool:
    """A giver who has not given the first cue in time is passed over."""
    return round_.giver is not None and round_.phase in (Phase.PICK, Phase.CUE1)


def skip_turn(game: Game, latecomers: Seats, lot: Lot, lined_up: LinedUp) -> Game:
    """Go on without the move that is due, because time is up or the captain says so."""
    round_ = playable_round(game)
    if round_.objector is not None:
        return replace(game, round=objection.rule(round_, stands=True))
    if round_.sides and round_.phase is not Phase.REVEAL:
        return replace(game, round=sides.skipped(round_, lined_up))
    if skipping_loses_round(round_):
        return pass_over(game, latecomers, lot)
    match round_.phase:
        case Phase.PICK if round_.showing:
            return replace(game, round=open_to_guesses(round_, game.circle.seats))
        case Phase.PICK:
            return replace(game, round=replace(round_, showing=True))
        case Phase.CUE1:
            return games.end_writing(game, latecomers)
        case Phase.CUE2:
            return replace(game, round=rounds.reveal(round_))
        case Phase.REVEAL:
            return games.close_round(game, latecomers, lot)
    return replace(game, round=guessing.skip_guess(round_, lined_up))
