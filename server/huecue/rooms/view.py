"""What a screen may know of a room. This is the only filter between the secrets and the network.

A socket's view is `public_view`, which is the same for everybody, joined to its private part.
A feature may add fields of its own, and nothing else of a room leaves the hub.
"""

from collections.abc import Mapping

from msgspec import Struct

from huecue.bots import Level
from huecue.game import objection, turns
from huecue.game.awards import awards
from huecue.game.cell import Cell, distance
from huecue.game.feats import Award, best_cue
from huecue.game.game import Game, next_giver, players_needed, round_count, took_part, used_cues
from huecue.game.guessing import pawn_to_take_back, withdraws_cue
from huecue.game.pawns import Pawn
from huecue.game.players import PlayerId, Seats
from huecue.game.rating import Rating, rating
from huecue.game.round import GUESSING, Card, Phase, Round, can_swap_card
from huecue.game.standings import (
    Standing,
    Tie,
    TieBreak,
    any_scored,
    audience_tally,
    scores,
    table_score,
    ties,
)
from huecue.game.ways import Mode
from huecue.game.ways.classic import GiverOrder, JoinsAt
from huecue.rooms.hosts import host_id
from huecue.rooms.languages import explanation
from huecue.rooms.modes import ModeView, mode_views, suggested_mode
from huecue.rooms.options import Options, fixed_in
from huecue.rooms.permissions import open_actions
from huecue.rooms.room import Guest, News, Room, Status
from huecue.rooms.rotation import next_seats
from huecue.rooms.tokens import Digest

_SECOND_HALF = (Phase.CUE2, Phase.GUESS2)
# These keep a crowd's views small enough to send to a hundred phones.
_MOST_PLAYERS_WITH_HISTORY = 10
MOST_PAWNS_IN_RECAP = 20


class PlayerView(Struct):
    id: PlayerId
    name: str
    initial: str
    pawn: int
    face: int
    status: Status
    score: int
    gained: int | None  # at a reveal, this round's share of the score
    connected: bool
    bot: Level | None


class CueView(Struct, omit_defaults=True):
    text: str | None
    # These are sent only where somebody speaks another language than the giver.
    language: str | None = None
    meanings: dict[str, str] = {}
    unexplained: tuple[str, ...] = ()


class PawnView(Struct):
    player: PlayerId
    cell: Cell
    cue: int
    points: int | None
    unsure: bool


class RoundView(Struct):
    giver: PlayerId
    cues: list[CueView]
    pawns: list[PawnView]
    target: Cell | None  # stays secret for good if the giver was passed over
    hearts: int


class PastRound(Struct):
    giver: PlayerId
    gains: dict[PlayerId, int]


class AudienceView(Struct):
    player: PlayerId
    score: int
    cell: Cell | None  # at a reveal, this round's guess
    points: int | None  # and what it earned


class ObjectionView(Struct):
    by: PlayerId
    judge: PlayerId


class ClaimView(Struct):
    id: int
    player: PlayerId | None
    code: str


class HostView(Struct):
    id: int
    code: str
    approved_by: PlayerId | None


class TakeBackView(Struct):
    player: PlayerId
    withdraws_cue: bool


class You(Struct):
    id: PlayerId
    status: Status
    language: str
    card: Card | None = None
    target: Cell | None = None
    hidden_guess: Cell | None = None  # their own, while all guess at once or from the audience
    hearted: bool = False
    blocked: list[Cell] = []  # the cells on which their next pawn would be refused


class RulesView(Struct):
    """The numbers in the rules of the present round, or of the next game, for a screen to show."""

    min_players: int
    max_players: int
    laps: int
    points: tuple[int, ...]  # for a pawn on the target, one cell from it, and so on
    frame_radius: int
    giver_points: int  # for each pawn in the frame
    words: tuple[int, int]  # the most in the first cue and in the second
    giver_order: GiverOrder


class PrivateView(Struct):
    you: You | None
    actions: list[str]


class PublicView(Struct):
    version: int
    step: int
    room: str
    game: int
    board: str
    options: Options
    fixed_options: tuple[str, ...]
    rules: RulesView
    language_set: bool
    phase: Phase
    paused: bool
    round: int
    rounds: int
    players: list[PlayerView]
    others: list[PlayerView]
    needed: int
    free_seats: int
    joins_at: JoinsAt
    captain: PlayerId | None
    giver: PlayerId | None
    next_giver: PlayerId | None
    turn: PlayerId | None
    waiting: Seats
    queue: Seats
    clashed: Seats
    now: int
    since: int
    deadline: int | None
    cues: list[CueView]
    used_cues: tuple[str, ...]
    max_words: int
    can_swap_card: bool
    can_fix_cue: bool
    can_object: bool
    take_back: TakeBackView | None
    objection: ObjectionView | None
    pawns: list[PawnView]
    target: Cell | None
    audience: list[AudienceView]
    claims: list[ClaimView]
    hosts: list[HostView]
    host_left: bool
    stale_at: int | None
    news: tuple[News, ...]
    winner: PlayerId | None
    tie_break: TieBreak | None
    standings: tuple[Standing, ...]
    ties: tuple[Tie, ...]
    recap: list[RoundView]
    mode: Mode
    modes: list[ModeView]
    suggested_mode: Mode | None
    unused_options: tuple[str, ...]
    hearts: int
    wild_miss: PawnView | None
    history: list[PastRound]
    show_skipped: bool
    awards: list[Award]
    best_cue: int | None
    rating: Rating | None
    next_seats: Seats


def public_view(room: Room, online: frozenset[PlayerId], now: int) -> PublicView:
    game, round_, phase, rules = room.game, room.round, room.phase, room.options.rules
    shown = _round_view(room, round_) if round_ else None
    result = game.result if game else None
    finished = game.past if game and result else ()
    together = room.ways.rules.one_score
    won = result if any_scored(finished) and not together else None
    roles = room.roles
    waiting = turns.waiting_for(game, roles) if game else ()
    deciding = turns.judge(round_, roles) if round_ else None
    in_turn = phase in GUESSING and not rules.hides_guesses
    people = _player_views(room, online)
    players = [people.pop(player) for player in room.seats]
    return PublicView(
        version=room.version,
        step=room.step,
        room=room.code,
        game=room.game_number,
        board=room.board,
        options=room.options,
        fixed_options=fixed_in(phase),
        rules=_rules_view(room),
        language_set=room.language_set,
        phase=phase,
        paused=room.paused,
        round=len(game.rounds) if game else 0,
        rounds=round_count(game) if game else 0,
        players=players,
        others=list(people.values()),
        needed=players_needed(game) if game else max(0, rules.min_players - len(players)),
        free_seats=room.free_seats,
        joins_at=room.ways.rules.joins_at(
            before_second_cue=phase is Phase.GUESS1,
            last_round=not game or len(game.rounds) >= round_count(game),
        ),
        captain=room.captain,
        giver=round_.giver if round_ else None,
        next_giver=next_giver(game, room.latecomers) if game else None,
        turn=waiting[0] if waiting and in_turn and not deciding else None,
        waiting=waiting,
        queue=round_.queue if round_ else (),
        clashed=round_.clashed if round_ else (),
        now=now,
        since=room.since,
        deadline=room.deadline,
        cues=shown.cues if shown else [],
        used_cues=used_cues(game.rounds) if game else (),
        max_words=rules.words_allowed(2 if phase in _SECOND_HALF else 1),
        can_swap_card=round_ is not None and can_swap_card(round_, room.options),
        can_fix_cue=round_ is not None and objection.can_fix_cue(round_),
        can_object=round_ is not None and objection.can_object(round_),
        take_back=_take_back_view(round_) if round_ else None,
        objection=(
            ObjectionView(round_.objector, deciding)
            if round_ and round_.objector and deciding
            else None
        ),
        pawns=shown.pawns if shown else [],
        target=shown.target if shown else None,
        audience=_audience_view(room, game) if game else [],
        claims=[ClaimView(claim.id, claim.player, claim.code) for claim in room.claims],
        hosts=[_host_view(room, token) for token in room.hosts[1:]],
        host_left=room.host_left,
        stale_at=room.stale_at,
        news=room.news,
        winner=won.standings[0].player if won else None,
        tie_break=won.tie_break if won else None,
        standings=result.standings if result else (),
        ties=ties(won.standings, finished) if won else (),
        recap=[_recap_view(room, past) for past in finished],
        mode=room.ways.mode,
        modes=[] if round_ else mode_views(room),
        suggested_mode=None if round_ else suggested_mode(room),
        unused_options=rules.unused_options,
        hearts=shown.hearts if shown else 0,
        wild_miss=_pawn_view(round_, room.wild_miss) if round_ and room.wild_miss else None,
        history=_history(game) if game and phase in (Phase.REVEAL, Phase.OVER) else [],
        show_skipped=room.show_skipped,
        awards=awards(finished, tuple(s.player for s in result.standings)) if result else [],
        best_cue=best_cue(finished) if result else None,
        rating=rating(finished) if together else None,
        next_seats=next_seats(room, online) if result else (),
    )


def private_views(room: Room, tokens: Mapping[str, Digest | None]) -> dict[str, PrivateView]:
    """The private part for each socket, given the token that it holds."""
    senders = open_actions(room).items()
    holders: dict[Digest | None, Guest] = {guest.token: guest for guest in room.guests}
    return {
        socket: PrivateView(
            you_view(room, holders[token]) if token in holders else None,
            [name for name, who in senders if token in who],
        )
        for socket, token in tokens.items()
    }


def you_view(room: Room, guest: Guest) -> You:
    round_ = room.round
    you = You(guest.id, room.status(guest), guest.language or room.options.language)
    if round_ is None:
        return you
    if round_.giver == guest.id:
        you.card = round_.card if room.options.rules.uses_card else None
        you.target = round_.target
        return you
    you.hidden_guess = round_.audience.get(guest.id)
    for pawn in round_.sealed:
        if pawn.player == guest.id:
            you.hidden_guess = pawn.cell
    if round_.phase is Phase.REVEAL:
        you.hearted = guest.id in round_.hearts
    elif you.status == "seated":
        you.blocked = round_.rules.blocked(round_.pawns, guest.id)
    return you


def _rules_view(room: Room) -> RulesView:
    round_ = room.round
    if round_ and round_.target:  # choosing the target fixed this round's rules
        rules, giver_rate = round_.rules, round_.giver_rate
    else:
        rules = room.options.rules
        giver_rate = rules.giver_rate(len(room.seats))
    laps = room.game.laps if room.game and round_ else None
    return RulesView(
        min_players=rules.min_players,
        max_players=rules.max_players,
        laps=laps or room.options.laps or rules.laps(len(room.seats)),
        points=rules.points_by_distance,
        frame_radius=rules.frame_radius,
        giver_points=giver_rate,
        words=(rules.words_allowed(1), rules.words_allowed(2)),
        giver_order=rules.giver_order,
    )


def _take_back_view(round_: Round) -> TakeBackView | None:
    pawn = pawn_to_take_back(round_)
    return TakeBackView(pawn.player, withdraws_cue(round_, pawn)) if pawn else None


def _host_view(room: Room, token: Digest) -> HostView:
    for approval in room.approvals:
        if approval.token == token:
            return HostView(host_id(token), approval.code, approval.by)
    return HostView(host_id(token), "", None)


def _audience_view(room: Room, game: Game) -> list[AudienceView]:
    tally = audience_tally(game.rounds)
    if not tally:
        return []
    revealed = game.rounds[-1:] if game.phase is Phase.REVEAL else ()
    guesses, earned = revealed[0].audience if revealed else {}, audience_tally(revealed)
    here = [guest.id for guest in room.present if guest.id in tally]
    return [
        AudienceView(p, tally[p], guesses.get(p), earned.get(p))
        for p in sorted(here, key=lambda p: -tally[p])
    ]


def _round_view(room: Room, round_: Round) -> RoundView:
    target = round_.target if round_.phase is Phase.REVEAL else None
    cues = [CueView(cue.text, *explanation(room, cue) or ()) for cue in round_.cues]
    pawns = [_pawn_view(round_, pawn) for pawn in round_.pawns]
    return RoundView(round_.giver, cues, pawns, target, len(round_.hearts))


def _pawn_view(round_: Round, pawn: Pawn) -> PawnView:
    points = round_.points(pawn) if round_.phase is Phase.REVEAL else None
    return PawnView(pawn.player, pawn.cell, pawn.cue, points, pawn.unsure)


def _recap_view(room: Room, round_: Round) -> RoundView:
    """Of a crowd's pawns it keeps the nearest, or the first if the target is still secret."""
    view = _round_view(room, round_)
    if len(view.pawns) > MOST_PAWNS_IN_RECAP:
        if target := view.target:
            view.pawns.sort(key=lambda pawn: distance(pawn.cell, target))
        del view.pawns[MOST_PAWNS_IN_RECAP:]
    return view


def _history(game: Game) -> list[PastRound]:
    seats = game.circle.seats
    if len(seats) > _MOST_PLAYERS_WITH_HISTORY:
        return []
    scored = (round_ for round_ in game.past if round_.phase is Phase.REVEAL)
    if game.ways.rules.one_score:
        return [PastRound(r.giver, dict.fromkeys(seats, table_score([r]))) for r in scored]
    return [PastRound(r.giver, r.gains) for r in scored]


def _player_views(room: Room, online: frozenset[PlayerId]) -> dict[PlayerId, PlayerView]:
    """Everyone present, and the leavers whom this game's record or a claim still mentions."""
    game, claimed = room.game, {claim.player for claim in room.claims}
    rounds = game.rounds if game else ()
    totals = scores(rounds)
    gains = rounds[-1].gains if room.phase is Phase.REVEAL else None
    if room.ways.rules.one_score:
        everybody = [guest.id for guest in room.guests]
        totals = dict.fromkeys(everybody, table_score(rounds))
        gains = gains and dict.fromkeys(everybody, table_score(rounds[-1:]))
    return {
        guest.id: PlayerView(
            id=guest.id,
            name=guest.name,
            initial=guest.initial,
            pawn=guest.pawn,
            face=guest.face,
            status=room.status(guest),
            score=totals.get(guest.id, 0),
            gained=None if gains is None else gains.get(guest.id, 0),
            connected=guest.id in online or guest.bot is not None,
            bot=guest.bot,
        )
        for guest in room.guests
        if not guest.gone or guest.id in claimed or (game and took_part(game, guest.id))
    }
