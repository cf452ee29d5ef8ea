"""The measurements of one hub with SQLite."""

import asyncio
import compileall
import time
from statistics import median

import bench
import huecue
from bench.hub import load
from bench.hub.report import figure, target
from bench.hub.servers import Kind, Server, serving
from bench.hub.tables import SOCKETS, FloorTable, HubTable, leave

LAUNCHES = 15
GAMES_IN_ONE_ROOM = 6
GAP = 0.01
MANY_ROOMS, FEW_ROOMS = 300, 30
SECONDS = 30
GAMES = 1000


async def start() -> None:
    """From launch to /healthz"""
    for package in (huecue, bench):  # as pip does on installing, and has for the libraries
        compileall.compile_dir(package.__path__[0], quiet=1)
    seconds: dict[Kind, list[float]] = {"floor": [], "hub": []}
    for _ in range(LAUNCHES):
        for kind, taken in seconds.items():
            with serving(kind) as server:
                taken.append(time.monotonic() - server.launched)
    for kind, taken in seconds.items():
        figure(f"{kind}, median of {LAUNCHES}", f"{1000 * median(taken):.0f} ms")
    # Launch by launch, because a shared machine changes speed within these few seconds.
    ratios = [hub / floor for hub, floor in zip(seconds["hub"], seconds["floor"], strict=True)]
    target("hub against the floor's launch before it, at the median", median(ratios), 1.5)


async def room() -> None:
    """One room: from a guess to the last of nine screens"""
    hub_times, floor_times = [], []
    with serving("hub") as hub, serving("floor") as floor:
        table = await HubTable.seat([hub.port])
        echo = await FloorTable.seat(floor.port, iter(lambda: table.view_size, None))
        for _ in range(GAMES_IN_ONE_ROOM * load.MOVES_IN_A_GAME):
            is_guess = table.seen.phase.startswith("guess")
            await asyncio.sleep(GAP)
            on_hub = await table.move()
            await asyncio.sleep(GAP)
            on_floor = await echo.move()
            if is_guess:
                hub_times.append(on_hub)
                floor_times.append(on_floor)
        leave(table, echo)
    figure(f"floor, median of {len(floor_times)}", f"{1000 * median(floor_times):.2f} ms")
    figure(f"hub, median of {len(hub_times)}", f"{1000 * median(hub_times):.2f} ms")
    target("hub against floor", median(hub_times) / median(floor_times), 2)


async def rooms() -> None:
    """Many rooms of nine screens, each acting every 2 s"""
    with serving("hub") as hub:
        sizes = await load.view_sizes(hub)
    figure("a view's size: mean, largest", f"{sum(sizes) // len(sizes)}, {max(sizes)} bytes")
    before, _ = await _loaded("floor", MANY_ROOMS, sizes)
    many, kb_a_socket = await _loaded("hub", MANY_ROOMS, sizes)
    after, _ = await _loaded("floor", MANY_ROOMS, sizes)
    few, _ = await _loaded("hub", FEW_ROOMS, sizes)

    floor_ms = 1000 * median(before.times + after.times)
    floor_cpu = (before.cpu_ms_an_action() + after.cpu_ms_an_action()) / 2
    target("rooms stopped by an error", many.errors, 0, unit="")
    target("median against the floor's", many.median_ms / floor_ms, 3)
    target("CPU an action against the floor's", many.cpu_ms_an_action() / floor_cpu, 1.75)
    growth = many.cpu_ms_an_action() / few.cpu_ms_an_action()
    target(f"CPU an action at {MANY_ROOMS} rooms against {FEW_ROOMS}", growth, 1.25)
    target("memory a socket", kb_a_socket, 100, unit=" KB")


async def _loaded(kind: Kind, count: int, sizes: list[int]) -> tuple[load.Run, float]:
    """Returns the run, and the memory that each socket added, in KB."""
    watched = count == MANY_ROOMS  # among few actions its cost would hide any growth
    with serving(kind, watched=watched) as server:
        await asyncio.sleep(1)  # what the hub loads after starting is no socket's doing
        empty = server.memory()
        if kind == "hub":
            tables = await load.hub_tables(count, server)
        else:
            tables = await load.floor_tables(count, server, sizes)
        await load.play(tables, load.EVERY)  # to settle
        run = await load.play(tables, SECONDS, server)
        kb_a_socket = (server.memory() - empty) / (count * SOCKETS) / 1000
        times = f"median {run.median_ms:.2f} ms, 99% {run.p99_ms:.1f} ms"
        if watched:
            times += f", longest pause {1000 * server.longest_pause(run.began, run.ended):.0f} ms"
        leave(*tables)
    figure(f"{kind}, {count} rooms, {len(run.times)} actions, {run.errors} errors", times)
    figure(
        f"  {kb_a_socket:.0f} KB a socket",
        f"CPU {run.cpu_ms_an_action():.2f} ms an action, {run.share_of_a_core(run.cpu[0]):.0%}"
        f" of a core (the players: {run.share_of_a_core(run.own_cpu):.0%})",
    )
    return run, kb_a_socket


async def games() -> None:
    """Memory over finished games, each in a new room with new sockets"""
    with serving("hub") as hub:
        for finished in range(load.AT_ONCE, GAMES + 1, load.AT_ONCE):
            await asyncio.gather(*(_game(hub, finished + n) for n in range(load.AT_ONCE)))
            if finished % (GAMES // 10) == 0:
                figure(f"after {finished} games", f"{hub.memory() / 1e6:.1f} MB")


async def _game(hub: Server, seed: int) -> None:
    table = await HubTable.seat([hub.port], seed)
    for _ in range(load.MOVES_IN_A_GAME):
        await table.move()
    assert table.seen.phase == "over"
    leave(table)
