"""Many rooms, each acting every two seconds."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from statistics import median, quantiles

from bench.hub.screen import Refused
from bench.hub.servers import Server
from bench.hub.tables import FloorTable, HubTable, Table, leave

EVERY = 2
AT_ONCE = 10  # rooms that play at full speed, when time is not being measured
MOVES_IN_A_GAME = 8 * 18 + 1  # eight rounds of a pick, two cues, 14 guesses and `next`; a start


@dataclass(frozen=True)
class Run:
    times: list[float]
    errors: int
    began: float
    ended: float
    cpu: list[float]  # seconds, for each server that was named
    own_cpu: float

    @property
    def median_ms(self) -> float:
        return 1000 * median(self.times)

    @property
    def p99_ms(self) -> float:
        return 1000 * quantiles(self.times, n=100)[-1]

    def cpu_ms_an_action(self, server: int = 0) -> float:
        return 1000 * self.cpu[server] / len(self.times)

    def share_of_a_core(self, seconds: float) -> float:
        return seconds / (self.ended - self.began)


async def view_sizes(hub: Server) -> list[int]:
    """Of one whole game, for the floor to repeat."""
    table, sizes = await HubTable.seat([hub.port]), []
    for _ in range(MOVES_IN_A_GAME):
        await table.move()
        sizes.append(table.view_size)
    leave(table)
    return sizes


async def hub_tables(rooms: int, *hubs: Server) -> list[Table]:
    """At every stage of a game, because a room's record grows as it is played."""
    tables: list[Table] = []

    async def prepare(numbers: range) -> None:
        for number in numbers:
            table = await HubTable.seat([hub.port for hub in hubs], seed=number)
            for _ in range(_head_start(number, rooms)):
                await table.move()
            tables.append(table)

    await asyncio.gather(*(prepare(range(first, rooms, AT_ONCE)) for first in range(AT_ONCE)))
    return tables


async def floor_tables(rooms: int, floor: Server, sizes: list[int]) -> list[Table]:
    return [
        await FloorTable.seat(floor.port, islice(cycle(sizes), _head_start(number, rooms), None))
        for number in range(rooms)
    ]


async def play(tables: Sequence[Table], seconds: int, *servers: Server) -> Run:
    """Rooms do not take turns: each has a random moment, so some act at once."""
    times: list[float] = []
    random, began, own_cpu = Random(1), time.monotonic(), time.process_time()
    cpu = [server.cpu_seconds() for server in servers]

    async def keep_moving(table: Table, offset: float) -> bool:
        try:
            for due in range(0, seconds, EVERY):
                await asyncio.sleep(began + offset + due - time.monotonic())
                times.append(await table.move())
        except (Refused, OSError):
            return False
        return True

    finished = await asyncio.gather(
        *(keep_moving(table, random.uniform(0, EVERY)) for table in tables),
        asyncio.sleep(seconds, result=True),
    )
    cpu = [server.cpu_seconds() - before for server, before in zip(servers, cpu, strict=True)]
    own_cpu = time.process_time() - own_cpu
    return Run(times, finished.count(False), began, time.monotonic(), cpu, own_cpu)


def _head_start(number: int, rooms: int) -> int:
    return number * MOVES_IN_A_GAME // rooms
