"""Who is on which team. Guests who share a phone stay together, since it shows a team's secrets."""

from collections.abc import Container, Iterable
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from huecue.game.players import Phones, PlayerId, Seats

# The screens have a name and a mascot for each.
TeamId = Literal["foxes", "owls", "bees", "frogs", "whales", "cats"]
TEAM_IDS: tuple[TeamId, ...] = get_args(TeamId)

FEWEST_TEAMS = 2
FEWEST_MEMBERS = 2  # one to give the cue, and one to place the pawn
USUAL_MEMBERS = 4


class Team(Struct, frozen=True):
    id: TeamId
    players: Seats = ()


Lineup = tuple[Team, ...]


def team_count(players: int) -> int:
    nearest = (players + USUAL_MEMBERS // 2) // USUAL_MEMBERS
    return min(max(nearest, FEWEST_TEAMS), len(TEAM_IDS))


def team_of(teams: Lineup, player: PlayerId) -> Team | None:
    return next((team for team in teams if player in team.players), None)


def by_phone(players: Iterable[PlayerId], phones: Phones) -> list[Seats]:
    """These players, in groups that share a phone."""
    groups: dict[str, Seats] = {}
    for player in players:
        phone = phones.get(player, player)
        groups[phone] = (*groups.get(phone, ()), player)
    return list(groups.values())


def moved(teams: Lineup, players: Seats, to: TeamId) -> Lineup:
    """Those who are on that team already keep their places in it."""
    return tuple(
        replace(team, players=tuple(dict.fromkeys((*team.players, *players))))
        if team.id == to
        else replace(team, players=tuple(p for p in team.players if p not in players))
        for team in teams
    )


def with_seats(teams: Lineup, seats: Seats, phones: Phones) -> Lineup:
    """Leavers are dropped. A newcomer joins whoever shares their phone, or the smallest team."""
    teams = tuple(replace(t, players=tuple(p for p in t.players if p in seats)) for t in teams)
    placed = {player for team in teams for player in team.players}
    for group in sorted(by_phone(seats, phones), key=len, reverse=True):
        if newcomers := tuple(player for player in group if player not in placed):
            teams = moved(teams, newcomers, _home_of(teams, group))
    return teams


def reunited(teams: Lineup, phones: Phones) -> Lineup:
    """A seat can move to a phone that a member of another team has."""
    for group in by_phone(_members(teams), phones):
        if len(group) > 1:
            teams = moved(teams, group, _home_of(teams, group))
    return teams


def folded(teams: Lineup, team: Team, phones: Phones) -> Lineup:
    """Without this team. Its members join the others."""
    return with_seats(tuple(t for t in teams if t.id != team.id), _members(teams), phones)


def playable(teams: Lineup, phones: Phones) -> Lineup:
    """A team that is too small is folded into the others or, if it is one of two, filled up."""
    while len((smallest := min(teams, key=_size)).players) < FEWEST_MEMBERS:
        largest = max(teams, key=_size)
        spare = len(largest.players) - FEWEST_MEMBERS
        if len(teams) > FEWEST_TEAMS:
            teams = folded(teams, smallest, phones)
        elif spare > 0:
            # A phone's guests are parted only if there could be no game otherwise.
            group = min(reversed(by_phone(largest.players, phones)), key=len)
            teams = moved(teams, group if len(group) <= spare else group[-1:], smallest.id)
        else:
            break
    return teams


def evened(teams: Lineup, phones: Phones, staying: Container[PlayerId]) -> Lineup:
    """Move players from larger teams to the smallest, for as long as that makes them more equal."""
    while True:
        smallest = min(teams, key=_size)
        movable = (
            group
            for team in sorted(teams, key=_size, reverse=True)
            for group in reversed(by_phone(team.players, phones))
            if len(group) < _size(team) - _size(smallest) and not any(p in staying for p in group)
        )
        if (group := next(movable, None)) is None:
            return teams
        teams = moved(teams, group, smallest.id)


def _home_of(teams: Lineup, group: Seats) -> TeamId:
    """The team that has most of this group, or else the smallest."""
    return min(teams, key=lambda team: (-len({*group} & {*team.players}), _size(team))).id


def _members(teams: Lineup) -> Seats:
    return tuple(player for team in teams for player in team.players)


def _size(team: Team) -> int:
    return len(team.players)
