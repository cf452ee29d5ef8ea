"""Who may send which action, and when.

The same table refuses an action and lists the open ones in the view, so the two cannot disagree.
An action's arguments are checked when it is carried out. The moves of a round are the exception:
`game/` refuses them and `turns.open_moves` lists them, and a property test holds those together.
"""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from huecue.game import game as games
from huecue.game import guessing, objection, turns
from huecue.game.game import Game
from huecue.game.players import PlayerId, Seats
from huecue.game.refusal import Refusal
from huecue.game.round import Round, giver_of, not_giver, nothing_to_write, played, wrong_phase
from huecue.game.state import CUEING, GUESSING, Phase
from huecue.rooms import actions, languages, teams
from huecue.rooms.moves import game_of, round_in_play, round_of, round_played_by
from huecue.rooms.room import Guest, Room, not_seated
from huecue.rooms.tokens import Digest

Sender = PlayerId | Digest | None
"""A guest by their id, and any other screen by its token, if it has one."""


@dataclass(frozen=True, eq=False)
class Who:
    """A group of senders, and the refusal that anybody else gets."""

    senders: Callable[[Room], Set[Sender]]
    refusal: Callable[[], Refusal]


When = Callable[[Room], object]
"""Raises a `Refusal` unless this is a moment for the action."""

Checks = tuple[Who | When, ...]


class InPhase:
    """A `When` that depends on the phase alone."""

    def __init__(self, *phases: Phase) -> None:
        self.phases = phases

    def __call__(self, room: Room) -> None:
        if room.phase not in self.phases:
            raise wrong_phase(room.phase)


def require_allowed(room: Room, token: Digest, action: actions.Action) -> None:
    for check in _MOVE_CHECKS if isinstance(action, actions.Move) else _CHECKS[type(action)]:
        if isinstance(check, Who):
            require(check, room, token)
        else:
            check(room)


def require(who: Who, room: Room, token: Digest) -> None:
    guest = room.holder(token)
    if (guest.id if guest else token) not in who.senders(room):
        if token not in room.hosts:
            guest_with(room, token)  # a stranger or a leaver is told that instead
        raise who.refusal()


def open_actions(room: Room, senders: Iterable[Sender]) -> dict[Sender, list[str]]:
    """The types of action that each of these senders can usefully send now."""
    offered: dict[Sender, list[str]] = {sender: [] for sender in senders}
    everybody = offered.keys() & HOST_OR_GUEST.senders(room)
    passing: dict[Who | When, Set[Sender]] = {HOST_OR_GUEST: everybody}  # actions share checks

    def allowed(checks: Checks) -> set[Sender]:
        left = everybody
        for check in checks:
            if check not in passing:
                if isinstance(check, Who):
                    passing[check] = check.senders(room)
                else:
                    passing[check] = everybody if _passes(check, room) else set()
            if not (left := left & passing[check]):
                break
        return left

    if movers := allowed(_MOVE_CHECKS):
        for move, players in turns.open_moves(game_of(room), room.options).items():
            for sender in movers.intersection(players):
                offered[sender].append(move)
    useful_to = _useful_to(room)
    for checks, names in _possible_in(room.phase):
        if who := allowed(checks):
            for kind, name in names.items():
                for sender in who & useful_to[kind] if kind in useful_to else who:
                    offered[sender].append(name)
    return offered


def guest_with(room: Room, token: Digest | None) -> Guest:
    guest = room.holder(token)
    if guest is None:
        raise not_a_player()
    if guest.gone:
        raise seat_gone(guest)
    return guest


def not_a_player() -> Refusal:
    return Refusal("not_a_player", "Only a player can do that: join the room first.")


def not_allowed() -> Refusal:
    return Refusal("not_allowed", "That is for the captain or the host.")


def seat_gone(guest: Guest) -> Refusal:
    return Refusal("seat_gone", "That seat was given up.", removed=guest.gone == "removed")


# Who


def _guests(room: Room) -> set[Sender]:
    return {guest.id for guest in room.guests if not guest.gone}


def host_or(players: Callable[[Room], Iterable[PlayerId | None]]) -> Who:
    return Who(lambda room: {*room.hosts, *players(room)}, not_allowed)


def _all_but(players: Callable[[Room], Iterable[PlayerId]], refusal: Callable[[], Refusal]) -> Who:
    return Who(lambda room: _guests(room).union(room.hosts).difference(players(room)), refusal)


def _parties_to_objection(room: Room) -> set[PlayerId]:
    round_ = room.round
    if round_ is None or round_.objector is None:
        return set()
    return {*round_.givers, round_.objector} - {turns.judge(round_, room.roles)}


def _givers(room: Room) -> Seats:
    return room.round.givers if room.round else ()


def _may_skip_show(room: Room) -> Iterable[PlayerId | None]:
    return turns.may_close(room.round, room.roles) if room.round else [room.captain]


def _secret_holders(room: Room) -> Seats:
    unplayed = (giver for own in room.game.upcoming for giver in own.givers) if room.game else ()
    if room.round is None or room.phase is Phase.REVEAL:
        return tuple(unplayed)
    return (*unplayed, *room.round.givers, *room.round.benched)


def _may_write_in(room: Room) -> set[Sender]:
    """The giver of a cue that was said aloud, and those in charge once they have heard it."""

    def has_spoken_cue(round_: Round) -> bool:
        return any(cue.is_spoken for cue in round_.cues)

    if any(map(has_spoken_cue, played([round_of(room)]))):
        writers = set(IN_CHARGE.senders(room))
    else:
        writers = set()
    for player in filter(None, (*_givers(room), room.captain)):
        own = round_played_by(room, player)
        if has_spoken_cue(own) and player in (own.giver, room.captain):
            writers.add(player)
    return writers


def _explainers(room: Room) -> set[Sender]:
    game = game_of(room)
    lacking = (own for own in game.open_rounds if own.giver and languages.explainable(room, own))
    return {p for own in lacking for p in own.givers if games.own_round(game, p) is own}


HOST = Who(
    lambda room: set(room.hosts), lambda: Refusal("host_only", "That is for the host alone.")
)
FIRST_HOST = Who(
    lambda room: {room.hosts[0]},
    lambda: Refusal("first_host_only", "That is for the screen that opened the room."),
)
# A captain can make their own second tab a host, which must not get them round the host's choice.
HOST_NOT_BY_A_GUEST = Who(
    lambda room: set(room.hosts) - {approval.token for approval in room.approvals if approval.by},
    FIRST_HOST.refusal,
)
REMOTE = Who(
    lambda room: {token for token in room.hosts if room.is_remote(token)},
    lambda: Refusal("remote_only", "That is for the presenter's remote."),
)
GUEST = Who(_guests, not_a_player)
HOST_OR_GUEST = Who(lambda room: {*room.hosts, *_guests(room)}, not_a_player)
SEATED = Who(lambda room: set(room.seats), not_seated)
AUDIENCE = Who(
    lambda room: _guests(room).difference(room.seats) if room.options.audience_plays else set(),
    lambda: Refusal("not_audience", "That is for guests who watch, when the audience plays."),
)
IN_CHARGE = host_or(lambda room: [room.captain])
JUDGE = host_or(lambda room: [turns.judge(round_of(room), room.roles)])
MAY_CLOSE_ROUND = host_or(lambda room: turns.may_close(round_of(room), room.roles))
MAY_SKIP_SHOW = host_or(_may_skip_show)
GIVER = Who(lambda room: set(_givers(room)), not_giver)
NOT_THE_CUES_OWNER = _all_but(
    _givers, lambda: Refusal("own_heart", "The giver cannot give their own cue a heart.")
)
# A captain who is a party to an objection must not use their powers to end it.
IMPARTIAL = _all_but(
    _parties_to_objection,
    lambda: Refusal("own_objection", "Somebody else must settle this objection."),
)
# Names are on every screen, so the giver could spell out the target by renaming somebody.
NOT_THE_GIVER = _all_but(
    _secret_holders,
    lambda: Refusal("giver_cannot_rename", "The giver cannot change a name before the reveal."),
)


# When


def _passes(check: When, room: Room) -> bool:
    try:
        check(room)
    except Refusal:
        return False
    return True


def _enough_players(room: Room) -> None:
    seats = room.would_be_players[: room.options.rules.max_players]
    games.require_players(seats, room.options)


def _has_spoken_cue(room: Room) -> None:
    round_ = round_of(room)
    if not any(cue.is_spoken for own in round_.sides or (round_,) for cue in own.cues):
        raise nothing_to_write()


def _has_captain(room: Room) -> None:
    if room.options.presenter:
        raise Refusal("no_captain", "With a presenter, no guest is captain.")


def _has_unexplained_cue(room: Room) -> None:
    round_of(room)
    if not _explainers(room):
        raise languages.nothing_to_explain()


def _of_game(check: Callable[[Game], object]) -> When:
    return lambda room: check(game_of(room))


def _of_round(check: Callable[[Round], object]) -> When:
    return lambda room: check(round_of(room))


_LOBBY, _REVEAL, _OVER = map(InPhase, (Phase.LOBBY, Phase.REVEAL, Phase.OVER))
_BETWEEN_GAMES = InPhase(Phase.LOBBY, Phase.OVER)
_SHOW = InPhase(Phase.REVEAL, Phase.OVER)
_BEFORE_CUE = InPhase(Phase.PICK, Phase.CUE1)
_BEFORE_REVEAL = InPhase(Phase.PICK, *CUEING, *GUESSING)
_HAS_GIVER = _of_round(giver_of)
_CAN_DECLINE = _of_game(games.require_can_decline)

# The checks run in this order, and the first that fails gives the error code.
_MOVE_CHECKS = (GUEST, SEATED, round_in_play)
_CHECKS: dict[type[actions.Action], Checks] = {
    actions.Rule: (round_in_play, _of_round(objection.require_objector), JUDGE),
    actions.Next: (round_in_play, _REVEAL, MAY_CLOSE_ROUND),
    actions.AudienceGuess: (GUEST, round_in_play, AUDIENCE, InPhase(*guessing.PAWNS_IN_PLAY)),
    actions.WriteCue: (HOST_OR_GUEST, _has_spoken_cue, Who(_may_write_in, not_giver)),
    actions.ExplainCue: (GUEST, _has_unexplained_cue, Who(_explainers, not_giver)),
    actions.Decline: (GUEST, round_in_play, _BEFORE_CUE, _CAN_DECLINE, GIVER),
    actions.Heart: (GUEST, _REVEAL, _HAS_GIVER, NOT_THE_CUES_OWNER),
    actions.SkipShow: (_SHOW, MAY_SKIP_SHOW),
    actions.ChoosePawn: (GUEST, _BETWEEN_GAMES),
    actions.ChooseTeam: (_LOBBY, teams.require_teams, host_or(lambda room: room.seats)),
    actions.DealTeams: (IN_CHARGE, _LOBBY, teams.require_teams),
    actions.SitOut: (GUEST, _BETWEEN_GAMES),
    actions.SetLanguage: (GUEST,),
    actions.ReadToMe: (GUEST,),
    actions.Leave: (GUEST,),
    actions.TakeSeat: (GUEST,),
    actions.Rename: (HOST_OR_GUEST,),  # the rest depends on who is renamed
    actions.Start: (IN_CHARGE, _LOBBY, _enough_players),
    actions.Rematch: (IN_CHARGE, _OVER, _enough_players),
    actions.ToLobby: (IN_CHARGE, _OVER),
    actions.Reorder: (IN_CHARGE, _LOBBY),
    actions.SkipTurn: (IN_CHARGE, IMPARTIAL, _of_game(turns.playable_round), _BEFORE_REVEAL),
    actions.PassGiver: (IN_CHARGE, _BEFORE_REVEAL, _HAS_GIVER),
    actions.TakeBack: (IN_CHARGE, _of_round(guessing.require_pawn_to_take_back)),
    actions.Pause: (IN_CHARGE, round_of),
    actions.Resume: (IN_CHARGE, round_of),
    actions.End: (IN_CHARGE, round_of),
    actions.Strike: (IN_CHARGE, game_of),
    actions.SetCaptain: (IN_CHARGE, _has_captain),
    actions.SetOptions: (IN_CHARGE,),
    actions.Remove: (IN_CHARGE,),
    actions.AddBot: (IN_CHARGE,),
    actions.AnswerClaim: (IN_CHARGE,),
    actions.AnswerProposal: (REMOTE,),
    actions.HostLeaves: (HOST,),
    actions.EjectWatchers: (HOST,),
    actions.EndHost: (HOST, FIRST_HOST),
}


@cache
def _possible_in(phase: Phase) -> list[tuple[Checks, dict[type[actions.Action], str]]]:
    """The names of the actions that this phase does not rule out, grouped by their checks."""
    return [
        (checks, {kind: actions.name_of(kind) for kind in kinds})
        for checks, kinds in groupby(_CHECKS, _CHECKS.__getitem__)
        if all(phase in check.phases for check in checks if isinstance(check, InPhase))
    ]


def _useful_to(room: Room) -> dict[type[actions.Action], Set[Sender]]:
    """The actions that could change something for only some senders, or for none, and for whom."""
    watchers = {guest.id for guest in room.guests if guest.only_watches}
    has_seat_to_offer = watchers and (room.free_seats or room.phase is Phase.OVER)
    useful_to: dict[type[actions.Action], Set[Sender]] = {
        actions.Rename: NOT_THE_GIVER.senders(room),
        actions.TakeSeat: watchers if has_seat_to_offer else set(),
        actions.Pause if room.paused else actions.Resume: set(),
    }
    if watchers:
        useful_to[actions.SitOut] = _guests(room) - watchers
    if room.show_skipped:
        useful_to[actions.SkipShow] = set()
    if not room.claims:
        useful_to[actions.AnswerClaim] = set()
    if len(room.hosts) == 1 + room.is_remote(room.remote):
        useful_to[actions.EndHost] = set()
    return useful_to
