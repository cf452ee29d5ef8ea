"""The measurements of two hubs on one Redis."""

import asyncio
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from redis import Redis

from bench.hub import load
from bench.hub.report import figure, target
from bench.hub.screen import Screen
from bench.hub.servers import Server, free_port, is_healthy, redis_serving, serving
from bench.hub.tables import HubTable, Table, leave

ROOMS, MORE_ROOMS = 100, 200
SECONDS = 16
FLAT_OUT_MOVES = 20
OUTAGE_SECONDS = 20
PATIENCE = 30


def has_redis() -> bool:
    return shutil.which("redis-server") is not None


@contextmanager
def two_hubs() -> Iterator[tuple[Server, Server, Server]]:
    with TemporaryDirectory() as folder, redis_serving(free_port(), Path(folder)) as redis:
        flags = ("--redis", f"redis://127.0.0.1:{redis.port}")
        with serving("hub", *flags) as first, serving("hub", *flags) as second:
            yield first, second, redis


async def hubs() -> None:
    """Two hubs on one Redis"""
    with two_hubs() as (first, second, redis), Redis("127.0.0.1", redis.port) as client:
        own = await load.hub_tables(ROOMS, first)
        alone = await load.play(own, SECONDS, first, redis)
        _describe(f"{ROOMS} rooms on the first hub", alone)

        others = await load.hub_tables(MORE_ROOMS, second)
        beside, busy = await asyncio.gather(
            load.play(own, SECONDS, first), load.play(others, SECONDS, second)
        )
        _describe(f"the same, with {MORE_ROOMS} more on the second", beside)
        _describe(f"those {MORE_ROOMS}", busy)
        figure("the first hub's CPU, against before", f"{beside.cpu[0] / alone.cpu[0]:.2f}×")
        kept = sum(client.memory_usage(key) or 0 for key in client.scan_iter("huecue:*"))
        figure(
            "Redis's memory, half way through a game",
            f"{kept / (ROOMS + MORE_ROOMS) / 1000:.0f} KB a room",
        )
        cost = await _flat_out([*own, *others], redis)
        figure("Redis's CPU an action, with both hubs flat out", f"{1000 * cost:.2f} ms")
        leave(*own, *others)

        split = await load.hub_tables(ROOMS, first, second)
        traffic = _traffic(client)
        run = await load.play(split, SECONDS, first, second, redis)
        _describe(f"{ROOMS} rooms, each split between both", run)
        sent = (_traffic(client) - traffic) / len(run.times)
        figure("Redis's traffic, in and out", f"{sent / 1000:.0f} KB an action")
        leave(*split)


async def _flat_out(tables: list[Table], redis: Server) -> float:
    """At a light load, most of what Redis spends on an action goes on waking up."""
    before = redis.cpu_seconds()
    for _ in range(FLAT_OUT_MOVES):
        await asyncio.gather(*(table.move() for table in tables))
    return (redis.cpu_seconds() - before) / (FLAT_OUT_MOVES * len(tables))


def _describe(what: str, run: load.Run) -> None:
    figure(what, f"median {run.median_ms:.2f} ms, 99% {run.p99_ms:.1f} ms, {run.errors} errors")
    names = {1: "the hub", 2: "the hub, Redis", 3: "each hub, Redis"}[len(run.cpu)]
    each = ", ".join(f"{run.cpu_ms_an_action(n):.2f}" for n in range(len(run.cpu)))
    figure(f"  CPU an action: {names}", f"{each} ms")


def _traffic(client: Redis) -> int:
    stats = client.info("stats")
    return int(stats["total_net_input_bytes"] + stats["total_net_output_bytes"])


async def outage() -> None:
    """Rooms split between two hubs, while Redis and then a hub are killed"""
    with two_hubs() as (first, second, redis), ExitStack() as later:
        tables = [await HubTable.seat([first.port, second.port], seed) for seed in range(ROOMS)]
        await load.play(tables, load.EVERY)
        redis.process.kill()
        for table in tables:
            table.screens.pop().close()  # news that the other hub cannot get until Redis is back
        await asyncio.sleep(OUTAGE_SECONDS)
        figure(
            "hubs that pass /healthz meanwhile",
            str(sum(is_healthy(h.port) for h in (first, second))),
        )

        returned = later.enter_context(redis_serving(redis.port, redis.folder)).launched
        screens = [screen for table in tables for screen in table.screens]
        await _until(screens, away=1)
        what = f"{len(screens)} screens current after {OUTAGE_SECONDS} s without Redis"
        target(what, time.monotonic() - returned, 3, unit=" s")
        figure("rooms that cannot then play on", str((await load.play(tables, load.EVERY)).errors))

        second.process.kill()
        killed = time.monotonic()
        await _until(screens[::2], away=5)
        figure("a killed hub's players show as away after", f"{time.monotonic() - killed:.1f} s")
        leave(*tables)


async def _until(screens: list[Screen], away: int) -> None:
    """Wait for every screen to show this many players as away."""
    async with asyncio.timeout(PATIENCE):
        while any(screen.view.count(b'"connected":false') != away for screen in screens):
            await asyncio.sleep(0.01)
