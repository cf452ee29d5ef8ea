"""The one door for secrets: what a screen may know of a room.

`public_view` is the same for everybody, and `private_view` is the `you` part. Nothing else of a
room leaves the hub.
"""

from msgspec import Struct

from huecue.game import objection
from huecue.game.cell import Cell
from huecue.game.circle import MIN_PLAYERS, PlayerId, Seats, givers_to_come
from huecue.game.game import Game, players_needed, round_count
from huecue.game.round import GUESSING, Card, Phase, Round
from huecue.game.scoring import points
from huecue.game.standings import Standing, TieBreak, score
from huecue.rooms.options import Options
from huecue.rooms.room import Guest, Room, Status
from huecue.rooms.steps import judge, waiting_for
from huecue.rooms.tokens import Digest


class PlayerView(Struct):
    id: PlayerId
    name: str
    initial: str
    pawn: int
    status: Status
    score: int
    gained: int | None  # at a reveal, this round's share of the score
    connected: bool


class CueView(Struct):
    text: str | None


class PawnView(Struct):
    player: PlayerId
    cell: Cell
    cue: int
    points: int | None


class RoundView(Struct):
    giver: PlayerId
    cues: list[CueView]
    pawns: list[PawnView]
    target: Cell | None  # stays secret for good if the giver was passed over


class ObjectionView(Struct):
    by: PlayerId
    judge: PlayerId


class ClaimView(Struct):
    id: int
    player: PlayerId | None


class You(Struct):
    id: PlayerId
    status: Status
    card: Card | None
    target: Cell | None


class PublicView(Struct):
    version: int
    step: int
    room: str
    game: int
    board: str
    options: Options
    phase: Phase
    paused: bool
    round: int
    rounds: int
    players: list[PlayerView]
    others: list[PlayerView]
    needed: int
    captain: PlayerId | None
    giver: PlayerId | None
    next_giver: PlayerId | None
    turn: PlayerId | None
    waiting: Seats
    queue: Seats
    now: int
    since: int
    deadline: int | None
    cues: list[CueView]
    can_fix_cue: bool
    can_object: bool
    objection: ObjectionView | None
    pawns: list[PawnView]
    target: Cell | None
    claims: list[ClaimView]
    winner: PlayerId | None
    tie_break: TieBreak | None
    standings: tuple[Standing, ...]
    recap: list[RoundView]


def public_view(room: Room, online: frozenset[PlayerId], now: int) -> PublicView:
    game = room.game
    round_ = game.round if game else None
    shown = _round_view(round_) if round_ else None
    result = game.result if game else None
    waiting = waiting_for(room)
    deciding = judge(room)
    people = {guest.id: _player_view(room, guest, online) for guest in _worth_naming(room)}
    players = [people.pop(player) for player in room.seats]
    return PublicView(
        version=room.version,
        step=room.step,
        room=room.code,
        game=room.game_number,
        board=room.board,
        options=room.options,
        phase=room.phase,
        paused=room.paused,
        round=len(game.rounds) if game else 0,
        rounds=round_count(game) if game else 0,
        players=players,
        others=list(people.values()),
        needed=players_needed(game) if game else max(0, MIN_PLAYERS - len(players)),
        captain=room.captain,
        giver=round_.giver if round_ else None,
        next_giver=next(iter(givers_to_come(game.circle)), None) if game and round_ else None,
        turn=waiting[0] if waiting and room.phase in GUESSING and not deciding else None,
        waiting=waiting,
        queue=round_.queue if round_ else (),
        now=now,
        since=room.since,
        deadline=room.deadline,
        cues=shown.cues if shown else [],
        can_fix_cue=round_ is not None and objection.can_fix_cue(round_),
        can_object=round_ is not None and objection.can_object(round_),
        objection=(
            ObjectionView(round_.objector, deciding)
            if round_ and round_.objector and deciding
            else None
        ),
        pawns=shown.pawns if shown else [],
        target=shown.target if shown else None,
        claims=[ClaimView(claim.id, claim.player) for claim in room.claims],
        winner=result.standings[0].player if result else None,
        tie_break=result.tie_break if result else None,
        standings=result.standings if result else (),
        recap=[_round_view(past) for past in game.past] if game and result else [],
    )


def private_view(room: Room, token: Digest | None) -> You | None:
    guest = room.holder(token)
    if guest is None:
        return None
    round_ = room.game.round if room.game else None
    if round_ and round_.giver == guest.id:
        return You(guest.id, room.status(guest), round_.card, round_.target)
    return You(guest.id, room.status(guest), None, None)


def _round_view(round_: Round) -> RoundView:
    target = round_.target if round_.phase is Phase.REVEAL else None
    pawns = [
        PawnView(p.player, p.cell, p.cue, points(pawn=p.cell, target=target) if target else None)
        for p in round_.pawns
    ]
    return RoundView(round_.giver, [CueView(cue.text) for cue in round_.cues], pawns, target)


def _player_view(room: Room, guest: Guest, online: frozenset[PlayerId]) -> PlayerView:
    rounds = room.game.rounds if room.game else ()
    return PlayerView(
        id=guest.id,
        name=guest.name,
        initial=guest.initial,
        pawn=guest.pawn,
        status=room.status(guest),
        score=score(rounds, guest.id),
        gained=score(rounds[-1:], guest.id) if room.phase is Phase.REVEAL else None,
        connected=guest.id in online,
    )


def _worth_naming(room: Room) -> list[Guest]:
    """Everyone present, and the leavers whom this game's record still mentions."""
    game = room.game
    return [g for g in room.guests if not g.gone or (game and _took_part(game, g.id))]


def _took_part(game: Game, player: PlayerId) -> bool:
    ranked = game.result is not None and any(s.player == player for s in game.result.standings)
    return ranked or any(
        round_.giver == player or any(pawn.player == player for pawn in round_.pawns)
        for round_ in game.rounds
    )
