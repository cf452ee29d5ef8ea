"""A house and its games as bytes, and what must be true of those that are read back."""

from itertools import pairwise

import msgspec
from msgspec.structs import replace

from huecue.game.cell import CELLS
from huecue.game.standings import LADDER
from huecue.game.ways import MODES
from huecue.houses import limits
from huecue.houses.honours import Honours
from huecue.houses.house import House
from huecue.houses.kept import LARGEST_COUNT, KeptGame
from huecue.houses.people import Body, Face
from huecue.referee import languages
from huecue.rooms import boards

_CELLS = frozenset(CELLS)

_house_decoder = msgspec.json.Decoder(House)
_game_decoder = msgspec.json.Decoder(KeptGame)


class Damaged(Exception):
    """The message names the fault. It may go to the log, so it never quotes a name or a cue."""


class Oversized(Damaged):
    """It may be whole, but is larger than any game that could have been played."""


def as_record(value: House | KeptGame) -> bytes:
    return msgspec.json.encode(value)


def read_house(record: bytes) -> House:
    try:
        house = _house_decoder.decode(record)
    except (ValueError, RecursionError) as error:
        raise Damaged("it is not a house") from error
    settings, best = house.settings, house.honours.record
    _require(settings is None or settings.language in languages(), "its language is unknown")
    _require(best is None or best.rating.rounds > 0, "its record has no rounds")
    if house.honours.games and not (house.last_game or house.needs_recount):
        return _from_format_2(house, record)
    return house


class _Format2(msgspec.Struct):
    characters: dict[str, tuple[Body, Face]] = {}


def _from_format_2(house: House, record: bytes) -> House:
    """That format knew people by name alone, so its honours must be counted again from its games.

    The pawns that people chose after their last game are in no game, and are carried over.
    """
    try:
        looks = msgspec.json.decode(record, type=_Format2).characters
    except ValueError as error:
        raise Damaged("its pawns are wrong") from error
    honours = Honours(house.honours.games, house.honours.last_ended)
    return replace(house, honours=honours, needs_recount=True, earlier_pawns=looks)


def read_game(record: bytes) -> KeptGame:
    if len(record) > limits.GAME_BYTES:
        raise Oversized(f"it takes over {limits.GAME_BYTES / 1e6:g} MB")
    try:
        game = _game_decoder.decode(record)
    except (ValueError, RecursionError) as error:
        # The library ends its message with the place, and may quote the value before that.
        _, found, place = str(error).rpartition(" - at `$.")
        raise Damaged(f"`{place} is wrong" if found else "it is not a whole game") from error
    _check_sizes(game)
    _check_play(game)
    _check_teams(game)
    _check_ending(game)
    return game


def _check_sizes(game: KeptGame) -> None:
    for what, count, most in (
        ("players", len(game.players), limits.PLAYERS_PER_GAME),
        ("rounds", len(game.rounds), limits.ROUNDS_PER_GAME),
        ("pawns", sum(len(round_.pawns) for round_ in game.rounds), limits.PAWNS_PER_GAME),
        ("awards", len(game.awards), len(game.players)),
        ("ties", len(game.ties), len(game.players)),
    ):
        if count > most:
            raise Oversized(f"it has more than {most} {what}")


def _check_play(game: KeptGame) -> None:
    players = {player.id for player in game.players}
    _require(game.board in boards.board_ids(), "its board is not in this release")
    _require(len(players) == len(game.players), "two of its players have one id")
    _require(bool(game.ranked), "it ranks nobody")
    _require(bool(game.rounds), "it has no rounds")
    pawns = [pawn for round_ in game.rounds for pawn in round_.pawns]
    cells = {pawn.cell for pawn in pawns} | {round_.target for round_ in game.rounds}
    named = {pawn.player for pawn in pawns} | {round_.giver for round_ in game.rounds}
    named.update(round_.second_giver for round_ in game.rounds)
    named.update(player for round_ in game.rounds for own in round_.matches for player in own)
    _require(cells - {None} <= _CELLS, "a cell is not on the board")
    _require(named - {None} <= players, "a round names somebody who did not play")
    for round_ in game.rounds:
        is_whole = round_.giver and round_.target and round_.cues
        is_of_act = round_.kind and round_.giver is None and (round_.target or not round_.cues)
        is_missed = round_.team and not (round_.target or round_.cues or round_.pawns)
        _require(
            bool(is_whole or is_of_act or is_missed),
            "a round lacks its giver, its target or its cue",
        )
        lengths = {len(round_.nets), len(round_.matches)}
        _require(lengths <= {0, len(round_.pawns)}, "a round's nets or matches are wrong")


def _check_teams(game: KeptGame) -> None:
    has_teams, ids = MODES[game.mode].has_teams, [team.id for team in game.teams]
    _require(bool(ids) == has_teams and len(ids) == len(set(ids)), "its teams are wrong")
    for round_ in game.rounds:
        is_side = bool(round_.team), bool(round_.number)
        _require(is_side == (has_teams, has_teams), "a round's team or number is wrong")
    if not has_teams:
        return
    members = sorted(player for team in game.teams for player in team.players)
    _require(members == sorted(p.id for p in game.ranked), "a player is not on one team")
    _require(game.winner is None, "a player has won in place of a team")
    _require(game.rounds[-1].number <= limits.ROUNDS_PER_GAME, "a round's number is wrong")
    _require(
        all(a.number <= b.number for a, b in pairwise(game.rounds)), "its rounds are out of order"
    )
    rounds = len({round_.number for round_ in game.rounds})
    for team in game.teams:
        is_right = len(team.points) == rounds and team.place <= len(ids)
        _require(is_right, "a team's points or place are wrong")


def _check_ending(game: KeptGame) -> None:
    named = {game.winner, *(award.other for award in game.awards)}
    named.update(award.player for award in game.awards)
    named.update(player for tie in game.ties for player in (tie.player, tie.over))
    players = {None, *(player.id for player in game.players)}
    _require(named <= players, "its result names somebody who did not play")
    rounds = {game.best_cue, *(award.round for award in game.awards)}
    _require(rounds <= {None, *range(len(game.rounds))}, "an award is for no round")
    numbers = [award.count for award in game.awards]
    numbers += [number for tie in game.ties for number in (tie.place, tie.score)]
    if rating := game.rating:
        _require(rating.rounds > 0 and 0 <= rating.level < len(LADDER), "its rating is wrong")
        _require(len(rating.ladder) == len(LADDER), "its rating is wrong")
        numbers += [rating.points, rating.rounds, *rating.ladder]
    _require(all(0 <= number <= LARGEST_COUNT for number in numbers), "a number is out of range")


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise Damaged(fault)
