"""A room as it is stored: its people, its settings and its game.

These classes, and those of `game/` that they hold, are the stored format. A new field needs a
default, or a step in `stores/record.py`, so that older rooms still open.
"""

from typing import Literal

from msgspec import Raw, Struct, field
from msgspec.structs import replace

from huecue import limits
from huecue.bots import Level
from huecue.game.cell import Cell
from huecue.game.game import Game
from huecue.game.players import Phones, PlayerId, Seats
from huecue.game.refusal import Refusal
from huecue.game.round import Round
from huecue.game.state import Pawn, Phase
from huecue.game.teams import Lineup
from huecue.game.turns import Roles
from huecue.game.ways import Mode, Ways
from huecue.rooms.options import Options
from huecue.rooms.tokens import Digest

Departure = Literal["left", "removed"]
Status = Literal["seated", "waiting", "watching", "left", "removed"]
Cause = Literal["timer", "host", "player"]
NewsKind = Literal[
    "skipped",
    "cue_skipped",
    "passed_over",
    "taken_back",
    "taken_back_with_cue",
    "cue_stands",
    "cue_withdrawn",
    "objection_dropped",
    "cue_fixed",
    "paused",
    "resumed",
    "seat_moved",
    "left",
    "removed",
    "stand_in",
    "returned",
    "new_captain",
    "renamed",
    "ended",
    "clash",
    "options_changed",
    "cue_written",
    "declined",
    "mode_changed",
    "no_cue",
    "cue_struck",
    "giver_replaced",
    "placer_replaced",
    "team_changed",
]
ProposalKind = Literal["name", "cue", "fix_cue", "write_cue", "explain_cue"]
ProposalState = Literal["waiting", "rejected", "taken"]

PAWNS = 10  # how many bodies the screens can draw
FACES = 8


def not_seated() -> Refusal:
    return Refusal("not_seated", "That needs a seat in this round.")


class Guest(Struct, frozen=True, omit_defaults=True):
    id: PlayerId
    name: str
    initial: str
    token: Digest
    pawn: int = 0  # which colour and shape
    gone: Departure | None = None
    bot: Level | None = None
    only_watches: bool = False
    returns: int = 0  # how often they have come back after giving up their seat
    face: int = 0
    games_running: int = 0  # how many games they have begun since they last sat one out
    language: str | None = None  # with None, the room's
    former_names: tuple[str, ...] = ()  # the latest last
    phone: Digest | None = None  # guests who have the same one pass it round
    unnamed: bool = False  # their name is a number, until the presenter approves another
    read_to_me: bool = False  # they play by ear, so the TV calls their turn by name


class Claim(Struct, frozen=True):
    """A screen that asks for a guest's seat or, with no player, for the host's powers."""

    id: int
    player: PlayerId | None
    token: Digest
    made: int
    code: str = ""
    # Digests of where it came from, so that a flood of claims can be told from the real ones.
    address: str = ""
    connection: str = ""


class Approval(Struct, frozen=True):
    """What is remembered of a claim that was approved."""

    token: Digest
    code: str
    by: PlayerId | None  # the captain who approved it, directly or through hosts' screens
    through: tuple[Digest, ...]  # those screens


class Proposal(Struct, frozen=True):
    """A guest's words that the presenter has not approved."""

    id: int
    player: PlayerId
    kind: ProposalKind
    text: str
    cue: int  # which of the round's cues is written in or explained
    round: int  # how many cards the game had dealt
    state: ProposalState = "waiting"
    language: str | None = None  # the one that a meaning is for
    typed: str | None = None  # with its emoji, of which `text` has only the names


class RemoteOffer(Struct, frozen=True):
    code: Digest
    made: int


class News(Struct, frozen=True):
    """Something that happened, which the screens explain. It is public as it stands."""

    id: int
    at: int
    kind: NewsKind
    players: Seats
    names: tuple[str, ...]  # as they were then, since a leaver can drop out of the view
    cause: Cause | None
    by: str | None  # the name of the player who did it
    cell: Cell | None
    game: int = 0  # these two are the view's, just after it happened
    round: int = 0
    mode: Mode | None = None


class FirstSteps(Struct, frozen=True):
    """The steps at which the present game, round and phase began."""

    game: int
    round: int
    phase: int


class Handover(Struct, frozen=True):
    """A seat passed from a person to a computer, or back, in the middle of a game."""

    player: PlayerId
    round: int  # an index into the game's rounds
    to_computer: bool


class Room(Struct, frozen=True):
    code: str
    salt: str
    board: str
    hosts: tuple[Digest, ...]  # the first opened the room, and never loses its powers
    on_hub_machine: bool  # opened on the laptop itself, so a television may ask to take it over
    changed: int  # all times are the hub's clock, in milliseconds
    since: int  # when this step began, moved on by the time that it has been paused
    version: int = 1
    step: int = 1
    options: Options = field(default_factory=Options)
    guests: tuple[Guest, ...] = ()  # in order of arrival
    arrivals: int = 0
    captain: PlayerId | None = None
    # Who settles the open objection or closes the reveal, since the one who should is away.
    relief: PlayerId | None = field(default=None, name="relief_judge")
    claims: tuple[Claim, ...] = ()
    approvals: tuple[Approval, ...] = ()
    news: tuple[News, ...] = ()
    language_set: bool = False  # somebody chose the language, so phones should follow it
    opened_with_language: bool = False  # it was among the options of `create`
    host_left: bool = False  # the last screen that hosted it has gone on to a new room
    departed_hosts: tuple[Digest, ...] = ()  # each screen that has gone on, and not come back
    last_used: int = 0  # when a person last arrived or acted
    ejections: int = 0  # when it rises, every hub disconnects the sockets that have no token
    first_steps: FirstSteps = FirstSteps(game=1, round=1, phase=1)
    lobby: Seats = ()  # the seats while there is no game
    teams: Lineup = ()  # and their teams, in a mode that has any
    team_choosers: Seats = ()  # who chose theirs, and are not moved to even the teams out
    game: Game | None = None
    game_number: int = 1
    paused: bool = False
    paused_at: int | None = None
    deadline: int | None = None
    time_left: int | None = None  # stands in for the deadline while the timer is held
    unanswered: bool = False  # the timer passed over a giver, and nobody has acted since
    show_skipped: bool = False  # this reveal, or this ending, was cut short
    wild_miss: Pawn | None = None  # the pawn that this reveal laughs about
    teased: tuple[PlayerId | None, ...] = ()  # whose it was at each of the evening's reveals
    handovers: tuple[Handover, ...] = ()  # in this game
    proposals: tuple[Proposal, ...] = ()
    proposals_made: int = 0
    remote: Digest | None = None  # the host's screen on which they are answered
    remote_offer: RemoteOffer | None = None
    house: str | None = None  # the id under which the store lists it with its group's other rooms
    features: dict[str, Raw] = {}  # each feature's own state, as JSON that only it reads

    @property
    def phase(self) -> Phase:
        return self.game.phase if self.game else Phase.LOBBY

    @property
    def seats(self) -> Seats:
        return self.game.circle.seats if self.game else self.lobby

    @property
    def round(self) -> Round | None:
        return self.game.round if self.game else None

    @property
    def present(self) -> tuple[Guest, ...]:
        return tuple(guest for guest in self.guests if not guest.gone)

    @property
    def people(self) -> Seats:
        """The seated players who are not computers."""
        computers = {guest.id for guest in self.guests if guest.bot}
        return tuple(p for p in self.seats if p not in computers) if computers else self.seats

    @property
    def roles(self) -> Roles:
        return Roles(self.people, self.captain, self.relief, self.options.presenter)

    @property
    def phones(self) -> Phones:
        return {guest.id: guest.phone for guest in self.guests if guest.phone and not guest.bot}

    @property
    def is_timer_held(self) -> bool:
        """It stands still during a pause, and while a cue waits for approval."""
        return self.paused or any(p.kind != "name" and p.state == "waiting" for p in self.proposals)

    @property
    def ways(self) -> Ways:
        """Those of the game on show. The options may already be set for the next one."""
        return self.game.ways if self.game else self.options

    @property
    def max_players(self) -> int:
        return self.ways.rules.max_players

    @property
    def would_be_players(self) -> Seats:
        """Every guest who has a seat or wants one."""
        return tuple(guest.id for guest in self.guests if not (guest.gone or guest.only_watches))

    @property
    def seat_queue(self) -> Seats:
        """Guests who want a seat and have none, in order of arrival, with computers last."""
        if len(self.guests) == len(self.seats):
            return ()
        seats = set(self.seats)
        queue = [g for g in self.guests if not (g.id in seats or g.gone or g.only_watches)]
        return tuple(g.id for g in sorted(queue, key=lambda g: bool(g.bot)))

    @property
    def latecomers(self) -> Seats:
        """Those in the queue for whom there is a free seat."""
        queue = self.seat_queue
        return queue and queue[: self.max_players - len(self.seats)]

    @property
    def free_seats(self) -> int:
        """Seats that are neither taken nor promised to a latecomer."""
        return max(0, self.max_players - len(self.seats) - len(self.seat_queue))

    @property
    def expires(self) -> int:
        return self.changed + (limits.ROOM_IDLE if self.arrivals else limits.UNJOINED_ROOM_IDLE)

    @property
    def stale_at(self) -> int | None:
        """When it becomes an earlier evening's room. One that nobody has joined is still new."""
        return self.last_used + limits.EVENING_BREAK if self.arrivals else None

    def is_over_for_today(self, now: int) -> bool:
        return self.host_left or (self.stale_at is not None and now >= self.stale_at)

    def status(self, guest: Guest) -> Status:
        if guest.gone:
            return guest.gone
        if guest.id in self.seats:
            return "seated"
        return "waiting" if guest.id in self.latecomers else "watching"

    def holder(self, token: Digest | None) -> Guest | None:
        """The guest whose token this is, even if they have gone."""
        return next((guest for guest in self.guests if guest.token == token), None)

    def is_remote(self, token: Digest | None) -> bool:
        return token == self.remote and token in self.hosts

    def admits(self, token: Digest | None) -> bool:
        """Whether this token is still good, as a host's or as a guest's."""
        guest = self.holder(token)
        return token in self.hosts if guest is None else not guest.gone

    def guest(self, player: str) -> Guest:
        for guest in self.present:
            if guest.id == player:
                return guest
        raise Refusal("no_such_player", "Nobody in this room has that id.")

    def seated(self, player: str) -> PlayerId:
        found = self.guest(player).id
        if found not in self.seats:
            raise not_seated()
        return found

    def available(self, online: frozenset[PlayerId]) -> frozenset[PlayerId]:
        """Who could make a move: those who are connected, and the computers."""
        return online.union(guest.id for guest in self.guests if guest.bot)

    def with_guest(self, guest: Guest) -> "Room":
        return replace(self, guests=tuple(guest if g.id == guest.id else g for g in self.guests))
