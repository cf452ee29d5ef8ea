"""The measurements of a crowd: a TV and a hundred phones in one room."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import msgspec

from bench.hub.crowd_table import CrowdTable, Phone
from bench.hub.report import figure, target
from bench.hub.servers import Server, free_port, redis_serving, serving
from bench.hub.several_hubs import has_redis, two_hubs
from bench.hub.tables import CUES, FloorTable, leave

ROUNDS = 8
GUESS_WITHIN = 2
SLOW_GUESS_WITHIN = 26  # with the seconds for which a phone is locked, nearly all of the timer
LOCKED_FOR = 2
MOST_KB = 300
GAP = 0.3

Part = Callable[..., Awaitable[None]]


async def crowd() -> None:
    """A crowd: a TV and 100 phones that all guess within 2 s"""
    await on_each_store(_game, _slow_round, _killed)


async def on_each_store(game: Part, slow_round: Part, killed: Part) -> None:
    with serving("floor") as floor:
        with serving("hub") as hub:
            await game("SQLite", floor, hub)
            await slow_round(hub)
        with TemporaryDirectory() as folder:
            await killed("SQLite", "--data-dir", folder)
        if not has_redis():
            figure("with Redis", "not measured: install redis-server")
            return
        with two_hubs() as (first, second, _):
            await game("Redis, one hub", floor, first)
            await game("Redis, phones split between two hubs", floor, first, second)
    with TemporaryDirectory() as folder, redis_serving(free_port(), Path(folder)) as redis:
        await killed("Redis", "--redis", f"redis://127.0.0.1:{redis.port}")


async def _game(store: str, floor: Server, *hubs: Server) -> None:
    """A whole game. After each reveal the floor broadcasts as many bytes to as many sockets."""
    table = await CrowdTable.seat([hub.port for hub in hubs])
    echo = await FloorTable.seat(floor.port, iter(lambda: len(table.tv.view), None), table.size + 1)
    figure(store, "")
    figure(f"  views sent for {table.size} joins", str(sum(s.views for s in table.screens)))
    hub_times, floor_times, most = [], [], 0
    counted = table.bytes_so_far()
    cpu_before = [hub.cpu_seconds() for hub in hubs]
    await table.start()
    for number in range(1, ROUNDS + 1):
        await table.pick()
        await table.cue(1)
        await table.all_guess(1, GUESS_WITHIN)
        await table.cue(2)
        hub_times.append(await table.all_guess(2, GUESS_WITHIN))
        await asyncio.sleep(GAP)
        floor_times.append(await echo.move())
        await table.each(table.guessers, 1, lambda phone: table.act(phone.screen, "heart"))
        most, counted = max(most, table.most_bytes_since(counted)), table.bytes_so_far()
        await table.until("over" if number == ROUNDS else "pick", table.act(table.tv, "next"))
    actions = ROUNDS * 3 * (table.size - 1)  # two guesses and a heart
    cpu = (hub.cpu_seconds() - before for hub, before in zip(hubs, cpu_before, strict=True))
    figure("  each hub's CPU an action", ", ".join(f"{1000 * s / actions:.1f} ms" for s in cpu))
    leave(echo)
    report_game(table, most, floor_times, hub_times)


def report_game(
    table: CrowdTable, most: int, floor_times: list[float], hub_times: list[float]
) -> None:
    table.leave()
    table.report_errors()
    target("  most to one phone in a round", most / 1000, MOST_KB, unit=" KB")
    figure("  the ending's view", f"{len(table.tv.view) / 1000:.0f} KB")
    for name, times in (("floor", floor_times), ("hub", hub_times)):
        spread = f"{1000 * median(times):.1f} ms, {1000 * max(times):.1f} ms"
        figure(f"  the reveal on the {name}: median of {len(times)}, longest", spread)
    target("  hub against floor, at the median", median(hub_times) / median(floor_times), 3)


async def _slow_round(hub: Server) -> None:
    """A round as a party plays it, with all that sends a phone more bytes."""
    table = await CrowdTable.seat([hub.port])
    counted = table.bytes_so_far()
    await table.start()
    await table.pick()
    await table.cue(1, aloud=True)
    await table.act(table.giver.screen, "write_cue", cue=1, text=CUES[0])
    await table.all_guess(1, SLOW_GUESS_WITHIN)
    await table.cue(2)
    step = table.view["step"]

    async def guess_late(phone: Phone) -> None:
        await table.lock_and_wake(phone, LOCKED_FOR)
        await table.send(phone.screen, "react", kind="think")
        await table.guess(phone, step)

    await table.each(table.guessers, SLOW_GUESS_WITHIN, guess_late)
    await table.each(table.guessers, 5, lambda phone: table.act(phone.screen, "heart"))
    await end_slow_round(table, counted, "every phone locks once, reacts and gives a heart")


async def end_slow_round(table: CrowdTable, counted: dict[Phone, int], description: str) -> None:
    """Skips the reveal, and reports the most that a phone was sent since `counted`."""
    await table.act(table.tv, "skip_show")
    await asyncio.sleep(GAP)
    most = table.most_bytes_since(counted)
    table.leave()
    figure("SQLite, a slow round", description)
    table.report_errors()
    target("  most to one phone", most / 1000, MOST_KB, unit=" KB")


async def _killed(store: str, *flags: str) -> None:
    """`kill -9` half way through the guesses, and then each phone looks for its pawn."""

    async def guess(phone: Phone) -> None:
        with suppress(ConnectionError, TimeoutError):
            await asyncio.wait_for(table.guess(phone, step), GUESS_WITHIN)

    with serving("hub", *flags) as hub:
        table = await CrowdTable.seat([hub.port])
        await table.start()
        await table.pick()
        await table.cue(1)
        step = table.view["step"]
        asyncio.get_running_loop().call_later(GUESS_WITHIN / 2, hub.process.kill)
        await table.each(table.guessers, GUESS_WITHIN, guess)
    table.leave()
    acknowledged = [phone for phone in table.phones if phone.last_guess]
    with serving("hub", *flags) as hub:
        for phone in acknowledged:
            phone.port = hub.port
            await table.come_back(phone)
        kept = [msgspec.json.decode(p.screen.view)["you"]["hidden_guess"] for p in acknowledged]
        table.leave()
    lost = sum(cell != phone.last_guess for cell, phone in zip(kept, acknowledged, strict=True))
    target(f"{store}, kill -9: lost of {len(acknowledged)} acknowledged guesses", lost, 0, unit="")
