"""A game: rounds one after another, with people coming and going."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from huecue.game import programme as programmes
from huecue.game import sides, teams
from huecue.game.guessing import without_guesser
from huecue.game.material import Material
from huecue.game.players import (
    Circle,
    Lot,
    Phones,
    PlayerId,
    Seats,
    clockwise_after,
    with_seat,
    with_turn_used,
    without_seat,
)
from huecue.game.programme import Programme, is_writing
from huecue.game.refusal import Refusal
from huecue.game.round import Round, giver_of, played, wrong_phase
from huecue.game.standings import Result
from huecue.game.state import CUEING, Card, Phase
from huecue.game.teams import FEWEST_TEAMS, Lineup
from huecue.game.timing import Timing, seconds_that_fit
from huecue.game.ways import USUAL, Ways
from huecue.game.ways import teams as team_rules
from huecue.limits import MINUTE, SECOND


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
    programme: Programme | None = None  # in a game of acts
    timing: Timing | None = None  # in a game that is played to the clock
    stopped: bool = False  # somebody ended it with play still to come
    teams: Lineup = ()  # in a game of teams
    strikes: int = 0  # how often a cue has been struck

    @property
    def phase(self) -> Phase:
        return self.round.phase if self.round else Phase.OVER

    @property
    def rounds(self) -> tuple[Round, ...]:
        """All rounds so far, including the present one."""
        return (*self.past, self.round) if self.round else self.past

    @property
    def upcoming(self) -> tuple[Round, ...]:
        """The rounds that are written or drawn, and are still secret."""
        return self.programme.upcoming if self.programme else ()

    @property
    def open_rounds(self) -> tuple[Round, ...]:
        """Those in which a giver can make a move: each writer's or team's, or the present one."""
        if self.round is None:
            return ()
        return self.upcoming if is_writing(self.round) else self.round.sides or (self.round,)


def start(
    seats: Seats,
    first_giver: PlayerId,
    deck: tuple[Card, ...],
    laps: int | None,
    ways: Ways,
    minutes: int | None = None,
    material: Callable[[], Material] | None = None,
    lineup: tuple[Lineup, Lot] | None = None,
) -> Game:
    """`material` is asked only for a game of acts, and `lineup` is for a game of teams."""
    require_players(seats, ways)
    laps = laps or ways.rules.laps(len(seats))
    circle = Circle(seats, opener=first_giver, given=(first_giver,), laps_after=laps - 1)
    timing = Timing(minutes * MINUTE - ways.rules.spare_seconds * SECOND) if minutes else None
    game = Game(circle, laps, deck, past=(), round=None, ways=ways, timing=timing)
    if ways.rules.has_teams:
        assert lineup is not None
        return _deal_to_teams(replace(game, teams=lineup[0]), lineup[1])
    if not ways.rules.has_acts:
        return _deal(game, first_giver)
    assert material is not None
    return _next_in_programme(game, programmes.plan(material(), minutes))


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


def own_round(game: Game, player: PlayerId) -> Round:
    """The round in which this player picks a colour or gives a cue, or plays for their team."""
    round_ = current(game)
    if round_.sides:
        return sides.side_of(round_, player) or round_
    return next((own for own in game.open_rounds if own.giver == player), round_)


def with_own_round(game: Game, round_: Round) -> Game:
    if round_.team:
        return _with_sides_in_step(game, sides.with_side(current(game), round_))
    if not (game.programme and is_writing(current(game))):
        return replace(game, round=round_)
    upcoming = tuple(round_ if own.giver == round_.giver else own for own in game.upcoming)
    return replace(game, programme=replace(game.programme, upcoming=upcoming))


def used_cues(rounds: Iterable[Round]) -> tuple[str, ...]:
    return tuple(cue.text for r in played(rounds) for cue in (*r.withdrawn, *r.cues) if cue.text)


def unplayed_cues(game: Game) -> tuple[str, ...]:
    """Those that players have written, and that the table has yet to see."""
    secret = game.round.sides if game.round and game.phase is not Phase.REVEAL else ()
    return used_cues(own for own in (*game.upcoming, *secret) if own.giver)


def scores(game: Game, players: Iterable[PlayerId], rounds: Sequence[Round]) -> dict[PlayerId, int]:
    """The points of these rounds. A member of a team has the team's, however late they joined."""
    totals = game.ways.rules.scores(players, rounds)
    for team in game.teams:
        totals |= dict.fromkeys(team.players, sum(team_rules.points_by_round(team.id, rounds)))
    return totals


def took_part(game: Game, player: PlayerId) -> bool:
    """Whether the game's record mentions this player."""
    ranked = game.result is not None and any(s.player == player for s in game.result.standings)
    return ranked or any(
        player in round_.gains
        if round_.phase is Phase.REVEAL
        else any(_has_moved(own, player) for own in round_.sides or (round_,))
        for round_ in game.rounds
    )


def _has_moved(round_: Round, player: PlayerId) -> bool:
    return player in (round_.giver, round_.first_giver, *(pawn.player for pawn in round_.pawns))


def cards_dealt(game: Game) -> int:
    """Before the present one. It changes whenever a giver's turn begins."""
    return len(game.past) + game.redraws


def spare_card(game: Game, round_: Round) -> Card:
    """A round's second card. It lies as far from the deck's bottom as the first from its top."""
    return game.deck[-1 - game.deck.index(round_.card) if round_.card in game.deck else 0]


def round_count(game: Game) -> int:
    """How long the game is, if nobody else comes or goes."""
    return len(game.rounds) + _rounds_to_come(game)


def ended_early(game: Game) -> bool:
    """Of a game that is over."""
    if game.programme or game.timing or game.teams:
        return game.stopped
    return game.ways.rules.ended_early(game.circle, game.past)


def with_time_played(game: Game, milliseconds: int) -> Game:
    """Call this as each step begins. It decides in time which act or round is the last."""
    if game.timing is None or game.round is None:
        return game
    timing = replace(game.timing, played=game.timing.played + milliseconds)
    players = len(game.circle.seats)
    if game.programme:
        programme = programmes.kept_to_time(game.programme, game.round, players, timing)
        return replace(game, programme=programme, timing=timing)
    opening = Phase.CUE1 if game.teams else Phase.PICK
    if timing.rounds_to_come and game.phase in (opening, Phase.REVEAL):
        each, under_way = game.ways.rules.seconds_a_round(players), game.phase is opening
        fit = seconds_that_fit(timing, estimated_so_far=(len(game.rounds) - under_way) * each)
        timing = replace(timing, rounds_to_come=max(0, int(fit / each) - under_way))
    return replace(game, timing=timing)


def next_giver(game: Game, latecomers: Seats) -> PlayerId | None:
    """Who gives once this round is closed and the latecomers are seated.

    It is None if the game ends then, or if the giver has yet to be drawn.
    """
    if not _rounds_to_come(game):
        return None
    if game.upcoming and not is_writing(current(game)):
        return game.upcoming[0].giver
    return game.ways.rules.next_giver(seat(game, latecomers).circle)


def players_needed(game: Game) -> int:
    """How many must join before play can go on. A scored round can always be closed."""
    if game.phase in (Phase.REVEAL, Phase.OVER):
        return 0
    return max(0, game.ways.rules.min_players - len(game.circle.seats))


def seats_at_once(game: Game, *, is_opening: bool) -> bool:
    """Whether a latecomer can sit down now, without waiting for the next round.

    In a game of acts each cue is a round, but none has been shown while an act `is_opening`.
    """
    if players_needed(game):
        return True
    if game.programme:
        return is_opening and _rounds_to_come(game) > 0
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
    if game.teams:
        return _deal_to_teams(game, lot)
    if game.programme:
        return _next_in_programme(game, game.programme)
    if giver := game.ways.rules.next_giver(game.circle):
        return _deal(replace(game, circle=with_turn_used(game.circle, giver)), giver)
    return _deal(game, _draw(game, lot, after=game.past[-1].giver))


def moved_on(game: Game, latecomers: Seats, lot: Lot) -> Game:
    """What follows by itself in a game of acts, once all have written or a cue is withdrawn.

    The table does not wait for another cue in place of a withdrawn one.
    """
    if game.programme is None or game.phase is not Phase.CUE1 or players_needed(game):
        return game
    if not is_writing(current(game)):
        return close_round(game, latecomers, lot)
    return game if programmes.yet_to_write(game.programme) else end_writing(game, latecomers)


def without_writer(game: Game, player: PlayerId) -> Game:
    """They have no round in this act."""
    assert game.programme is not None
    return replace(game, programme=programmes.without_givers(game.programme, player))


def end_writing(game: Game, latecomers: Seats) -> Game:
    """Play the cues that have been written. The writing itself is no round, and is not kept."""
    assert game.programme is not None
    written = programmes.without_givers(game.programme, *programmes.yet_to_write(game.programme))
    game = seat(replace(game, round=None, redraws=game.redraws + 1), latecomers)
    return _next_in_programme(game, written)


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
    return redraw(replace(game, excused=(*game.excused, giver_of(current(game)))), lot)


def redraw(game: Game, lot: Lot) -> Game:
    """Begin this round again with another giver, and with a card that nobody has seen."""
    giver = _draw(game, lot, after=current(game).giver)
    return _deal(replace(game, redraws=game.redraws + 1), giver)


def end(game: Game, latecomers: Seats) -> Game:
    """Stop early. The scores stand, and a round that is not yet revealed does not count."""
    revealed = current(game).phase is Phase.REVEAL
    stopped = not revealed or _rounds_to_come(game) > 0
    past = game.rounds if revealed else game.past
    return _finish(replace(game, past=past, round=None, stopped=stopped), latecomers)


def seat(game: Game, players: Seats) -> Game:
    for player in players:
        game = replace(game, circle=with_seat(game.circle, player))
    return game


def seat_at_once(game: Game, players: Seats) -> Game:
    """In a game of acts, they also get a part in the round that was waiting for them."""
    game = seat(game, players)
    if game.programme is None:
        return game
    programme, round_ = programmes.dealt_in(game.programme, current(game), players, game.deck)
    return replace(game, programme=programme, round=round_)


def unseat(game: Game, player: PlayerId, latecomers: Seats, lot: Lot) -> Game:
    """Drop a seat. If it was the giver's the round is lost, and the latecomers join the next."""
    game = replace(game, circle=without_seat(game.circle, player))
    if game.programme:
        game = without_writer(game, player)
    round_ = game.round
    if round_ is None or round_.phase is Phase.REVEAL or game.teams:
        return game
    if round_.giver == player:
        return redraw(game, lot) if can_redraw(game) else close_round(game, latecomers, lot)
    return replace(game, round=without_guesser(round_, game.circle.seats, player))


def with_teams_following_seats(game: Game, phones: Phones) -> Game:
    """Call this when the seats have changed. No team is folded while its result is on show."""
    if game.round is None:
        return game
    lineup = teams.with_seats(game.teams, game.circle.seats, phones)
    if game.phase is Phase.REVEAL:
        return replace(game, teams=lineup)
    lineup = teams.playable(lineup, phones)
    round_ = sides.with_members(game.round, lineup)
    round_ = sides.with_stand_ins(round_, absent=(), available=game.circle.seats)
    return _with_sides_in_step(replace(game, teams=lineup), round_)


def _with_sides_in_step(game: Game, round_: Round) -> Game:
    return replace(game, round=round_ if players_needed(game) else sides.advanced(round_))


def _rounds_to_come(game: Game) -> int:
    if game.result:
        return 0
    if game.programme:
        to_come = programmes.rounds_to_come(game.programme, len(game.circle.seats), game.timing)
        # The first cue that is played has the number that the writing had.
        return to_come - bool(game.upcoming and game.round and is_writing(game.round))
    if game.timing:
        return game.timing.rounds_to_come
    if game.teams:
        length = team_rules.rounds_for(max(len(team.players) for team in game.teams))
        return max(0, length - len(game.rounds))
    return game.ways.rules.rounds_to_come(game.circle, game.rounds)


def _next_in_programme(game: Game, programme: Programme) -> Game:
    opener = game.circle.opener
    seats = (opener, *clockwise_after(game.circle.seats, opener))
    programme, round_ = programmes.next_round(programme, seats, game.deck, game.ways, game.timing)
    return replace(game, programme=programme, round=round_)


def _draw(game: Game, lot: Lot, after: PlayerId | None) -> PlayerId:
    givers = tuple(giver for round_ in game.past for giver in round_.givers)
    return lot.draw(game.circle.seats, givers, game.excused, after)


def _deal(game: Game, giver: PlayerId) -> Game:
    return replace(game, round=Round(giver, game.deck[cards_dealt(game) % len(game.deck)]))


def _deal_to_teams(game: Game, lot: Lot) -> Game:
    """A team that placed no pawn, and has one member there, is folded as if the rest had left."""
    lineup = teams.reunited(teams.with_seats(game.teams, game.circle.seats, lot.phones), lot.phones)
    idle = {side.team for round_ in game.past[-1:] for side in round_.sides if not side.pawns}
    for team in lineup:
        is_stranded = team.id in idle and sum(p in lot.available for p in team.players) == 1
        if is_stranded and len(lineup) > FEWEST_TEAMS:
            lineup = teams.folded(lineup, team, lot.phones)
    lineup, number = teams.playable(lineup, lot.phones), cards_dealt(game)
    card = game.deck[number % len(game.deck)]
    round_ = sides.deal(lineup, card[number % len(card)], game.ways, game.past, lot.available)
    return replace(game, teams=lineup, round=round_)


def _finish(game: Game, latecomers: Seats) -> Game:
    """Someone who left, and is back but not yet seated, is ranked with the score they have."""
    scorers = {player for round_ in game.past for player in round_.gains}
    game = seat(game, tuple(player for player in latecomers if player in scorers))
    if game.teams:
        lineup = teams.with_seats(game.teams, game.circle.seats, phones={})
        return replace(game, teams=lineup, result=team_rules.result(lineup, game.past))
    result = game.ways.rules.result(game.circle.seats, game.past)
    return replace(game, result=result, programme=game.programme and Programme())
