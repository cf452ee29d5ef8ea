"""A room as it is stored: its people, its settings and its game.

These classes are the stored format. A new field needs a default, so that older rooms still open.
They and the game's are structs, which are copied and encoded faster than dataclasses.
"""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from huecue.bots import Level
from huecue.game.cell import Cell
from huecue.game.circle import MAX_PLAYERS, PlayerId, Seats
from huecue.game.game import Game
from huecue.game.refusal import Refusal
from huecue.game.round import Phase
from huecue.rooms import limits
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
]


class Guest(Struct, frozen=True):
    id: PlayerId
    name: str
    initial: str
    token: Digest
    pawn: int = 0  # which colour and shape; chosen when they sit down
    gone: Departure | None = None
    bot: Level | None = None
    only_watches: bool = False
    returns: int = 0  # how often they have come back after giving up their seat


class Claim(Struct, frozen=True):
    """A screen that asks for a guest's seat or, with no player, for the host's powers."""

    id: int
    player: PlayerId | None
    token: Digest
    made: int
    code: str = ""
    address: str = ""  # digests of where it came from, by which a flood is told from the rest
    connection: str = ""


class Approval(Struct, frozen=True):
    """What is remembered of a claim that was approved."""

    token: Digest
    code: str
    by: PlayerId | None  # the captain who approved it, directly or through hosts' screens
    through: tuple[Digest, ...]  # those screens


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


class FirstSteps(Struct, frozen=True):
    """The steps at which the present game, round and phase began."""

    game: int
    round: int
    phase: int


class Room(Struct, frozen=True):
    code: str
    salt: str
    board: str
    hosts: tuple[Digest, ...]  # the first opened the room, and never loses its powers
    on_hub_machine: bool  # opened on the laptop itself, so a television may ask to take it over
    changed: int  # all times are the hub's clock, in milliseconds
    since: int  # when this step began
    version: int = 1
    step: int = 1
    options: Options = field(default_factory=Options)
    guests: tuple[Guest, ...] = ()  # in order of arrival
    arrivals: int = 0
    captain: PlayerId | None = None
    relief_judge: PlayerId | None = None  # settles the open objection, since its judge is away
    claims: tuple[Claim, ...] = ()
    approvals: tuple[Approval, ...] = ()
    news: tuple[News, ...] = ()
    language_set: bool = False  # somebody chose it, so it is more than the host's browser's
    host_left: bool = False  # the host has gone on to a new room
    ejections: int = 0  # each rise tells every hub to hang up on those who have no token
    first_steps: FirstSteps | None = None
    lobby: Seats = ()  # the seats while there is no game
    game: Game | None = None
    game_number: int = 1
    paused: bool = False
    deadline: int | None = None
    time_left: int | None = None  # stands in for the deadline during a pause
    unanswered: bool = False  # the timer passed over a giver, and nobody has acted since

    @property
    def phase(self) -> Phase:
        return self.game.phase if self.game else Phase.LOBBY

    @property
    def seats(self) -> Seats:
        return self.game.circle.seats if self.game else self.lobby

    @property
    def present(self) -> tuple[Guest, ...]:
        return tuple(guest for guest in self.guests if not guest.gone)

    @property
    def people(self) -> Seats:
        """The seats that are not a computer's."""
        computers = {guest.id for guest in self.guests if guest.bot}
        return tuple(player for player in self.seats if player not in computers)

    @property
    def standing(self) -> Seats:
        """Guests who want a seat and have none, in order of arrival."""
        seats = self.seats
        return tuple(g.id for g in self.present if g.id not in seats and not g.only_watches)

    @property
    def latecomers(self) -> Seats:
        """Those of them for whom there is a seat free."""
        return self.standing[: MAX_PLAYERS - len(self.seats)]

    @property
    def free_seats(self) -> int:
        """Seats that are neither taken nor promised to a latecomer."""
        wanted = sum(not (guest.gone or guest.only_watches) for guest in self.guests)
        return max(0, MAX_PLAYERS - wanted)

    @property
    def expires(self) -> int:
        return self.changed + (limits.ROOM_IDLE if self.arrivals else limits.UNJOINED_ROOM_IDLE)

    def status(self, guest: Guest) -> Status:
        if guest.gone:
            return guest.gone
        if guest.id in self.seats:
            return "seated"
        return "waiting" if guest.id in self.latecomers else "watching"

    def holder(self, token: Digest | None) -> Guest | None:
        for guest in self.guests:
            if guest.token == token:
                return guest
        return None

    def admits(self, token: Digest | None) -> bool:
        """Whether this token is still good, as a host's or as a guest's."""
        guest = self.holder(token)
        return token in self.hosts if guest is None else not guest.gone

    def guest(self, player: str) -> Guest:
        for guest in self.guests:  # not `present`, which would build a tuple on every move
            if guest.id == player and not guest.gone:
                return guest
        raise Refusal("no_such_player", "Nobody in this room has that id.")

    def seated(self, player: str) -> PlayerId:
        found = self.guest(player).id
        if found not in self.seats:
            raise Refusal("not_seated", "That needs a seat in this round.")
        return found

    def with_guest(self, guest: Guest) -> "Room":
        return replace(self, guests=tuple(guest if g.id == guest.id else g for g in self.guests))
