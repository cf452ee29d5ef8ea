"""Who may send which action, and when.

The same checks refuse an action and list the open ones in the view, so the two cannot disagree.
Whether an action's arguments are good is checked when it is carried out. The moves of a round are
checked by `game/`.
"""

from collections.abc import Callable
from functools import cache, partial

from huecue.game import game as games
from huecue.game import guessing, objection, turns
from huecue.game.players import PlayerId
from huecue.game.refusal import Refusal, is_allowed
from huecue.game.round import Phase, require_phase, wrong_phase
from huecue.rooms import actions
from huecue.rooms.moves import game_of, round_in_play, round_of
from huecue.rooms.room import Guest, Room
from huecue.rooms.tokens import Digest

Check = Callable[[Room, Digest], object]
"""Raises a `Refusal` unless the holder of this token may go ahead."""


def require_allowed(room: Room, token: Digest, action: actions.Action) -> None:
    for check in _MOVE_CHECKS if isinstance(action, actions.Move) else _CHECKS[type(action)]:
        check(room, token)


def open_actions(room: Room, token: Digest | None) -> list[str]:
    """The types of action that this token's holder can usefully send now."""
    if token is None:
        return []

    @cache  # many actions share a check
    def passes(check: Check) -> bool:
        return is_allowed(partial(check, room, token))

    names: list[str] = []
    if all(map(passes, _MOVE_CHECKS)):
        names += turns.open_moves(game_of(room), guest_with(room, token).id, room.options)
    for kind, checks in _CHECKS.items():
        if all(map(passes, checks)) and not _is_useless(kind, room, token):
            names.append(actions.name_of(kind))
    return names


def guest_with(room: Room, token: Digest | None) -> Guest:
    guest = room.holder(token)
    if guest is None:
        raise not_a_player()
    if guest.gone:
        raise seat_gone(guest)
    return guest


def not_a_player() -> Refusal:
    return Refusal("not_a_player", "Only a player can do that: join the room first.")


def seat_gone(guest: Guest) -> Refusal:
    return Refusal("seat_gone", "That seat was given up.", removed=guest.gone == "removed")


def require_host(room: Room, token: Digest) -> None:
    if token not in room.hosts:
        raise Refusal("host_only", "That is for the host alone.")


def require_host_or(room: Room, token: Digest, *players: PlayerId | None) -> None:
    if token not in room.hosts and guest_with(room, token).id not in players:
        raise Refusal("not_allowed", "That is for the captain or the host.")


def require_impartial(room: Room, token: Digest) -> None:
    """A captain who is a party to an objection may not use their powers to end it."""
    guest, round_ = room.holder(token), room.round
    if not (guest and round_ and round_.objector):
        return
    if guest.id in (round_.giver, round_.objector) and guest.id != turns.judge(round_, room.roles):
        raise Refusal("own_objection", "Somebody else must settle this objection.")


def require_no_secret(room: Room, token: Digest) -> None:
    """Names are on every screen, so the giver could spell out the target by renaming somebody."""
    guest, round_ = room.holder(token), room.round
    if guest and round_ and round_.giver == guest.id and round_.phase is not Phase.REVEAL:
        raise Refusal("giver_cannot_rename", "The giver cannot change a name before the reveal.")


def _seated(room: Room, token: Digest) -> None:
    room.seated(guest_with(room, token).id)


def _in_charge(room: Room, token: Digest) -> None:
    require_host_or(room, token, room.captain)


def _host_or_guest(room: Room, token: Digest) -> None:
    if token not in room.hosts:
        guest_with(room, token)


def _first_host(room: Room, token: Digest) -> None:
    if token != room.hosts[0]:
        raise Refusal("first_host_only", "That is for the screen that opened the room.")


def _in_play(room: Room, _token: Digest) -> None:
    round_in_play(room)


def _in_round(room: Room, _token: Digest) -> None:
    round_of(room)


def _in_phase(phase: Phase) -> Check:
    def check(room: Room, _token: Digest) -> None:
        if room.phase is not phase:
            raise wrong_phase(room.phase)

    return check


def _enough_players(room: Room, _token: Digest) -> None:
    seats = room.seats + room.latecomers  # a rematch seats the latecomers first
    games.require_players(seats, room.options)


def _can_skip(room: Room, _token: Digest) -> None:
    turns.skip_turn(game_of(room))


def _can_pass_over(room: Room, _token: Digest) -> None:
    turns.pass_over_giver(game_of(room))


def _can_take_back(room: Room, _token: Digest) -> None:
    guessing.take_back(round_of(room))


def _may_close_round(room: Room, token: Digest) -> None:
    require_phase(round_of(room), Phase.REVEAL)
    require_host_or(room, token, *turns.may_close(round_of(room), room.roles))


def _may_rule(room: Room, token: Digest) -> None:
    objection.rule(round_of(room), stands=True)
    require_host_or(room, token, turns.judge(round_of(room), room.roles))


def _in_audience(room: Room, token: Digest) -> None:
    if not room.options.audience or guest_with(room, token).id in room.seats:
        raise Refusal("not_audience", "That is for guests who watch, when the audience plays.")
    guessing.require_pawns_in_play(round_of(room))


# The checks run in this order, and the first that fails gives the error code.
_MOVE_CHECKS = (_seated, _in_play)
_CHECKS: dict[type[actions.Action], tuple[Check, ...]] = {
    actions.Rule: (_in_play, _may_rule),
    actions.Next: (_in_play, _may_close_round),
    actions.AudienceGuess: (guest_with, _in_play, _in_audience),
    actions.Leave: (guest_with,),
    actions.TakeSeat: (guest_with,),
    actions.Rename: (_host_or_guest,),
    actions.Start: (_in_charge, _in_phase(Phase.LOBBY), _enough_players),
    actions.Rematch: (_in_charge, _in_phase(Phase.OVER), _enough_players),
    actions.ToLobby: (_in_charge, _in_phase(Phase.OVER)),
    actions.Reorder: (_in_charge, _in_phase(Phase.LOBBY)),
    actions.SkipTurn: (_in_charge, require_impartial, _can_skip),
    actions.PassGiver: (_in_charge, _can_pass_over),
    actions.TakeBack: (_in_charge, _can_take_back),
    actions.Pause: (_in_charge, _in_round),
    actions.Resume: (_in_charge, _in_round),
    actions.End: (_in_charge, _in_round),
    actions.SetOptions: (_in_charge,),
    actions.Remove: (_in_charge,),
    actions.SetCaptain: (_in_charge,),
    actions.AddBot: (_in_charge,),
    actions.AnswerClaim: (_in_charge,),
    actions.HostLeaves: (require_host,),
    actions.EjectWatchers: (require_host,),
    actions.EndHost: (require_host, _first_host),
}


def _is_useless(kind: type[actions.Action], room: Room, token: Digest) -> bool:
    """Whether an action that passes its checks could change nothing, whatever its arguments."""
    match kind:
        case actions.Pause:
            return room.paused
        case actions.Resume:
            return not room.paused
        case actions.TakeSeat:
            return not (room.free_seats and room.status(guest_with(room, token)) == "watching")
        case actions.Rename:
            return not is_allowed(partial(require_no_secret, room, token))
        case actions.AnswerClaim:
            return not room.claims
        case actions.EndHost:
            return len(room.hosts) == 1
    return False
