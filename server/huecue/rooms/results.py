"""A finished game's results: each player's team, rank and points in every round."""

from typing import Literal

from msgspec import Struct

from huecue.game import game as games
from huecue.game.game import Game
from huecue.game.players import PlayerId
from huecue.game.round import wrong_phase
from huecue.game.state import Phase
from huecue.game.teams import TeamId, team_of
from huecue.game.ways.teams import places
from huecue.rooms.room import Departure, Room


class ResultsRound(Struct):
    kind: str | None  # in a game of acts
    passed_over: bool


class ResultsRow(Struct):
    name: str
    team: TeamId | None
    rank: int | None  # there is none for a leaver, or in a game that nobody won
    points: list[int | None]  # None for a round in which they had no part
    note: Departure | Literal["computer"] | None

    @property
    def total(self) -> int:
        return sum(points or 0 for points in self.points)


class Results(Struct):
    rounds: list[ResultsRound]
    rows: list[ResultsRow]  # in the order of the standings, and then those who left early


def results(room: Room) -> Results:
    game = room.game
    if game is None or game.result is None:
        raise wrong_phase(room.phase)
    order = {standing.player: index for index, standing in enumerate(game.result.standings)}
    guests = [guest for guest in room.guests if games.took_part(game, guest.id)]
    guests.sort(key=lambda guest: order.get(guest.id, len(order)))
    players, ranks = [guest.id for guest in guests], _ranks(game)
    gains = [games.scores(game, players, [r]) if r.phase is Phase.REVEAL else {} for r in game.past]
    return Results(
        [ResultsRound(r.kind, passed_over=r.phase is not Phase.REVEAL) for r in game.past],
        [
            ResultsRow(
                name=guest.name,
                team=_last_team(game, guest.id),
                rank=ranks.get(guest.id),
                points=[gained.get(guest.id) for gained in gains],
                note="computer" if guest.bot else None if guest.id in order else guest.gone,
            )
            for guest in guests
        ],
    )


def _ranks(game: Game) -> dict[PlayerId, int]:
    """The places that the ending shows. Equal scores share one, but none with the winner."""
    assert game.result is not None
    if game.teams:
        placed = places(game.teams, game.past)
        return {p: placed[team.id] for team in game.teams if placed for p in team.players}
    standings = game.result.standings
    winner = game.ways.rules.winner(standings, game.past) if standings else None
    return {
        own.player: 1
        + sum(s.score > own.score or s.player == winner != own.player for s in standings)
        for own in standings
        if winner
    }


def _last_team(game: Game, player: PlayerId) -> TeamId | None:
    """A leaver is on no team by the end, so theirs is the one that they last played for."""
    if team := team_of(game.teams, player):
        return team.id
    sides = (side for round_ in reversed(game.past) for side in round_.sides)
    return next((side.team for side in sides if player in (*side.members, side.giver)), None)
