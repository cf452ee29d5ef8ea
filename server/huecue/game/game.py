"""A game: rounds one after another, with people coming and going."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from huecue.game.circle import Circle, givers_to_come, hand_on, new_circle, with_seat, without_seat
from huecue.game.guessing import without_guesser
from huecue.game.players import PlayerId, Seats
from huecue.game.refusal import Refusal
from huecue.game.round import Card, Phase, Round, wrong_phase
from huecue.game.standings import Result, result, scores
from huecue.game.ways import USUAL, Ways


class Game(Struct, frozen=True):
    circle: Circle
    deck: tuple[Card, ...]  # already shuffled
    past: tuple[Round, ...]  # a round here that never reached its reveal was passed over
    round: Round | None  # None once the game is over
    result: Result | None = None
    laps: int | None = None  # None in a game that was stored by an earlier release
    ways: Ways = USUAL  # as they were at the start; each round has its own, which can differ

    @property
    def phase(self) -> Phase:
        return self.round.phase if self.round else Phase.OVER

    @property
    def rounds(self) -> tuple[Round, ...]:
        """All rounds so far, including the present one."""
        return (*self.past, self.round) if self.round else self.past


def start(
    seats: Seats,
    first_giver: PlayerId,
    deck: tuple[Card, ...],
    laps: int | None = None,
    ways: Ways = USUAL,
) -> Game:
    require_players(seats, ways)
    laps = laps or ways.rules.laps(len(seats))
    circle = new_circle(seats, first_giver, laps)
    return _deal(Game(circle, deck, past=(), round=None, laps=laps, ways=ways))


def require_players(seats: Seats, ways: Ways) -> None:
    if not ways.rules.min_players <= len(seats) <= ways.rules.max_players:
        raise need_players(ways)


def need_players(ways: Ways = USUAL) -> Refusal:
    fewest, most = ways.rules.min_players, ways.rules.max_players
    return Refusal("need_players", f"The game needs {fewest} to {most} players.", min=fewest)


def current(game: Game) -> Round:
    if game.round is None:
        raise wrong_phase(Phase.OVER)
    return game.round


def used_cues(rounds: Iterable[Round]) -> tuple[str, ...]:
    return tuple(cue.text for r in rounds for cue in (*r.withdrawn, *r.cues) if cue.text)


def took_part(game: Game, player: PlayerId) -> bool:
    """Whether the game's record mentions this player."""
    ranked = game.result is not None and any(s.player == player for s in game.result.standings)
    return ranked or any(
        round_.giver == player or any(pawn.player == player for pawn in round_.pawns)
        for round_ in game.rounds
    )


def spare_card(game: Game) -> Card:
    """This round's second card, from the bottom of the deck."""
    return game.deck[-1 - len(game.past) % len(game.deck)]


def round_count(game: Game) -> int:
    """How long the game is, if nobody else comes or goes."""
    return len(game.rounds) + (len(givers_to_come(game.circle)) if game.round else 0)


def next_giver(game: Game, latecomers: Seats = ()) -> PlayerId | None:
    """Who gives once this round is closed and the latecomers are seated; None if the game ends."""
    if game.round is None or not givers_to_come(game.circle):
        return None
    return givers_to_come(seat(game, latecomers).circle)[0]


def players_needed(game: Game) -> int:
    """How many must join before play can go on. A scored round can always be closed."""
    if game.phase in (Phase.REVEAL, Phase.OVER):
        return 0
    return max(0, game.ways.rules.min_players - len(game.circle.seats))


def close_round(game: Game, latecomers: Seats = ()) -> Game:
    """Begin the next round with the latecomers seated, or end the game if none is left.

    Closing a round before its reveal passes over the giver: it scores nothing.
    """
    game = replace(game, past=(*game.past, current(game)), round=None)
    if not givers_to_come(game.circle):
        return _finish(game, latecomers)
    return _deal(seat(game, latecomers))


def end(game: Game, latecomers: Seats = ()) -> Game:
    """Stop early. The scores stand, and a round that is not yet revealed does not count."""
    revealed = current(game).phase is Phase.REVEAL
    return _finish(
        replace(game, past=game.rounds if revealed else game.past, round=None), latecomers
    )


def seat(game: Game, players: Seats) -> Game:
    circle = game.circle
    for player in players:
        circle = with_seat(circle, player)
    return replace(game, circle=circle)


def unseat(game: Game, player: PlayerId, latecomers: Seats = ()) -> Game:
    """Drop a seat. If it was the giver's the round is lost, and the latecomers join the next."""
    game = replace(game, circle=without_seat(game.circle, player))
    if game.round is None:
        return game
    if game.round.giver == player and game.phase is not Phase.REVEAL:
        return close_round(game, latecomers)
    return replace(game, round=without_guesser(game.round, player))


def _deal(game: Game) -> Game:
    circle, giver = hand_on(game.circle)
    card = game.deck[len(game.past) % len(game.deck)]
    return replace(game, circle=circle, round=Round(giver, card))


def _finish(game: Game, latecomers: Seats) -> Game:
    """Someone who left, and is back but not yet seated, is ranked with the score they have."""
    played = scores(game.past)
    game = seat(game, tuple(player for player in latecomers if player in played))
    return replace(game, result=result(game.circle.seats, game.past))
