"""The fields that a house adds to every view."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from huecue.bots.spelling import lookup_key
from huecue.game.cell import Cell
from huecue.game.game import round_count
from huecue.game.players import PlayerId
from huecue.game.state import Phase
from huecue.houses.honours import Champion, Honours, Outcome, TableRecord, points_to_beat
from huecue.houses.people import Person
from huecue.houses.powers import HousePower, house_powers, may_ask
from huecue.houses.room_state import RoomHouse, Trouble, state_of
from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest

_MOST_WINNERS = 10  # besides those who are here


class WinsView(Struct):
    person: Person
    player: PlayerId | None  # the guest who is this person, if they are here
    wins: int


class ChampionView(Struct):
    person: Person
    player: PlayerId | None
    streak: int
    ended: int
    returning: bool  # they are here, and no game has ended in this room yet


class HouseView(Struct):
    name: str | None
    shared: bool  # it is one of the hub's own houses
    trouble: Trouble | None
    edition: str
    games: int
    games_tonight: int
    tonight: list[WinsView]
    champion: ChampionView | None
    record: TableRecord | None
    outcome: Outcome | None


class UsedBefore(Struct):
    """Who last gave this round's cue in an earlier game, and when."""

    name: str
    at: int
    player: PlayerId | None  # the guest who is this person, if they are here
    target: Cell | None  # their colour, which would be a hint before the reveal


class HouseFields(Struct, omit_defaults=True):
    house: HouseView | None
    house_powers: tuple[HousePower, ...]
    points_to_beat: int | None = None  # the table's lowest final score that breaks the record
    used_before: UsedBefore | None = None


def view_fields(room: Room, tokens: Mapping[str, Digest | None], now: int) -> dict[str, str]:
    """A JSON object for each socket, given the token that it holds."""
    if room.house is None or room.round:
        in_play = HouseFields(None, (), _points_to_beat(room), _used_before(room))
        return dict.fromkeys(tokens, _json(in_play))
    state = state_of(room)
    house = _house_view(room, state, now)

    def access(token: Digest | None) -> tuple[bool, tuple[HousePower, ...]]:
        sees_house = not room.options.presenter or may_ask(room, token)
        return sees_house, house_powers(room, state, token)

    sockets = {socket: access(token) for socket, token in tokens.items()}
    json = {
        (sees_house, powers): _json(HouseFields(house if sees_house else None, powers))
        for sees_house, powers in {*sockets.values()}
    }
    return {socket: json[own] for socket, own in sockets.items()}


def _json(fields: HouseFields) -> str:
    return msgspec.json.encode(fields).decode()


def _points_to_beat(room: Room) -> int | None:
    record = state_of(room).record_before if room.house and room.ways.rules.is_rated else None
    if record is None or room.game is None:
        return None
    passed_over = sum(round_.phase is not Phase.REVEAL for round_ in room.game.past)
    return points_to_beat(record, round_count(room.game) - passed_over)


def _used_before(room: Room) -> UsedBefore | None:
    round_ = room.round
    if not (room.house and round_ and round_.kind and round_.giver and round_.cues):
        return None
    state = state_of(room)
    if (use := state.used_before.get(lookup_key(round_.cues[0].text or ""))) is None:
        return None
    player = _players_by_person(room, state).get(use.person)
    return UsedBefore(use.name, use.at, player, use.target if room.phase is Phase.REVEAL else None)


def _players_by_person(room: Room, state: RoomHouse) -> dict[str, PlayerId]:
    return {person: guest.id for guest in room.present if (person := state.person_of(guest))}


def _house_view(room: Room, state: RoomHouse, now: int) -> HouseView:
    honours = state.honours
    tonight = honours if honours.is_same_evening(now) else Honours()
    here = _players_by_person(room, state) if honours.games else {}

    def champion_view(champion: Champion) -> ChampionView:
        player = here.get(champion.person.id)
        returning = player is not None and not state.given_game and room.game is None
        return ChampionView(champion.person, player, champion.streak, champion.ended, returning)

    return HouseView(
        name=state.name,
        shared=state.shared,
        trouble=state.trouble,
        edition=state.edition,
        games=honours.games,
        games_tonight=tonight.evening_games,
        tonight=[
            WinsView(each.person, here.get(each.person.id), each.wins)
            for place, each in enumerate(tonight.evening_wins)
            if place < _MOST_WINNERS or each.person.id in here
        ],
        champion=champion_view(honours.champion) if honours.champion else None,
        record=honours.record,
        outcome=state.outcome if room.phase is Phase.OVER else None,
    )
