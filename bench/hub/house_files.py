"""Synthetic houses' files, made from one game that was really played."""

import asyncio
import json
from collections.abc import Iterable, Iterator
from http.client import HTTPConnection
from random import Random

from msgspec.structs import replace

from bench.hub import load
from bench.hub.screen import Screen
from bench.hub.servers import Server
from bench.hub.tables import CUES, HubTable, leave
from huecue.game.cell import CELLS
from huecue.houses import limits
from huecue.houses.file import read_file, write_file
from huecue.houses.house import House
from huecue.houses.kept import KeptCue, KeptGame
from huecue.houses.records import as_record, read_game
from huecue.limits import HOUR

LISTS = ("book_cues", "book_misses", "book_games", "book_pairs", "book_players")
REGULAR = "Sari"  # who plays in every game
PATIENCE = 900  # large files are opened one at a time

Host = dict[str, str]


async def one_game(hub: Server) -> KeptGame:
    table = await HubTable.seat([hub.port], house="sample")
    for _ in range(load.MOVES_IN_A_GAME):
        await table.move()
    leave(table)
    tv = await Screen.connect(hub.port)
    file = await download(hub, await tv.call("create", house="sample"))
    tv.close()
    return read_game(read_file(file, breathe=lambda: None).games[0].record)


def games_like(game: KeptGame, count: int) -> Iterator[KeptGame]:
    """No two games share a cue, and there are as many people as a house remembers pawns for."""
    random, names = Random(0), [f"Guest {number}" for number in range(1, limits.NAMES_PER_HOUSE)]
    for number in range(count):
        guests = [REGULAR, *random.sample(names, len(game.players) - 1)]
        people = zip(game.players, guests, strict=True)
        rounds = (
            replace(
                round_,
                target=random.choice(CELLS),
                cues=tuple(KeptCue(f"{random.choice(CUES)}{number}", "en") for _ in round_.cues),
            )
            for round_ in game.rounds
        )
        yield replace(
            game,
            id=f"{number:032x}",
            ended=game.ended - (count - number) * HOUR,
            players=tuple(replace(player, name=name) for player, name in people),
            rounds=tuple(rounds),
        )


def as_file(games: Iterable[KeptGame]) -> bytes:
    return b"".join(write_file(House(), map(as_record, games)))


async def download(hub: Server, host: Host) -> bytes:
    return await asyncio.to_thread(_send, hub, host, "GET", None)


async def upload(hub: Server, host: Host, file: bytes) -> str:
    """Opens the file in the host's house. Returns "ok", or the code of the refusal."""
    answer = json.loads(await asyncio.to_thread(_send, hub, host, "POST", file))
    return "ok" if answer["ok"] else str(answer["error"]["code"])


def _send(hub: Server, host: Host, method: str, body: bytes | None) -> bytes:
    connection = HTTPConnection("127.0.0.1", hub.port, timeout=PATIENCE)
    try:
        headers = {"Authorization": f"Bearer {host['token']}"}
        connection.request(method, f"/api/house/{host['room']}", body, headers)
        return connection.getresponse().read()
    finally:
        connection.close()
