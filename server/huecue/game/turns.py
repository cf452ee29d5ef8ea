"""Whose move it is, which moves they have, and what happens if they make none."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from huecue.game import guessing, objection
from huecue.game import round as rounds
from huecue.game.game import Game, close_round, current, need_players, players_needed
from huecue.game.players import PlayerId, Seats
from huecue.game.refusal import is_allowed
from huecue.game.round import GUESSING, Phase, Round
from huecue.game.ways import Ways


class Roles(Struct, frozen=True):
    """What the rules need to know about the players, besides their seats."""

    people: Seats  # the players who are not computers
    captain: PlayerId | None
    relief_judge: PlayerId | None = None  # takes over an objection from a judge who is away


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
    if round_.phase in GUESSING:
        return guessing.guessers(round_)
    if round_.phase is Phase.REVEAL:
        return may_close(round_, roles)[:1]
    return (round_.giver,)


def open_moves(game: Game, ways: Ways) -> dict[str, Seats]:
    """Who could make each move now. The moves go by their names in the protocol.

    Each is simply tried. The moves are pure functions, so trying one changes nothing, and no rule
    has to be written a second time.
    """
    round_, seats = current(game), game.circle.seats
    giver = (round_.giver,)
    trials: dict[str, tuple[Seats, Callable[[PlayerId], object]]] = {
        "pick": (giver, lambda p: rounds.pick(round_, seats, p, round_.card[0], ways)),
        "new_card": (giver, lambda p: rounds.swap_card(round_, p, round_.card, ways)),
        "cue": (giver, lambda p: rounds.give_cue(round_, seats, p, None)),
        "fix_cue": (giver, lambda p: objection.fix_cue(round_, p, None)),
        "skip_cue": (giver, lambda p: rounds.skip_cue(round_, p)),
        "guess": (guessing.guessers(round_), lambda p: guessing.require_turn(round_, p)),
        "object": (seats, lambda p: objection.object_to_cue(round_, p)),
    }
    return {
        move: tuple(player for player in players if is_allowed(trial, player))
        for move, (players, trial) in trials.items()
    }


def decision(game: Game, roles: Roles, ways: Ways) -> object:
    """A value that stays equal for as long as the game waits for the same decision.

    It is derived from who is waited for and which moves they have, so a new move or way to play
    needs no change here.
    """
    if game.round is None or game.phase is Phase.REVEAL:
        return len(game.past), game.phase  # it does not matter who ends up closing a reveal
    # Hidden pawns are left out, because one player's pawn must not make the others' guesses stale.
    game = replace(game, round=replace(game.round, sealed=()))
    waiting = set(waiting_for(game, roles))
    moves = {move: waiting.intersection(who) for move, who in open_moves(game, ways).items()}
    return len(game.past), game.phase, waiting, moves


def judge(round_: Round, roles: Roles) -> PlayerId | None:
    """Who must settle the open objection, if there is one."""
    if round_.objector is None or roles.captain is None:
        return None
    if roles.relief_judge in objection.impartial(round_, roles.people, roles.captain):
        return roles.relief_judge
    return objection.judge(round_, roles.people, roles.captain)


def may_close(round_: Round, roles: Roles) -> Seats:
    """Who may go on to the next round after the reveal. The first of them is asked to."""
    return tuple(player for player in (round_.giver, roles.captain) if player in roles.people)


def is_timed(game: Game, roles: Roles) -> bool:
    """The reveal has no timer, so that somebody has to be there for the next round to begin."""
    return game.phase is not Phase.REVEAL and bool(waiting_for(game, roles))


def skipping_loses_round(phase: Phase) -> bool:
    """A giver who has not given the first cue in time is passed over."""
    return phase in (Phase.PICK, Phase.CUE1)


def skip_turn(game: Game, latecomers: Seats = ()) -> Game:
    """Go on without the move that is due, because time is up or the captain says so."""
    round_ = playable_round(game)
    if round_.objector is not None:
        return replace(game, round=objection.rule(round_, stands=True))
    if skipping_loses_round(round_.phase):
        return close_round(game, latecomers)
    if round_.phase is Phase.CUE2:
        return replace(game, round=rounds.skip_cue(round_, round_.giver))
    return replace(game, round=guessing.skip_guess(round_))


def pass_over_giver(game: Game, latecomers: Seats = ()) -> Game:
    """End the round unscored, at any time before its reveal."""
    if game.phase is Phase.REVEAL:
        raise rounds.wrong_phase(game.phase)
    return close_round(game, latecomers)
