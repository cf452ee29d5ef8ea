"""What a screen may know of a room. This is the only filter between the secrets and the network.

A socket's view is `public_view`, which is the same for everybody, joined to its private part.
Nothing else of a room leaves the hub.
"""

from collections.abc import Mapping

from msgspec import Struct

from huecue.bots import Level
from huecue.game import objection, turns
from huecue.game.cell import Cell
from huecue.game.game import Game, next_giver, players_needed, round_count, took_part, used_cues
from huecue.game.guessing import pawn_to_take_back, withdraws_cue
from huecue.game.players import PlayerId, Seats
from huecue.game.round import GUESSING, Card, Phase, Round, can_swap_card
from huecue.game.standings import Standing, Tie, TieBreak, any_scored, audience_tally, scores, ties
from huecue.rooms.hosts import host_id
from huecue.rooms.options import Options, fixed_in
from huecue.rooms.permissions import open_actions
from huecue.rooms.room import News, Room, Status
from huecue.rooms.steps import waiting_for
from huecue.rooms.tokens import Digest

_SECOND_HALF = (Phase.CUE2, Phase.GUESS2)


class PlayerView(Struct):
    id: PlayerId
    name: str
    initial: str
    pawn: int
    status: Status
    score: int
    gained: int | None  # at a reveal, this round's share of the score
    connected: bool
    bot: Level | None


class CueView(Struct):
    text: str | None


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
    card: Card | None = None
    target: Cell | None = None
    hidden_guess: Cell | None = None  # their own, while all guess at once or from the audience


class RulesView(Struct):
    """The numbers in the rules of the present round, or of the next game, for a screen to show."""

    min_players: int
    max_players: int
    laps: int
    points: tuple[int, ...]  # for a pawn on the target, one cell from it, and so on
    frame_radius: int
    giver_points: int  # for each pawn in the frame
    words: tuple[int, int]  # the most in the first cue and in the second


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
    news: tuple[News, ...]
    winner: PlayerId | None
    tie_break: TieBreak | None
    standings: tuple[Standing, ...]
    ties: tuple[Tie, ...]
    recap: list[RoundView]


def public_view(room: Room, online: frozenset[PlayerId], now: int) -> PublicView:
    game, round_, phase, rules = room.game, room.round, room.phase, room.options.rules
    shown = _round_view(round_) if round_ else None
    result = game.result if game else None
    won = result if game and result and any_scored(game.past) else None
    waiting = waiting_for(room)
    deciding = turns.judge(round_, room.roles) if round_ else None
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
        news=room.news,
        winner=won.standings[0].player if won else None,
        tie_break=won.tie_break if won else None,
        standings=result.standings if result else (),
        ties=ties(won.standings, game.past) if game and won else (),
        recap=[_round_view(past) for past in game.past] if game and result else [],
    )


def private_views(room: Room, tokens: Mapping[str, Digest | None]) -> dict[str, PrivateView]:
    """The private part for each socket, given the token that it holds."""
    senders = open_actions(room).items()
    return {
        socket: PrivateView(you_view(room, token), [name for name, who in senders if token in who])
        for socket, token in tokens.items()
    }


def you_view(room: Room, token: Digest | None) -> You | None:
    guest = room.holder(token)
    if guest is None:
        return None
    round_, status = room.round, room.status(guest)
    if round_ is None:
        return You(guest.id, status)
    if round_.giver == guest.id:
        card = round_.card if room.options.rules.uses_card else None
        return You(guest.id, status, card, round_.target)
    for pawn in round_.sealed:
        if pawn.player == guest.id:
            return You(guest.id, status, hidden_guess=pawn.cell)
    return You(guest.id, status, hidden_guess=round_.audience.get(guest.id))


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
        laps=laps or room.options.turns or rules.laps(len(room.seats)),
        points=rules.points_by_distance,
        frame_radius=rules.frame_radius,
        giver_points=giver_rate,
        words=(rules.words_allowed(1), rules.words_allowed(2)),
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


def _round_view(round_: Round) -> RoundView:
    target = round_.target if round_.phase is Phase.REVEAL else None
    pawns = [
        PawnView(
            p.player,
            p.cell,
            p.cue,
            round_.rules.points(pawn=p.cell, target=target) if target else None,
            p.unsure,
        )
        for p in round_.pawns
    ]
    return RoundView(round_.giver, [CueView(cue.text) for cue in round_.cues], pawns, target)


def _player_views(room: Room, online: frozenset[PlayerId]) -> dict[PlayerId, PlayerView]:
    """Everyone present, and the leavers whom this game's record still mentions."""
    game = room.game
    rounds = game.rounds if game else ()
    totals = scores(rounds)
    gains = rounds[-1].gains if room.phase is Phase.REVEAL else None
    return {
        guest.id: PlayerView(
            id=guest.id,
            name=guest.name,
            initial=guest.initial,
            pawn=guest.pawn,
            status=room.status(guest),
            score=totals.get(guest.id, 0),
            gained=None if gains is None else gains.get(guest.id, 0),
            connected=guest.id in online or guest.bot is not None,
            bot=guest.bot,
        )
        for guest in room.guests
        if not guest.gone or (game and took_part(game, guest.id))
    }
