"""Who may do what: an action goes in, and a new room or a `Refusal` comes out."""

from random import Random
from typing import assert_never

from msgspec.structs import replace

from huecue.game import objection
from huecue.game.circle import PlayerId
from huecue.game.refusal import Refusal
from huecue.game.round import Phase, require_phase
from huecue.rooms import actions, moves, seating
from huecue.rooms.powers import use_power
from huecue.rooms.room import Guest, Room
from huecue.rooms.steps import judge
from huecue.rooms.tokens import Digest


def seat_gone(guest: Guest) -> Refusal:
    return Refusal("seat_gone", "That seat was given up.", removed=guest.gone == "removed")


def guest_with(room: Room, token: Digest | None) -> Guest:
    guest = room.holder(token)
    if guest is None:
        raise Refusal("not_a_player", "Only a player can do that: join the room first.")
    if guest.gone:
        raise seat_gone(guest)
    return guest


def apply(
    room: Room,
    token: Digest | None,
    action: actions.Action,
    online: frozenset[PlayerId],
    random: Random,
) -> Room:
    if action.step is not None and action.step != room.step:
        raise Refusal("stale", "The game has moved on since that was sent.")
    if room.unanswered:
        room = replace(room, unanswered=False)
    if isinstance(action, actions.Move):
        return moves.play(room, room.seated(guest_with(room, token).id), action)

    def require_host_or(*players: PlayerId | None) -> None:
        if token not in room.hosts and guest_with(room, token).id not in players:
            raise Refusal("not_allowed", "That is for the captain or the host.")

    if isinstance(action, actions.Power):
        require_host_or(room.captain)
        host_only = isinstance(action, actions.SetOptions) and action.options.need_host
        if host_only and token not in room.hosts:
            raise Refusal("host_only", "Only the host can lock the room or hide its code.")
        return use_power(room, action, online, random)
    match action:
        case actions.Next():
            round_ = moves.round_in_play(room)
            require_phase(round_, Phase.REVEAL)
            require_host_or(room.captain, round_.giver)
            return moves.close_round(room)
        case actions.Rule():
            ruled = objection.rule(moves.round_in_play(room), stands=action.stands)
            require_host_or(judge(room))
            return moves.with_round(room, ruled)
        case actions.Rename():
            require_host_or(room.captain, action.player)
            return seating.rename(room, room.guest(action.player), action.name)
        case actions.AudienceGuess():
            return moves.guess_from_audience(room, guest_with(room, token).id, action.cell)
        case actions.Leave():
            return seating.depart(room, guest_with(room, token), "left", online)
        case _:
            assert_never(action)
