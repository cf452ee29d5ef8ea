"""A house as a file that another hub can open. docs/reference/houses.md describes it."""

import re
from collections.abc import Iterable, Iterator
from json import detect_encoding
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from huecue.bots import Breathe
from huecue.game.refusal import Refusal
from huecue.houses import limits
from huecue.houses.family_filter import is_rude_name, with_rude_marks
from huecue.houses.house import House, HouseSettings
from huecue.houses.kept import GameId, KeptCue, KeptGame, KeptRound
from huecue.houses.people import Regular
from huecue.houses.records import Damaged, Oversized, as_record, read_game
from huecue.houses.store import StoredGame
from huecue.referee import languages
from huecue.referee.cue import MAX_CUE_LENGTH
from huecue.referee.name import MAX_NAME_LENGTH
from huecue.referee.text import characters, tidied

# A new field with a default needs no new format. Format 2 can have players with no name.
FORMAT = 2
_MARK = "huecue_house"
_MARK_IS_WITHIN = 800  # bytes of the start
_MOST_PEOPLE = limits.NAMES_PER_HOUSE + limits.ALIASES_PER_HOUSE
_PERSON_BYTES = 1000  # on average, however the file is indented

Shape = TypeVar("Shape")


class HouseFile(NamedTuple):
    settings: HouseSettings | None
    people: list[Regular]
    games: list[StoredGame]


# The file is read in three passes, each of which bounds what the next can take in memory.
class _Heading(msgspec.Struct):
    huecue_house: int | None = None


class _GameHeading(msgspec.Struct, gc=False):
    id: GameId


class _Outline(msgspec.Struct):
    games: list[_GameHeading]


class _Contents(msgspec.Struct):
    games: list[msgspec.Raw]
    settings: HouseSettings | None = None
    people: msgspec.Raw = msgspec.Raw(b"[]")


def write_file(house: House, records: Iterable[bytes]) -> Iterator[bytes]:
    """JSON in pieces, with a line for each game."""
    yield f'{{"{_MARK}": {FORMAT},\n'.encode()
    yield b'"settings": %s,\n' % msgspec.json.encode(house.settings)
    yield b'"people": %s,\n"games": [' % msgspec.json.encode(list(house.people.values()))
    for number, record in enumerate(records):
        yield b"%s\n%s" % (b"," if number else b"", record)
    yield b"\n]}\n"


def read_file(data: bytes, breathe: Breathe) -> HouseFile:
    """All of the file, with its words tidied and judged, or a `Refusal`."""
    if len(data) > limits.FILE_BYTES:
        raise too_large()
    contents = _contents(data, breathe)
    games = []
    for number, raw in enumerate(contents.games, 1):
        breathe()
        try:
            game = _tidied(read_game(msgspec.json.format(raw, indent=-1)), breathe)
        except Oversized as fault:
            raise _damaged(f"in game {number}, {fault}", reason="oversized") from fault
        except Damaged as fault:
            raise _damaged(f"in game {number}, {fault}") from fault
        games.append(StoredGame(game.id, game.ended, as_record(with_rude_marks(game, breathe))))
    settings = contents.settings
    known = settings if settings and settings.language in languages() else None
    return HouseFile(known, _people(contents.people, breathe), games)


def too_large() -> Refusal:
    most = limits.FILE_BYTES // 1_000_000
    return Refusal("house_file_too_large", f"A house's file has at most {most} MB.", max=most)


def too_many_games() -> Refusal:
    most = limits.GAMES_PER_HOUSE
    return Refusal("house_full", f"The games do not fit: a house holds {most}.", max=most)


def too_many_bytes() -> Refusal:
    megabytes = limits.HOUSE_BYTES // 1_000_000
    message = f"The games do not fit: a house holds {megabytes} MB."
    return Refusal(
        "house_full", message, max=limits.GAMES_PER_HOUSE, reason="bytes", megabytes=megabytes
    )


def _contents(data: bytes, breathe: Breathe) -> _Contents:
    encoding = detect_encoding(data)  # an editor may have saved it with a byte order mark
    is_marked = _MARK in data[:_MARK_IS_WITHIN].decode(encoding, errors="replace")
    not_a_house = Refusal("not_a_house_file", "That is not a house that HueCue has saved.")
    try:
        text = data.decode(encoding).encode()
        breathe()
        saved_as = msgspec.json.decode(text, type=_Heading).huecue_house
    except (ValueError, RecursionError) as error:
        if not is_marked:
            raise not_a_house from error
        if isinstance(error, UnicodeError) or re.search("surrogate|hex escape", str(error)):
            raise _damaged("its text is not Unicode", reason="not_unicode") from error
        raise _damaged(f"it is cut short or garbled ({error})") from error
    if saved_as is None:
        raise not_a_house
    if saved_as > FORMAT:
        raise Refusal("house_file_newer", "That file is from a newer HueCue; upgrade this one.")
    breathe()
    if len(_decoded(text, _Outline).games) > limits.GAMES_PER_HOUSE:
        raise too_many_games()
    breathe()
    return _decoded(text, _Contents)


def _decoded(text: bytes | msgspec.Raw, shape: type[Shape]) -> Shape:
    try:
        return msgspec.json.decode(text, type=shape)
    except (ValueError, RecursionError) as error:
        raise _damaged(str(error)[:200]) from error


def _people(raw: msgspec.Raw, breathe: Breathe) -> list[Regular]:
    if len(raw) > _MOST_PEOPLE * _PERSON_BYTES:
        raise _damaged("it lists too many people", reason="oversized")
    people = []
    for regular in _decoded(raw, list[Regular])[-_MOST_PEOPLE:]:
        breathe()
        try:
            name = _tidy_text(regular.name, MAX_NAME_LENGTH)
        except Damaged as fault:
            raise _damaged(f"among its people, {fault}") from fault
        if name and regular.id:
            rude = regular.rude or is_rude_name(name, ())
            people.append(replace(regular, name=name, rude=rude))
    return people


def _tidied(game: KeptGame, breathe: Breathe) -> KeptGame:
    """Its texts are made fit for a screen, as typed ones are. Its `rude` marks are not believed."""

    def tidy_cue(cue: KeptCue) -> KeptCue:
        return replace(cue, text=_tidy_text(cue.text or "", MAX_CUE_LENGTH) or None)

    def tidy_round(round_: KeptRound) -> KeptRound:
        breathe()
        return replace(round_, cues=tuple(map(tidy_cue, round_.cues)))

    players = tuple(replace(p, name=_tidy_text(p.name, MAX_NAME_LENGTH)) for p in game.players)
    return replace(game, players=players, rounds=tuple(map(tidy_round, game.rounds)), judged=False)


def _tidy_text(text: str, most: int) -> str:
    """Only its length is refused. A stricter rule could refuse what an earlier hub has kept."""
    if len(text) * MAX_NAME_LENGTH <= most * limits.NAME_CODE_POINTS:
        text = tidied(text)
        if len(text) <= most or len(characters(text)) <= most:
            return text
    raise Damaged(f"a name or a cue has more than {most} characters")


def _damaged(fault: str, **params: str) -> Refusal:
    return Refusal("house_file_damaged", f"The house's file is damaged: {fault}.", **params)
