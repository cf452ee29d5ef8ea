"""What a house of a thousand games costs, against an empty one on the same hub."""

import asyncio
import time
from collections import defaultdict
from statistics import median

from bench.hub import load
from bench.hub.house_files import LISTS, as_file, games_like, one_game, upload
from bench.hub.report import figure, target
from bench.hub.screen import Screen
from bench.hub.servers import Server, serving
from bench.hub.tables import HubTable, leave

GAMES = 1000
LOBBIES = 60
GAMES_TIMED = 6
GAP = 0.005
FULL = "the full house"
NOISE = 0.05  # what "no slower" allows for


async def house() -> None:
    """A house of 1,000 games of eight players"""
    with serving("hub", watched=True) as hub:
        file = as_file(games_like(await one_game(hub), GAMES))
        figure("its file", f"{len(file) / 1e6:.1f} MB")
        await _opening_and_reading(hub, file)
        await _lobbies(hub)
        await _games(hub)


async def _opening_and_reading(hub: Server, file: bytes) -> None:
    tv = await Screen.connect(hub.port)
    host, began = await tv.call("create", house=FULL), time.monotonic()
    assert await upload(hub, host, file) == "ok"
    opened = time.monotonic()
    figure("opening that file", f"{opened - began:.2f} s")
    for when in ("the first time", "again"):
        asked = time.monotonic()
        for event in LISTS:
            await tv.call(event)
        figure(f"a page of each list, {when}", f"{1000 * (time.monotonic() - asked):.0f} ms")
    assert (await tv.call("book_games"))["total"] == GAMES
    pauses = hub.longest_pause(began, opened), hub.longest_pause(opened, time.monotonic())
    figure("longest pause: opening, reading", ", ".join(f"{1000 * p:.0f} ms" for p in pauses))
    tv.close()


async def _lobbies(hub: Server) -> None:
    times: dict[str | None, list[float]] = {None: [], FULL: []}
    for _ in range(LOBBIES):
        for secret, taken in times.items():
            await asyncio.sleep(GAP)
            began = time.perf_counter()
            table = await HubTable.seat([hub.port], house=secret)
            taken.append(time.perf_counter() - began)
            leave(table)
    _compare("a lobby filling with eight", times[None], times[FULL], at_most=2)


async def _games(hub: Server) -> None:
    guesses, endings = defaultdict[bool, list[float]](list), defaultdict[bool, list[float]](list)
    for game in range(GAMES_TIMED):
        tables = [
            (is_full, await HubTable.seat([hub.port], game, FULL if is_full else None))
            for is_full in (game % 2 == 0, game % 2 == 1)
        ]
        for _ in range(load.MOVES_IN_A_GAME):
            for is_full, table in tables:
                is_guess = table.seen.phase.startswith("guess")
                await asyncio.sleep(GAP)
                seconds = await table.move()
                if is_guess or table.seen.phase == "over":
                    (guesses if is_guess else endings)[is_full].append(seconds)
        leave(*(table for _, table in tables))
    _compare("a guess", guesses[False], guesses[True], at_most=1 + NOISE)
    _compare("the move that ends a game", endings[False], endings[True], at_most=2)


def _compare(what: str, empty: list[float], full: list[float], at_most: float) -> None:
    medians = f"{1000 * median(empty):.2f} ms, {1000 * median(full):.2f} ms"
    figure(f"{what}: empty, full, median of {len(full)}", medians)
    target("  full against empty", median(full) / median(empty), at_most)
