"""The heaviest things that can be asked of houses, with the longest pause and the most memory."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

import msgspec
from msgspec.structs import replace

from bench.hub.house_files import (
    LISTS,
    REGULAR,
    Host,
    as_file,
    download,
    games_like,
    one_game,
    upload,
)
from bench.hub.report import figure, target
from bench.hub.screen import Screen
from bench.hub.servers import PATIENCE, Server, serving
from bench.hub.tables import CUES
from huecue.houses import limits
from huecue.houses.kept import KeptCue, KeptGame
from huecue.houses.records import as_record

LONGEST_PAUSE_MS = 200
MOST_MEGABYTES = 400
FULL_FILE_BYTES = 14_500_000
AT_ONCE = 10


async def heavy() -> None:
    """Full houses, and the heaviest requests about them"""
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(4 * AT_ONCE))
    with serving("hub", watched=True) as hub:
        game = await one_game(hub)
    file = _full_file(game)
    figure("a full house's file", f"{len(file) / 1e6:.1f} MB")
    with serving("hub", watched=True) as hub:
        await _ten_imports(hub, file)
        await _reading_three(hub)
        await _editing(hub)
        await _a_game_of_1000_rounds(hub, game)
        await _refusals(hub, game)
    with serving("hub", watched=True) as hub:
        await _forty_imports(hub, game)


def _full_file(game: KeptGame) -> bytes:
    """As many games as a house holds, each with rounds repeated until the bytes run out too."""
    games, size = list(games_like(game, limits.GAMES_PER_HOUSE)), 0
    for number, each in enumerate(games):
        while size + len(as_record(each)) < (number + 1) * FULL_FILE_BYTES / len(games) - 500:
            each = replace(each, rounds=(*each.rounds, each.rounds[-1]))
        games[number], size = each, size + len(as_record(each))
    return as_file(games)


@asynccontextmanager
async def _measuring(hub: Server, what: str) -> AsyncIterator[None]:
    began = time.monotonic()
    yield
    ended = time.monotonic()
    await asyncio.sleep(0.1)  # a pause is noted when it is over
    figure(what, f"{ended - began:.2f} s")
    target("  longest pause", 1000 * hub.longest_pause(began, ended), LONGEST_PAUSE_MS, " ms")
    target("  the hub's most memory so far", hub.peak_memory() / 1e6, MOST_MEGABYTES, " MB")


async def _host_of(hub: Server, house: str) -> tuple[Screen, Host]:
    tv = await Screen.connect(hub.port)
    return tv, await tv.call("create", house=house)


async def _ten_imports(hub: Server, file: bytes) -> None:
    hosts = [await _host_of(hub, f"full {number}") for number in range(AT_ONCE)]
    async with _measuring(hub, "ten imports of a full house at once"):
        answers = await asyncio.gather(*(upload(hub, host, file) for _, host in hosts))
    assert set(answers) == {"ok"}, answers


async def _forty_imports(hub: Server, game: KeptGame) -> None:
    file = as_file(games_like(game, 100))
    hosts = [await _host_of(hub, f"house {number}") for number in range(4 * AT_ONCE)]
    async with _measuring(hub, "forty imports of 100 games at once"):
        answers = Counter(await asyncio.gather(*(upload(hub, host, file) for _, host in hosts)))
    target("  those that got in", answers["ok"], limits.IMPORTS_PER_ADDRESS.burst, "")


async def _reading_three(hub: Server) -> None:
    async def read_all(house: str) -> None:
        tv, _ = await _host_of(hub, house)
        for event in LISTS:
            await tv.call(event)
        await _computers_first_move(hub, house)

    await _computers_first_move(hub, "sample")  # which loads what every computer knows
    await upload(hub, (await _host_of(hub, "small"))[1], as_file([await one_game(hub)]))
    alone = await _computers_first_move(hub, "sample")
    async with _measuring(hub, "three full houses read, and learnt, at once"):
        reading = asyncio.gather(*(read_all(f"full {number}") for number in range(3)))
        meanwhile = await _computers_first_move(hub, "small")
        await reading
    figure(
        "  another house's computer moves in: alone, meanwhile", f"{alone:.2f}, {meanwhile:.2f} s"
    )


async def _computers_first_move(hub: Server, house: str) -> float:
    """The seconds until it has picked a colour, of which most are its time to think."""
    (tv, host), phone = await _host_of(hub, house), await Screen.connect(hub.port)
    await phone.call("join", room=host["room"], name="Sari")
    await tv.call("act", type="set_options", options={"mode": "together"})
    await tv.call("act", type="add_bot")
    await tv.call("act", type="start", first_giver="p2")
    began = time.monotonic()
    async with asyncio.timeout(PATIENCE):
        while msgspec.json.decode(tv.view)["phase"] == "pick":
            await asyncio.sleep(0.01)
    for screen in (tv, phone):
        screen.close()
    return time.monotonic() - began


async def _editing(hub: Server) -> None:
    tv, host = await _host_of(hub, "full 0")
    async with _measuring(hub, "twenty removals of an unknown game"):
        for _ in range(20):
            await tv.call("remove_game", game="0" * 31 + "x")
    async with _measuring(hub, "removing a game, a cue, and a player from every game"):
        await tv.call("remove_game", game=f"{0:032x}")
        await tv.call("strike_cue", game=f"{1:032x}", round=0, cue=1)
        await tv.call("remove_player", name=REGULAR)
    async with _measuring(hub, "saving it ten times at once"):
        await asyncio.gather(*(download(hub, host) for _ in range(AT_ONCE)))
    async with _measuring(hub, "forgetting it"):
        await tv.call("forget_house")


async def _a_game_of_1000_rounds(hub: Server, game: KeptGame) -> None:
    rounds = (
        replace(game.rounds[0], cues=(KeptCue(f"{CUES[n % len(CUES)]}{n}", "xx"),) * 2)
        for n in range(limits.ROUNDS_PER_GAME)
    )
    long = replace(game, rounds=tuple(rounds), judged=False)
    hosts = [await _host_of(hub, "long") for _ in range(4)]
    async with _measuring(hub, "a game of 1,000 rounds: opened, and read by four at once"):
        assert await upload(hub, hosts[0][1], as_file([long])) == "ok"
        await asyncio.gather(*(tv.call("book_game", game=long.id) for tv, _ in hosts))


async def _refusals(hub: Server, game: KeptGame) -> None:
    _, host = await _host_of(hub, "refusals")
    zeros = b'{"huecue_house": 1, "games": [' + b"0," * 7_999_000 + b"0]}"
    awards = as_file([replace(game, awards=game.awards[:1] * 200_000)])
    for what, file in (("a 16 MB list of zeros", zeros), ("a game with 200,000 awards", awards)):
        async with _measuring(hub, f"refusing {what}"):
            assert await upload(hub, host, file) == "house_file_damaged"
