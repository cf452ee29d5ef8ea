"""The measurements of Teams: a TV and sixty phones in one room, held to a crowd's bounds."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import msgspec

from bench.hub.crowd import GAP, LOCKED_FOR, end_slow_round, on_each_store, report_game
from bench.hub.crowd_table import CrowdTable, Phone
from bench.hub.report import figure, target
from bench.hub.servers import Server, serving
from bench.hub.tables import CUES, PATIENCE, FloorTable, leave
from huecue.game.cell import CELLS

ROUNDS = 8
MOVE_WITHIN = 2
SLOW_MOVE_WITHIN = 34  # with the seconds for which a phone is locked, nearly all of the timer
AIMS_A_SECOND = 2  # from every guesser, for as long as their team talks


class TeamsTable(CrowdTable):
    mode, size = "teams", 60

    def with_role(self, role: str) -> list[Phone]:
        ids = [team[role] for team in self.view["teams"]]
        return [phone for phone in self.phones if phone.player in ids]

    async def start(self) -> None:
        await self.until("cue1", self.act(self.tv, "start"))

    async def all_cue(self, number: int, within: float) -> None:
        async def cue(phone: Phone) -> None:
            await self.act(phone.screen, "cue", text=self.random.choice(CUES), confirmed=True)

        cues = self.each(self.with_role("giver"), within, cue)
        await self.until(f"guess{number}", cues, PATIENCE + within)

    async def talk(self, seconds: float) -> None:
        """All but the givers point at one cell after another."""

        async def point(phone: Phone) -> None:
            end = time.perf_counter() + seconds
            while time.perf_counter() < end:
                await self.send(phone.screen, "aim", cell=self.random.choice(CELLS))
                await asyncio.sleep(1 / AIMS_A_SECOND)

        givers = self.with_role("giver")
        await self.each([p for p in self.phones if p not in givers], 1 / AIMS_A_SECOND, point)

    @property
    def guessers(self) -> list[Phone]:
        return self.with_role("placer")


async def teams() -> None:
    """Teams: a TV and 60 phones in six teams, which all point at the board"""
    await on_each_store(_game, _slow_round, _killed)


async def _game(store: str, floor: Server, *hubs: Server) -> None:
    """A whole game. After each reveal the floor broadcasts as many bytes to as many sockets."""
    table = await TeamsTable.seat([hub.port for hub in hubs])
    sizes = iter(lambda: len(table.tv.view), None)
    echo = await FloorTable.seat(floor.port, sizes, table.size + 1)
    figure(store, "")
    hub_times, floor_times, most = [], [], 0
    counted = table.bytes_so_far()
    await table.start()
    for number in range(1, ROUNDS + 1):
        for cue in (1, 2):
            await table.all_cue(cue, MOVE_WITHIN / 2)
            await table.talk(MOVE_WITHIN / 2)
            taken = await table.all_guess(cue, MOVE_WITHIN / 2)
        hub_times.append(taken)
        await asyncio.sleep(GAP)
        floor_times.append(await echo.move())
        most, counted = max(most, table.most_bytes_since(counted)), table.bytes_so_far()
        await table.until("over" if number == ROUNDS else "cue1", table.act(table.tv, "next"))
    leave(echo)
    report_game(table, most, floor_times, hub_times)


async def _slow_round(hub: Server) -> None:
    """A round that uses all of its timers, with all that sends a phone more bytes."""
    table = await TeamsTable.seat([hub.port])
    counted = table.bytes_so_far()
    await table.start()

    async def lock_and_react(phone: Phone) -> None:
        await table.lock_and_wake(phone, LOCKED_FOR)
        await table.send(phone.screen, "react", kind="think")

    await table.each(table.phones, SLOW_MOVE_WITHIN / 2, lock_and_react)
    for cue in (1, 2):
        await table.all_cue(cue, SLOW_MOVE_WITHIN / 2)
        await table.talk(SLOW_MOVE_WITHIN)
        await table.all_guess(cue, MOVE_WITHIN)
    await end_slow_round(table, counted, "every phone locks once, reacts, and points for 68 s")


async def _killed(store: str, *flags: str) -> None:
    """`kill -9` half way through the second pawns, and then each placer looks for their team's."""
    placed: dict[Phone, list[str]] = {}

    async def guess(phone: Phone) -> None:
        earlier = phone.last_guess
        with suppress(ConnectionError, TimeoutError):
            await asyncio.wait_for(table.guess(phone, step), MOVE_WITHIN)
        if phone.last_guess and phone.last_guess != earlier:
            placed.setdefault(phone, []).append(phone.last_guess)

    with serving("hub", *flags) as hub:
        table = await TeamsTable.seat([hub.port])
        await table.start()
        await table.all_cue(1, 0)
        step = table.view["step"]
        await table.until("cue2", table.each(table.guessers, 0, guess))
        await table.all_cue(2, 0)
        step = table.view["step"]
        asyncio.get_running_loop().call_later(MOVE_WITHIN / 2, hub.process.kill)
        await table.each(table.guessers, MOVE_WITHIN, guess)
    table.leave()
    lost = 0
    with serving("hub", *flags) as hub:
        for phone, cells in placed.items():
            phone.port = hub.port
            await table.come_back(phone)
            view: Any = msgspec.json.decode(phone.screen.view)
            lost += len({*cells} - {pawn["cell"] for pawn in view["you"]["team"]["pawns"]})
        table.leave()
    count = sum(map(len, placed.values()))
    target(f"{store}, kill -9: lost of {count} acknowledged pawns", lost, 0, unit="")
