"""Who may do what: an action goes in, and a new room or a `Refusal` comes out."""

from random import Random
from typing import assert_never

from msgspec import UNSET
from msgspec.structs import replace

from huecue.game import objection
from huecue.game.circle import PlayerId
from huecue.game.refusal import Refusal
from huecue.game.round import Phase, require_phase
from huecue.rooms import actions, judging, moves, news, seating
from huecue.rooms.powers import use_host_power, use_power
from huecue.rooms.room import Guest, Room
from huecue.rooms.staleness import require_fresh
from huecue.rooms.tokens import Digest


def seat_gone(guest: Guest) -> Refusal:
    return Refusal("seat_gone", "That seat was given up.", removed=guest.gone == "removed")


def _not_a_player() -> Refusal:
    return Refusal("not_a_player", "Only a player can do that: join the room first.")


def guest_with(room: Room, token: Digest | None) -> Guest:
    guest = room.holder(token)
    if guest is None:
        raise _not_a_player()
    if guest.gone:
        raise seat_gone(guest)
    return guest


def apply(
    room: Room,
    token: Digest | None,
    action: actions.Action,
    online: frozenset[PlayerId],
    random: Random,
    now: int,
) -> Room:
    require_fresh(room, action)
    if token is None:
        raise _not_a_player()
    if room.unanswered:
        room = replace(room, unanswered=False)
    after = _carry_out(room, token, action, online, random)
    return news.after_action(room, after, action, room.holder(token), now)


def _carry_out(
    room: Room, token: Digest, action: actions.Action, online: frozenset[PlayerId], random: Random
) -> Room:
    if isinstance(action, actions.Move):
        return moves.play(room, room.seated(guest_with(room, token).id), action)

    def require_host_or(*players: PlayerId | None) -> None:
        if token not in room.hosts and guest_with(room, token).id not in players:
            raise Refusal("not_allowed", "That is for the captain or the host.")

    def require_host() -> None:
        if token not in room.hosts:
            raise Refusal("host_only", "That is for the host alone.")

    if isinstance(action, actions.HostPower):
        require_host()
        return use_host_power(room, action, token)
    if isinstance(action, actions.Power):
        require_host_or(room.captain)
        if isinstance(action, actions.SetOptions) and action.options.need_host:
            require_host()
        if token not in room.hosts and _hurries_the_decision(room, action):
            judging.require_no_stake(room, guest_with(room, token).id)
        return use_power(room, action, token, online, random)
    match action:
        case actions.Next():
            round_ = moves.round_in_play(room)
            require_phase(round_, Phase.REVEAL)
            require_host_or(room.captain, round_.giver)
            return moves.close_round(room)
        case actions.Rule():
            ruled = objection.rule(moves.round_in_play(room), stands=action.stands)
            require_host_or(judging.judge(room))
            return moves.with_round(room, ruled)
        case actions.Rename():
            require_host_or(room.captain, action.player)
            _require_no_secret(room, room.holder(token))
            return seating.rename(room, room.guest(action.player), action.name)
        case actions.AudienceGuess():
            return moves.guess_from_audience(room, guest_with(room, token).id, action.cell)
        case actions.Leave():
            return seating.depart(room, guest_with(room, token), "left", online)
        case actions.TakeSeat():
            return seating.take_seat(room, guest_with(room, token))
        case _:
            assert_never(action)


def _hurries_the_decision(room: Room, power: actions.Power) -> bool:
    if isinstance(power, actions.SetOptions):
        return power.options.turn_seconds not in (UNSET, room.options.turn_seconds)
    return isinstance(power, actions.SkipTurn)


def _require_no_secret(room: Room, renamer: Guest | None) -> None:
    """A name is on every screen, so the giver could use anybody's to spell out the target."""
    round_ = room.game.round if room.game else None
    if renamer and round_ and round_.giver == renamer.id and round_.phase is not Phase.REVEAL:
        raise Refusal("giver_cannot_rename", "The giver cannot change a name before the reveal.")
