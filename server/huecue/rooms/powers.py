"""What the captain and the host can do to keep a party moving."""

from random import Random
from typing import assert_never

from msgspec import UNSET
from msgspec.structs import replace

from huecue.game import game as games
from huecue.game.circle import MIN_PLAYERS, PlayerId
from huecue.game.guessing import take_back
from huecue.game.refusal import Refusal
from huecue.game.round import Phase, wrong_phase
from huecue.rooms import actions, boards, claims, hosts, seating
from huecue.rooms.moves import close_round, game_of, go_on_without, round_of, with_round
from huecue.rooms.options import changed
from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest


def use_power(
    room: Room, power: actions.Power, sender: Digest, online: frozenset[PlayerId], random: Random
) -> Room:
    match power:
        case actions.Start():
            _require(room, Phase.LOBBY)
            return _start(room, power.first_giver, random)
        case actions.Rematch():
            return _start(_lobby_after_game(room), power.first_giver, random)
        case actions.ToLobby():
            return _lobby_after_game(room)
        case actions.Reorder():
            _require(room, Phase.LOBBY)
            return seating.reorder(room, power.players)
        case actions.SetOptions():
            options = changed(room.options, power.options, room.phase)
            language_set = room.language_set or power.options.language is not UNSET
            return replace(room, options=options, language_set=language_set)
        case actions.SkipTurn():
            return go_on_without(room)
        case actions.PassGiver():
            if room.phase is Phase.REVEAL:
                raise wrong_phase(room.phase)
            return close_round(room)
        case actions.TakeBack():
            return with_round(room, take_back(round_of(room)))
        case actions.Remove():
            room = hosts.end_approved_by(room, power.player)
            return seating.depart(room, room.guest(power.player), "removed", online)
        case actions.SetCaptain():
            if room.seated(power.player) not in room.people:
                raise Refusal("is_computer", "A computer cannot be the captain.")
            return replace(room, captain=power.player)
        case actions.Pause() | actions.Resume():
            round_of(room)
            return replace(room, paused=isinstance(power, actions.Pause))
        case actions.End():
            return replace(room, game=games.end(game_of(room), room.latecomers))
        case actions.AddBot():
            token = Digest(random.randbytes(16).hex())  # of no token, so nobody can act for it
            if power.player is None:
                return seating.add_computer(room, power.level, token)
            return seating.stand_in(room, power.player, power.level, token, online)
        case actions.AnswerClaim():
            return claims.answer(room, power.claim, sender, approve=power.approve)
        case _:
            assert_never(power)


def use_host_power(room: Room, power: actions.HostPower, sender: Digest) -> Room:
    match power:
        case actions.HostLeaves():
            return replace(room, host_left=True)
        case actions.EjectWatchers():
            return replace(room, ejections=room.ejections + 1)
        case actions.EndHost():
            if sender != room.hosts[0]:
                raise Refusal("first_host_only", "That is for the screen that opened the room.")
            return hosts.end(room, power.host)
        case _:
            assert_never(power)


def _require(room: Room, phase: Phase) -> None:
    if room.phase is not phase:
        raise wrong_phase(room.phase)


def _lobby_after_game(room: Room) -> Room:
    _require(room, Phase.OVER)
    return seating.fill_seats(seating.back_to_lobby(room, room.seats))


def _start(room: Room, first_giver: PlayerId | None, random: Random) -> Room:
    if len(room.seats) < MIN_PLAYERS:
        raise games.need_players()
    giver = random.choice(room.seats) if first_giver is None else room.seated(first_giver)
    board = boards.newest_board_id()
    cards = boards.deck(board)
    game = games.start(
        room.seats, giver, tuple(random.sample(cards, len(cards))), room.options.turns
    )
    return replace(room, game=game, board=board, lobby=())
