"""What a screen may know of a room. This is the only filter between the secrets and the network.

A socket's view is `public_view`, which is the same for everybody, joined to its private part.
A feature may add fields of its own, and nothing else of a room leaves the hub.
"""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Literal

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from huecue.game import game as games
from huecue.game import objection, sides, turns
from huecue.game.awards import awards
from huecue.game.cell import distance
from huecue.game.feats import Award, best_cue, lead_cue
from huecue.game.game import Game
from huecue.game.guessing import audience_tally, pawn_to_take_back, withdraws_cue
from huecue.game.players import PlayerId
from huecue.game.round import Round, can_swap_card, played
from huecue.game.state import Cue, Pawn, Phase
from huecue.game.teams import Lineup, Team, team_of
from huecue.game.ways import MODES, Mode
from huecue.game.ways.teams import places, points_by_round
from huecue.rooms.act_view import act_view, topic_of
from huecue.rooms.characters import bodies_are_unique
from huecue.rooms.hosts import host_id
from huecue.rooms.languages import explanation
from huecue.rooms.moves import game_of
from huecue.rooms.options import fixed_in
from huecue.rooms.permissions import open_actions
from huecue.rooms.room import Guest, Proposal, Room
from huecue.rooms.rotation import next_seats
from huecue.rooms.tokens import Digest
from huecue.rooms.view_types import (
    Approvals,
    AudienceView,
    Awaiting,
    ClaimView,
    CueView,
    HostView,
    ModeView,
    ObjectionView,
    PastRound,
    PawnView,
    PlayerView,
    PrivateView,
    ProposalView,
    PublicView,
    RoundView,
    RulesView,
    TakeBackView,
    TeamView,
    You,
)
from huecue.rooms.wild_miss import wildest_miss_award

_SECOND_HALF = (Phase.CUE2, Phase.GUESS2)
# These keep a crowd's views small enough to send to a hundred phones.
_MOST_PLAYERS_WITH_HISTORY = 10
MOST_PAWNS_IN_RECAP = 20


def public_view(room: Room, online: frozenset[PlayerId], now: int) -> PublicView:
    game, round_, phase, rules = room.game, room.round, room.phase, room.options.rules
    shown = _round_view(room, round_) if round_ else None
    result = game.result if game else None
    finished = game.past if game and result else ()
    standings, played_by = result.standings if result else (), room.ways.rules
    number, length = (len(game.rounds), games.round_count(game)) if game else (0, 0)
    roles = room.roles
    waiting = turns.waiting_for(game, roles) if game else ()
    deciding = turns.judge(round_, roles) if round_ else None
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
        paused_at=room.paused_at,
        round=number,
        rounds=length,
        round_kind=round_.kind if round_ else None,
        act=act_view(room, now),
        players=players,
        others=list(people.values()),
        teams=[_team_view(room, team) for team in _teams(room)],
        needed=games.players_needed(game) if game else max(0, rules.min_players - len(players)),
        free_seats=room.free_seats,
        joins_at=played_by.joins_at(phase, last_round=number == length),
        captain=room.captain,
        giver=round_.giver if round_ else None,
        next_giver=games.next_giver(game, room.latecomers) if game else None,
        turn=round_.rules.turn(round_) if round_ and waiting and not deciding else None,
        waiting=waiting,
        queue=round_.queue if round_ else (),
        clashed=round_.clashed if round_ else (),
        now=now,
        since=room.since,
        deadline=room.deadline,
        time_left=UNSET if room.time_left is None else room.time_left,
        awaiting_approval=_awaiting(room) if room.options.presenter else UNSET,
        remote=_remote(room),
        cues=shown.cues if shown else [],
        used_cues=games.used_cues(game.rounds) if game else (),
        max_words=_max_words(room),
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
        hosts=[
            HostView(host_id(a.token), a.code, a.by)
            for a in room.approvals
            if a.token in room.hosts and a.token != room.remote
        ],
        host_left=room.host_left,
        stale_at=room.stale_at,
        news=room.news,
        winner=played_by.winner(standings, finished) if result else None,
        tie_break=result.tie_break if result else None,
        standings=standings,
        ties=played_by.ties(standings, finished) if result else (),
        recap=[_recap_view(room, own, n) for n, r in enumerate(finished, 1) for own in played([r])],
        mode=room.ways.mode,
        modes=[] if round_ else [_mode_view(room, mode) for mode in MODES],
        suggested_mode=None if round_ else _suggested_mode(room),
        unused_options=rules.unused_options,
        hearts=shown.hearts if shown else 0,
        wild_miss=_pawn_view(round_, room.wild_miss) if round_ and room.wild_miss else None,
        history=_history(game) if game and phase in (Phase.REVEAL, Phase.OVER) else [],
        show_skipped=room.show_skipped,
        awards=awards_of(game, room.board) if game and result else [],
        best_cue=best_cue(played(finished)) if result else None,
        rating=played_by.rating(finished) if result else None,
        next_seats=next_seats(room, online) if result else (),
    )


def private_views(room: Room, tokens: Mapping[str, Digest | None]) -> dict[str, PrivateView]:
    """The private part for each socket, given the token that it holds."""
    holders: dict[Digest | None, Guest] = {guest.token: guest for guest in room.guests}
    offered = open_actions(room, [holders[t].id if t in holders else t for t in tokens.values()])
    team_view = cache(partial(_team_view, room))  # the members of a team share one
    return {
        socket: PrivateView(_you_view(room, guest, team_view), offered[guest.id])
        if (guest := holders.get(token))
        else PrivateView(None, offered[token], approvals=_approvals(room, token))
        for socket, token in tokens.items()
    }


def you_view(room: Room, guest: Guest) -> You:
    return _you_view(room, guest, partial(_team_view, room))


def _you_view(room: Room, guest: Guest, team_view: Callable[..., TeamView]) -> You:
    round_ = room.round
    you = You(guest.id, room.status(guest), guest.language or room.options.language)
    if room.options.presenter:
        you.proposals = [_proposal_view(p) for p in room.proposals if p.player == guest.id]
    if lineup := _teams(room):
        return _with_own_team(you, room, team_of(lineup, guest.id), team_view)
    if round_ is None:
        return you
    own = round_ if round_.giver else games.own_round(game_of(room), guest.id)
    if own.giver == guest.id:
        you.card = room.options.rules.card(own)
        you.target = own.target
        if own is not round_ and own.cues:
            you.cue = _cue_view(room, own.cues[0])
        return you
    you.hidden_guess = round_.audience.get(guest.id)
    you.locked = round_.locked.get(guest.id, UNSET)
    for pawn in round_.sealed:
        if pawn.player == guest.id:
            you.hidden_guess = pawn.cell
    if round_.phase is Phase.REVEAL:
        you.hearted = guest.id in round_.hearts
    elif you.status == "seated":
        you.blocked = round_.rules.blocked(round_, guest.id)
    return you


def awards_of(game: Game, board: str) -> list[Award]:
    assert game.result is not None
    ranked = tuple(standing.player for standing in game.result.standings)
    rounds = played(game.past)
    return awards(rounds, ranked, wildest_miss_award(board, rounds))


def _teams(room: Room) -> Lineup:
    return room.game.teams if room.game else room.teams


def _team_view(room: Room, team: Team, *, for_member: bool = False) -> TeamView:
    round_, rounds = room.round, room.game.rounds if room.game else ()
    side = next((own for own in round_.sides if own.team == team.id), None) if round_ else None
    points, is_revealed = points_by_round(team.id, rounds), room.phase is Phase.REVEAL
    shown = side if for_member or is_revealed else None
    return TeamView(
        id=team.id,
        players=team.players,
        giver=side.giver if side else None,
        placer=sides.placer(side) if side else None,
        benched=tuple(p for p in round_.benched if p in team.players) if round_ else (),
        ready=not (round_ and side and sides.mover(round_, side)),
        choosing=bool(side and side.queue),
        score=sum(points),
        gained=points[-1] if is_revealed else None,
        points=points,
        place=places(_teams(room), rounds).get(team.id) if room.phase is Phase.OVER else None,
        cues=[_cue_view(room, cue) for cue in shown.cues] if shown else [],
        # A side can be scored early, so it is the table's round that says whether points show.
        pawns=[_pawn_view(round_, pawn) for pawn in shown.pawns] if round_ and shown else [],
    )


def _with_own_team(
    you: You, room: Room, team: Team | None, team_view: Callable[..., TeamView]
) -> You:
    side = sides.side_of(room.round, you.id) if room.round else None
    you.team = team_view(team, for_member=side is not None) if team else UNSET
    if side and side.giver == you.id:
        you.target = side.target
    elif side and room.phase is not Phase.REVEAL:
        you.blocked = side.rules.blocked(side, you.id)
    return you


def _proposal_view(proposal: Proposal) -> ProposalView:
    return ProposalView(
        proposal.id,
        proposal.player,
        proposal.kind,
        proposal.text,
        proposal.state,
        proposal.language,
    )


def _awaiting(room: Room) -> Awaiting:
    kinds = [proposal.kind for proposal in room.proposals if proposal.state == "waiting"]
    return Awaiting(names=kinds.count("name"), cues=len(kinds) - kinds.count("name"))


def _remote(room: Room) -> Literal["offered", "paired"] | UnsetType:
    if room.remote_offer:
        return "offered"
    return "paired" if room.is_remote(room.remote) else UNSET


def _approvals(room: Room, token: Digest | None) -> Approvals | UnsetType:
    if not room.is_remote(token):
        return UNSET
    waiting = [_proposal_view(p) for p in room.proposals if p.state == "waiting"]
    return Approvals(waiting, games.unplayed_cues(room.game) if room.game else ())


def _max_words(room: Room) -> int:
    rules, number = room.options.rules, 2 if room.phase in _SECOND_HALF else 1
    return (rules.limits_in(room.round, number) if room.round else rules.cue_limits(1)).max_words


def _rules_view(room: Room) -> RulesView:
    round_ = room.round
    if round_ and round_.giver and round_.target:  # choosing the target fixed this round's rules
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
        words=(rules.cue_limits(1).max_words, rules.cue_limits(2).max_words),
        giver_order=rules.giver_order,
        unique_bodies=bodies_are_unique(room),
    )


def _mode_view(room: Room, mode: Mode) -> ModeView:
    options = replace(room.options, mode=mode)
    rules = options.rules
    players = min(max(len(room.would_be_players), rules.min_players), rules.max_players)
    minutes = options.time_limit or round(rules.seconds(players, options.laps) / 60)
    return ModeView(mode, rules.min_players, rules.max_players, minutes)


def _suggested_mode(room: Room) -> Mode | None:
    """A mode that seats everybody. One person alone is pointed to the smallest."""
    guests = len(room.would_be_players)
    if not guests:
        return None

    def misfit(mode: Mode) -> tuple[int, int]:
        rules = MODES[mode]
        reached = rules.suggested_from if guests >= rules.suggested_from else -1
        return max(0, rules.min_players - guests, guests - rules.max_players), -reached

    return min(MODES, key=misfit)


def _take_back_view(round_: Round) -> TakeBackView | None:
    pawn = pawn_to_take_back(round_)
    return TakeBackView(pawn.player, withdraws_cue(round_, pawn)) if pawn else None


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
    cues = [_cue_view(room, cue) for cue in round_.cues]
    pawns = [_pawn_view(round_, pawn) for pawn in round_.pawns]
    lead = lead_cue((pawn.cue, pawn.points or 0) for pawn in pawns) if target else 1
    return RoundView(round_.giver, cues, pawns, target, len(round_.hearts), lead)


def _cue_view(room: Room, cue: Cue) -> CueView:
    return (
        CueView(cue.text, *explanation(room, cue) or ())
        if cue.text
        else CueView(None, struck=cue.struck)
    )


def _pawn_view(round_: Round, pawn: Pawn) -> PawnView:
    if round_.phase is not Phase.REVEAL:
        return PawnView(pawn.player, pawn.cell, pawn.cue, None, pawn.unsure)
    points, matches = round_.points(pawn), round_.rules.matches(round_, pawn)
    return PawnView(pawn.player, pawn.cell, pawn.cue, points, pawn.unsure, pawn.net, matches)


def _recap_view(room: Room, round_: Round, number: int) -> RoundView:
    """Of a crowd's pawns it keeps the nearest, or the first if the target is still secret."""
    view = _round_view(room, round_)
    view.round_kind, view.act = round_.kind, round_.act
    view.topic, view.origin = topic_of(round_.kind, round_.topic), round_.origin
    if round_.team:
        view.team, view.number = round_.team, number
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
    return [PastRound(r.giver, games.scores(game, seats, [r])) for r in scored]


def _player_views(room: Room, online: frozenset[PlayerId]) -> dict[PlayerId, PlayerView]:
    """Everyone present, and the leavers whom this game's record or a claim still mentions."""
    game, claimed = room.game, {claim.player for claim in room.claims}
    rounds = game.rounds if game else ()
    everybody, is_revealed = [guest.id for guest in room.guests], room.phase is Phase.REVEAL
    totals = games.scores(game, everybody, rounds) if game else {}
    gains = games.scores(game, everybody, rounds[-1:]) if game and is_revealed else None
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
            unnamed=guest.unnamed,
            read_to_me=guest.read_to_me,
        )
        for guest in room.guests
        if not guest.gone or guest.id in claimed or (game and games.took_part(game, guest.id))
    }
