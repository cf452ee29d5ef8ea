"""A house as a file that another hub can open. docs/houses.md describes it."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from json import detect_encoding
from typing import NamedTuple

import msgspec

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.houses.house import HouseSettings
from huecue.houses.kept import KeptGame
from huecue.houses.records import Damaged, as_record, check_texts, read_game
from huecue.referee import languages

# Raise this for any change to `KeptGame`, even a new field: the checksum covers them all.
FORMAT = 1
_MARK = "huecue_house"
_MARK_IS_WITHIN = 200  # characters of the start


class HouseFile(NamedTuple):
    settings: HouseSettings | None
    games: list[KeptGame]


class _Heading(msgspec.Struct):
    huecue_house: int | None = None


class _Contents(msgspec.Struct):
    games: list[msgspec.Raw]
    settings: HouseSettings | None = None
    checksum: str | None = None


def write_file(settings: HouseSettings | None, games: Iterable[KeptGame]) -> bytes:
    """JSON, with a line for each game."""
    records = [as_record(game) for game in games]
    lines = [
        f'{{"{_MARK}": {FORMAT},'.encode(),
        f'"checksum": "{_checksum(records)}",'.encode(),
        b'"settings": %s,' % msgspec.json.encode(settings),
        b'"games": [',
        b",\n".join(records),
        b"]}\n",
    ]
    return b"\n".join(lines)


def read_file(data: bytes, give_way: Callable[[], None]) -> HouseFile:
    """All of the file, or a `Refusal`."""
    if len(data) > limits.HOUSE_FILE_BYTES:
        raise too_large()
    contents = _contents(data)
    if len(contents.games) > limits.GAMES_PER_HOUSE:
        raise house_full()
    games = []
    for number, record in enumerate(contents.games, 1):
        give_way()
        try:
            games.append(read_game(record))
            check_texts(games[-1])
        except Damaged as fault:
            raise _damaged(f"in game {number}, {fault}") from fault
    # It is taken over the games as they were read, so spacing and line ends make no difference.
    if contents.checksum not in (None, _checksum(map(as_record, games))):
        raise _damaged("its games are not those that were saved")
    settings = contents.settings
    if settings is None or settings.language not in languages():
        return HouseFile(None, games)
    return HouseFile(settings, games)


def too_large() -> Refusal:
    most = limits.HOUSE_FILE_BYTES // 1_000_000
    return Refusal("house_file_too_large", f"A house's file has at most {most} MB.", max=most)


def house_full() -> Refusal:
    most, megabytes = limits.GAMES_PER_HOUSE, limits.HOUSE_BYTES // 1_000_000
    message = f"The file's games do not fit: a house holds {most} games, or {megabytes} MB."
    return Refusal("house_full", message, max=most)


def _contents(data: bytes) -> _Contents:
    encoding = detect_encoding(data)  # an editor may have saved it with a byte order mark
    try:
        text = data.decode(encoding)
        saved_as = msgspec.json.decode(text, type=_Heading).huecue_house
    except (ValueError, RecursionError) as error:
        if _MARK in data[: 4 * _MARK_IS_WITHIN].decode(encoding, errors="replace"):
            raise _damaged(f"it is cut short or garbled ({error})") from error
        saved_as = None
    if saved_as is None:
        raise Refusal("not_a_house_file", "That is not a house that HueCue has saved.")
    if saved_as > FORMAT:
        raise Refusal("house_file_newer", "That file is from a newer HueCue; upgrade this one.")
    try:
        return msgspec.json.decode(text, type=_Contents)
    except (ValueError, RecursionError) as error:
        raise _damaged(str(error)) from error


def _checksum(records: Iterable[bytes]) -> str:
    return sha256(b"\n".join(records)).hexdigest()


def _damaged(fault: str) -> Refusal:
    return Refusal("house_file_damaged", f"The house's file is damaged: {fault}.")
