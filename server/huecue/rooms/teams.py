"""A room's teams: dealt and chosen in the lobby, and kept in order as guests come and go."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from huecue.game import game as games
from huecue.game import teams
from huecue.game.players import PlayerId
from huecue.game.refusal import Refusal
from huecue.game.teams import FEWEST_MEMBERS, TEAM_IDS, Team, TeamId
from huecue.rooms.room import Room

# A team is not dissolved as soon as one guest leaves, because the rest sit together by then.
_FEWEST_FOR_EACH_TEAM = 3


def kept_in_order(before: Room, after: Room, chance: Callable[[], Random]) -> Room:
    """Call this after every change, once the free seats are filled."""
    if not after.ways.rules.has_teams:
        return without_teams(after) if after.teams else after
    if after.game is None:
        return arranged(after, chance())
    if after.seats == before.seats:
        return after
    return replace(after, game=games.with_teams_following_seats(after.game, after.phones))


def without_teams(room: Room) -> Room:
    """In the lobby, they are then dealt again."""
    return replace(room, teams=(), team_choosers=())


def arranged(room: Room, random: Random) -> Room:
    """Everybody in the lobby is on a team, and there are as many teams as suit their number."""
    seats, phones, wanted = room.lobby, room.phones, teams.team_count(len(room.lobby))
    unused = [Team(id_) for id_ in TEAM_IDS if all(team.id != id_ for team in room.teams)]
    added = unused[: max(0, wanted - len(room.teams))]
    # Shuffling decides by lot which of the smallest teams a newcomer joins.
    lineup = tuple(random.sample([*room.teams, *added], len(room.teams) + len(added)))
    lineup = teams.with_seats(lineup, tuple(random.sample(seats, len(seats))), phones)
    lineup = teams.reunited(lineup, phones)
    while len(lineup) > max(wanted, len(seats) // _FEWEST_FOR_EACH_TEAM):
        lineup = teams.folded(lineup, min(lineup, key=lambda team: len(team.players)), phones)
    if added or any(len(team.players) < FEWEST_MEMBERS for team in lineup):
        lineup = teams.evened(lineup, phones, staying=room.team_choosers)
    return replace(
        room,
        teams=tuple(sorted(lineup, key=lambda team: TEAM_IDS.index(team.id))),
        team_choosers=tuple(player for player in room.team_choosers if player in seats),
    )


def choose(room: Room, player: PlayerId, team: TeamId) -> Room:
    """Those who share their phone go with them."""
    if all(each.id != team for each in room.teams):
        raise Refusal("no_such_team", "This room has no team with that id.")
    group = next(group for group in teams.by_phone(room.lobby, room.phones) if player in group)
    choosers = tuple(dict.fromkeys((*room.team_choosers, *group)))
    return replace(room, teams=teams.moved(room.teams, group, team), team_choosers=choosers)


def require_teams(room: Room) -> None:
    if not room.ways.rules.has_teams:
        raise Refusal("no_such_team", "This mode has no teams.")
