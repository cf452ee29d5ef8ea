"""What the events about a house take and give. Colours are written as #rrggbb."""

from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct

from huecue.game.cell import Cell
from huecue.game.feats import Award
from huecue.game.players import PlayerId
from huecue.game.standings import Rating, Standing, Tie, TieBreak
from huecue.game.teams import TeamId
from huecue.game.ways import Mode
from huecue.houses import limits
from huecue.houses.people import Person
from huecue.rooms.view_types import PlayerView, RoundView, TeamView
from huecue.web.events import Secret
from huecue.web.handlers import Create

Item = TypeVar("Item")


class CreateInHouse(Create):
    house: Secret | None = None
    prefer_shared_house: bool = False  # a browser cannot tell what kind of hub it has reached
    house_name: str | None = None


class BookPage(Struct):
    start: Annotated[int, Meta(ge=0)] = 0
    count: Annotated[int, Meta(ge=1, le=limits.BOOK_PAGE)] = 20


class Page(Struct, Generic[Item]):
    items: list[Item]
    total: int


class BookCue(Struct, gc=False):
    """A round that had a written cue."""

    game: str
    round: int  # an index in the game's `recap`
    ended: int
    giver: Person
    cues: tuple[str, ...]
    cell: Cell
    colour: str
    hearts: int
    pawns: int
    points: int  # what those pawns scored, before any doubling


class BookMiss(Struct, gc=False):
    game: str
    ended: int
    mode: Mode
    person: Person
    team: TeamId | None  # the one whose pawn that person placed
    giver: Person
    cues: tuple[str, ...]  # those that they had been given
    target: Cell
    target_colour: str
    cell: Cell
    colour: str
    away: int


class BookGame(Struct, gc=False):
    game: str
    ended: int
    mode: Mode
    players: int
    leaders: tuple[Person, ...]  # the first few in the standings; with a presenter, only winners
    winner: Person | None
    winning_teams: tuple[TeamId, ...]
    ended_early: bool  # if so, nobody won
    score: int  # the highest, or the table's
    rating: Rating | None
    colours: tuple[str, ...]  # the targets
    cues: tuple[str | None, ...]  # the first for each of them, or the best team's


class BookPair(Struct, gc=False):
    """How well one person has read another's cues."""

    reader: Person
    giver: Person
    pawns: int
    points: int


class BookPlayer(Struct, gc=False):
    person: Person
    games: int
    wins: int


class PastGame(Struct):
    """From `board` on, the fields are those of the view at the game's end."""

    game: str
    ended: int
    ended_early: bool
    board: str
    mode: Mode
    players: list[PlayerView]
    others: list[PlayerView]
    teams: list[TeamView]
    winner: PlayerId | None
    tie_break: TieBreak | None
    standings: tuple[Standing, ...]
    ties: tuple[Tie, ...]
    recap: list[RoundView]
    awards: tuple[Award, ...]
    best_cue: int | None
    rating: Rating | None


class PresentedGames(Struct):
    games: int


class WhichGame(Struct):
    game: str


class FoundGame(Struct):
    game: PastGame


class WhichCue(Struct):
    game: str
    round: Annotated[int, Meta(ge=0)]  # an index in the game's `recap`
    cue: Annotated[int, Meta(ge=1, le=2)]


class WhichPlayer(Struct):
    """By id, or else by a name that they have had."""

    person: str | None = None
    name: str | None = None


class MergePlayers(Struct):
    person: str
    into: str


class SwitchHouse(Struct):
    name: str | None


class HouseSecret(Struct):
    house: Secret | None = None


class BrowserSecrets(Struct):
    house: Secret | None = None  # its own
    linked: Secret | None = None  # from the last owner's link that it accepted


class HouseUnlocked(Struct):
    owner: bool


class HouseFileOpened(Struct):
    added: int
    games: int
