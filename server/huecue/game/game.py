"""A game: rounds one after another, with people coming and going."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from huecue.game.guessing import without_guesser
from huecue.game.players import (
    Circle,
    Lot,
    PlayerId,
    Seats,
    with_seat,
    with_turn_used,
    without_seat,
)
from huecue.game.refusal import Refusal
from huecue.game.round import Round, wrong_phase
from huecue.game.standings import Result
from huecue.game.state import CUEING, Card, Phase
from huecue.game.ways import USUAL, Ways


class Game(Struct, frozen=True):
    circle: Circle
    laps: int  # as they were at the start
    deck: tuple[Card, ...]  # already shuffled
    past: tuple[Round, ...]  # a round here that never reached its reveal was passed over
    round: Round | None  # None once the game is over
    result: Result | None = None
    ways: Ways = USUAL  # as they were at the start; each round has its own, which can differ
    redraws: int = 0  # how often a drawn giver has been replaced before giving a cue
    excused: Seats = ()  # drawn givers who declined, or were passed over

    @property
    def phase(self) -> Phase:
        return self.round.phase if self.round else Phase.OVER

    @property
    def rounds(self) -> tuple[Round, ...]:
        """All rounds so far, including the present one."""
        return (*self.past, self.round) if self.round else self.past


def start(
    seats: Seats, first_giver: PlayerId, deck: tuple[Card, ...], laps: int | None, ways: Ways
) -> Game:
    require_players(seats, ways)
    laps = laps or ways.rules.laps(len(seats))
    circle = Circle(seats, opener=first_giver, given=(first_giver,), laps_after=laps - 1)
    return _deal(Game(circle, laps, deck, past=(), round=None, ways=ways), first_giver)


def require_players(seats: Seats, ways: Ways) -> None:
    if not ways.rules.min_players <= len(seats) <= ways.rules.max_players:
        raise need_players(ways)


def need_players(ways: Ways) -> Refusal:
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
        player in round_.gains
        if round_.phase is Phase.REVEAL
        else round_.giver == player or any(pawn.player == player for pawn in round_.pawns)
        for round_ in game.rounds
    )


def cards_dealt(game: Game) -> int:
    """Before the present one. It changes whenever a giver's turn begins."""
    return len(game.past) + game.redraws


def spare_card(game: Game) -> Card:
    """This round's second card, from the bottom of the deck."""
    return game.deck[-1 - cards_dealt(game) % len(game.deck)]


def round_count(game: Game) -> int:
    """How long the game is, if nobody else comes or goes."""
    return len(game.rounds) + _rounds_to_come(game)


def next_giver(game: Game, latecomers: Seats) -> PlayerId | None:
    """Who gives once this round is closed and the latecomers are seated.

    It is None if the game ends then, or if the giver has yet to be drawn.
    """
    if not _rounds_to_come(game):
        return None
    return game.ways.rules.next_giver(seat(game, latecomers).circle)


def players_needed(game: Game) -> int:
    """How many must join before play can go on. A scored round can always be closed."""
    if game.phase in (Phase.REVEAL, Phase.OVER):
        return 0
    return max(0, game.ways.rules.min_players - len(game.circle.seats))


def seats_at_once(game: Game) -> bool:
    """Whether a latecomer can sit down now, without waiting for the next round."""
    if players_needed(game):
        return True
    joins_at = game.ways.rules.joins_at(game.phase, last_round=not _rounds_to_come(game))
    return joins_at == "cue" and game.phase in (Phase.PICK, *CUEING)


def close_round(game: Game, latecomers: Seats, lot: Lot) -> Game:
    """Begin the next round with the latecomers seated, or end the game if none is left.

    Closing a round before its reveal passes over the giver: it scores nothing.
    """
    game = replace(game, past=(*game.past, current(game)), round=None)
    if not _rounds_to_come(game):
        return _finish(game, latecomers)
    game = seat(game, latecomers)
    if giver := game.ways.rules.next_giver(game.circle):
        return _deal(replace(game, circle=with_turn_used(game.circle, giver)), giver)
    return _deal(game, _draw(game, lot, after=game.past[-1].giver))


def pass_over(game: Game, latecomers: Seats, lot: Lot) -> Game:
    """Go on without this giver. The round is lost, unless another can be drawn for it."""
    return decline(game, lot) if _can_decline(game) else close_round(game, latecomers, lot)


def can_redraw(game: Game) -> bool:
    return game.round is not None and game.ways.rules.can_replace_giver(game.round)


def _can_decline(game: Game) -> bool:
    """A player is excused once in a game, so that the game always comes to an end."""
    return can_redraw(game) and current(game).giver not in game.excused


def require_can_decline(game: Game) -> None:
    if not _can_decline(game):
        raise Refusal("cannot_decline", "A crowd's giver may decline once, before the first cue.")


def decline(game: Game, lot: Lot) -> Game:
    require_can_decline(game)
    return redraw(replace(game, excused=(*game.excused, current(game).giver)), lot)


def redraw(game: Game, lot: Lot) -> Game:
    """Begin this round again with another giver, and with a card that nobody has seen."""
    giver = _draw(game, lot, after=current(game).giver)
    return _deal(replace(game, redraws=game.redraws + 1), giver)


def end(game: Game, latecomers: Seats) -> Game:
    """Stop early. The scores stand, and a round that is not yet revealed does not count."""
    revealed = current(game).phase is Phase.REVEAL
    return _finish(
        replace(game, past=game.rounds if revealed else game.past, round=None), latecomers
    )


def seat(game: Game, players: Seats) -> Game:
    for player in players:
        game = replace(game, circle=with_seat(game.circle, player))
    return game


def unseat(game: Game, player: PlayerId, latecomers: Seats, lot: Lot) -> Game:
    """Drop a seat. If it was the giver's the round is lost, and the latecomers join the next."""
    game = replace(game, circle=without_seat(game.circle, player))
    round_ = game.round
    if round_ is None or round_.phase is Phase.REVEAL:
        return game
    if round_.giver == player:
        return redraw(game, lot) if can_redraw(game) else close_round(game, latecomers, lot)
    return replace(game, round=without_guesser(round_, game.circle.seats, player))


def _rounds_to_come(game: Game) -> int:
    return 0 if game.result else game.ways.rules.rounds_to_come(game.circle, game.rounds)


def _draw(game: Game, lot: Lot, after: PlayerId) -> PlayerId:
    givers = tuple(round_.giver for round_ in game.past)
    return lot.draw(game.circle.seats, givers, game.excused, after)


def _deal(game: Game, giver: PlayerId) -> Game:
    return replace(game, round=Round(giver, game.deck[cards_dealt(game) % len(game.deck)]))


def _finish(game: Game, latecomers: Seats) -> Game:
    """Someone who left, and is back but not yet seated, is ranked with the score they have."""
    played = {player for round_ in game.past for player in round_.gains}
    game = seat(game, tuple(player for player in latecomers if player in played))
    return replace(game, result=game.ways.rules.result(game.circle.seats, game.past))
