"""The shape of a view, as the protocol has it. `view.py` decides what goes into one."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from huecue.bots import Level
from huecue.game.cell import Cell
from huecue.game.feats import Award
from huecue.game.players import PlayerId, Seats
from huecue.game.standings import Rating, Standing, Tie, TieBreak
from huecue.game.state import Card, Origin, Phase
from huecue.game.teams import TeamId
from huecue.game.ways import Mode
from huecue.game.ways.classic import GiverOrder, JoinsAt
from huecue.game.ways.party import RoundKind
from huecue.rooms.act_view import ActView, Topic
from huecue.rooms.options import Options
from huecue.rooms.room import News, ProposalKind, ProposalState, Status


class PlayerView(Struct, omit_defaults=True):
    id: PlayerId
    name: str
    initial: str
    pawn: int
    face: int
    status: Status
    score: int
    gained: int | None  # at a reveal, this round's share of the score
    connected: bool
    bot: Level | None
    unnamed: bool = False  # the name is a number, until the presenter approves another
    read_to_me: bool = False


class CueView(Struct, omit_defaults=True):
    text: str | None
    # These are sent only where somebody speaks another language than the giver.
    language: str | None = None
    meanings: dict[str, str] = {}
    unexplained: tuple[str, ...] = ()
    typed: tuple[str, ...] = ()  # the languages whose meaning the giver typed, and cannot change
    struck: bool = False


class PawnView(Struct, omit_defaults=True):
    player: PlayerId
    cell: Cell
    cue: int
    points: int | None
    unsure: bool
    net: int | None = None
    matches: Seats = ()  # at a reveal with no target, whose pawns it scored by


class RoundView(Struct, omit_defaults=True):
    giver: PlayerId | None
    cues: list[CueView]
    pawns: list[PawnView]
    target: Cell | None  # stays secret for good if the giver was passed over
    hearts: int
    lead_cue: int  # the one that the round goes by
    # These are sent only in a game of acts.
    round_kind: RoundKind | None = None
    act: int = 0
    topic: Topic | None = None
    origin: Origin | None = None
    # These are sent only in a game of teams, whose recap lists each team's side of a round.
    team: TeamId | None = None
    number: int = 0


class TeamView(Struct):
    id: TeamId
    players: Seats
    giver: PlayerId | None
    placer: PlayerId | None
    benched: Seats
    ready: bool  # nothing is awaited from it in this phase
    choosing: bool  # it has a cue to answer, so its members may aim
    score: int
    gained: int | None
    points: list[int]  # by round
    place: int | None
    cues: list[CueView]  # until the reveal, these two are filled in only for its members
    pawns: list[PawnView]


class ProposalView(Struct, omit_defaults=True):
    id: int
    player: PlayerId
    kind: ProposalKind
    text: str
    state: ProposalState
    language: str | None = None  # the one that a meaning is for


class Awaiting(Struct):
    names: int
    cues: int


class Approvals(Struct):
    """What only the presenter's remote sees."""

    proposals: list[ProposalView]
    unplayed_cues: tuple[str, ...]  # it has approved them, and may yet strike them


class PastRound(Struct):
    giver: PlayerId | None
    gains: dict[PlayerId, int]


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
    language: str
    card: Card | None = None
    target: Cell | None = None
    cue: CueView | UnsetType = UNSET  # the one that they have written, while all write
    hidden_guess: Cell | None = None  # their own, while all guess at once or from the audience
    locked: Cell | UnsetType = UNSET  # where their pawn goes when their turn comes
    hearted: bool = False
    blocked: list[Cell] = []  # the cells on which their next pawn would be refused
    team: TeamView | UnsetType = UNSET
    proposals: list[ProposalView] | UnsetType = UNSET


class RulesView(Struct):
    """The numbers in the rules of the present round, or of the next game, for a screen to show."""

    min_players: int
    max_players: int
    laps: int
    points: tuple[int, ...]  # for a pawn on the target, one cell from it, and so on
    frame_radius: int
    giver_points: int  # for each pawn in the frame
    words: tuple[int, int]  # the most in the first cue and in the second
    giver_order: GiverOrder
    unique_bodies: bool  # no two players may choose the same


class ModeView(Struct):
    mode: Mode
    min_players: int
    max_players: int
    minutes: int


class PrivateView(Struct, omit_defaults=True):
    you: You | None
    actions: list[str]
    through_tunnel: bool = False  # the broadcaster sets it, since a room knows nothing of sockets
    approvals: Approvals | UnsetType = UNSET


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
    paused_at: int | None
    round: int
    rounds: int
    round_kind: RoundKind | None
    act: ActView | None
    players: list[PlayerView]
    others: list[PlayerView]
    teams: list[TeamView]
    needed: int
    free_seats: int
    joins_at: JoinsAt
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
    stale_at: int | None
    news: tuple[News, ...]
    winner: PlayerId | None
    tie_break: TieBreak | None
    standings: tuple[Standing, ...]
    ties: tuple[Tie, ...]
    recap: list[RoundView]
    mode: Mode
    modes: list[ModeView]
    suggested_mode: Mode | None
    unused_options: tuple[str, ...]
    hearts: int
    wild_miss: PawnView | None
    history: list[PastRound]
    show_skipped: bool
    awards: list[Award]
    best_cue: int | None
    rating: Rating | None
    next_seats: Seats
    # These are left out where they do not apply, since a crowd's views have few bytes to spare.
    time_left: int | UnsetType = UNSET
    awaiting_approval: Awaiting | UnsetType = UNSET
    remote: Literal["offered", "paired"] | UnsetType = UNSET
