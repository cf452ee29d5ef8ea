"""A game as a house keeps it.

These classes are the stored format and that of a house's file. They hold results, and not what the
rules need to work them out, so a game reads the same after the rules have changed. A new field
needs only a default.
"""

from typing import Annotated

from msgspec import Meta, Struct

from huecue.bots import Level
from huecue.game.cell import Cell
from huecue.game.feats import Award
from huecue.game.players import PlayerId
from huecue.game.standings import Rating, Tie
from huecue.game.teams import TeamId
from huecue.game.ways import Mode
from huecue.game.ways.party import RoundKind
from huecue.houses.people import Body, Face, Person, PersonId, id_from, initial_of

LARGEST_COUNT = 1_000_000
Count = Annotated[int, Meta(ge=0, le=LARGEST_COUNT)]
GameId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
_YEAR_3000 = 32_503_680_000_000
Time = Annotated[int, Meta(ge=0, lt=_YEAR_3000)]


class KeptPlayer(Struct, frozen=True, omit_defaults=True, gc=False):
    id: PlayerId  # within this game
    name: str  # as it was then; empty once they have been removed
    pawn: Body
    face: Face
    score: Count
    bot: Level | None = None
    left: bool = False  # before the end, so they are not ranked
    person: PersonId = ""  # only if it does not follow from the name
    rude: bool = False
    unnamed: bool = False  # they have no name because a presenter has not approved one

    @property
    def person_id(self) -> str:
        return (self.person or id_from(self.name)) if self.name else ""

    def as_person(self) -> Person:
        looks = self.pawn, self.face, self.bot
        return Person(self.name, initial_of(self.name), *looks, self.person_id, self.rude)


class KeptCue(Struct, frozen=True, omit_defaults=True, gc=False):
    text: str | None  # None when it was said aloud, or has been erased
    language: Annotated[str, Meta(max_length=20)]
    rude: bool = False
    erased: bool = False


class KeptPawn(Struct, frozen=True, array_like=True, gc=False):
    """It is stored as an array, because pawns are most of a game."""

    player: PlayerId
    cell: Cell
    cue: Annotated[int, Meta(ge=1, le=2)]
    points: Count
    unsure: bool = False
    by_computer: bool = False


class KeptRound(Struct, frozen=True, omit_defaults=True, gc=False):
    """A round, or one team's side of it.

    It can lack a giver, a target or a cue only in a game of acts, or if its team gave no cue.
    """

    giver: PlayerId | None
    target: Cell | None
    cues: Annotated[tuple[KeptCue, ...], Meta(max_length=2)]
    pawns: tuple[KeptPawn, ...]
    hearts: Count = 0
    by_computer: bool = False
    kind: RoundKind | None = None
    act: Count = 0
    topic: Annotated[str, Meta(max_length=60)] | None = None
    replays: Time | None = None  # when the game ended that has this round's cues
    team: TeamId | None = None
    number: Count = 0  # of the round that this is a side of, from 1
    second_giver: PlayerId | None = None  # if another member took over after the first cue
    # Each of these has an entry for every pawn, or is empty.
    nets: tuple[Count, ...] = ()
    matches: tuple[tuple[PlayerId, ...], ...] = ()

    @property
    def points(self) -> int:
        return sum(pawn.points for pawn in self.pawns)

    @property
    def is_by_person(self) -> bool:
        return self.giver is not None and not self.by_computer


class KeptTeam(Struct, frozen=True, gc=False):
    id: TeamId
    players: tuple[PlayerId, ...]  # at the end
    points: tuple[Count, ...]  # by round
    place: Annotated[int, Meta(ge=1)]  # teams can share one


class KeptGame(Struct, frozen=True, omit_defaults=True):
    id: GameId
    ended: Time
    mode: Mode
    board: str
    players: tuple[KeptPlayer, ...]  # in the order of the standings
    rounds: tuple[KeptRound, ...]  # those that were revealed
    winner: PlayerId | None = None  # who led when it ended or was stopped
    ties: tuple[Tie, ...] = ()
    awards: tuple[Award, ...] = ()
    best_cue: int | None = None
    rating: Rating | None = None
    teams: tuple[KeptTeam, ...] = ()  # without any that was folded into the others
    ended_early: bool = False
    judged: bool = False  # whether its names and cues have their `rude` marks

    @property
    def ranked(self) -> tuple[KeptPlayer, ...]:
        return tuple(player for player in self.players if not player.left)

    @property
    def winning_player(self) -> KeptPlayer | None:
        """Only a game that was played to its end gives a win."""
        winners = (player for player in self.players if player.id == self.winner)
        return None if self.ended_early else next(winners, None)

    @property
    def winning_teams(self) -> tuple[KeptTeam, ...]:
        return () if self.ended_early else tuple(team for team in self.teams if team.place == 1)

    @property
    def winners(self) -> tuple[KeptPlayer, ...]:
        """Everybody who gets a win: the winner, or the members of the winning teams."""
        if winner := self.winning_player:
            return (winner,)
        members = {player for team in self.winning_teams for player in team.players}
        return tuple(player for player in self.players if player.id in members)
