"""A TV and a hundred phones, playing Crowd on real hubs."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from random import Random
from typing import Any, Self

import msgspec

from bench.hub.report import target
from bench.hub.screen import Refused, Screen
from bench.hub.tables import CUES, PATIENCE
from huecue.game.cell import CELLS, Cell


@dataclass(eq=False)
class Phone:
    screen: Screen
    port: int
    player: str
    token: str
    last_guess: Cell | None = None  # the latest that the hub acknowledged
    bytes_before: int = 0  # on its earlier sockets

    @property
    def bytes_received(self) -> int:
        return self.bytes_before + self.screen.bytes_received


class CrowdTable:
    mode, size = "crowd", 100

    def __init__(self, tv: Screen, room: str, phones: list[Phone]) -> None:
        self.tv, self.room, self.phones = tv, room, phones
        self.errors = Counter[str]()
        self.random = Random(0)
        self._last_sent = 0.0

    @classmethod
    async def seat(cls, ports: Sequence[int]) -> Self:
        """All phones join at once, each through the next of these hubs, with a long name."""
        tv = await Screen.connect(ports[0])
        room = (await tv.call("create", options={"mode": cls.mode}))["room"]

        async def join(number: int, port: int) -> Phone:
            screen = await Screen.connect(port)
            joined = await screen.call("join", room=room, name=f"Party guest {number}")
            return Phone(screen, port, joined["player"], joined["token"])

        phones = await asyncio.gather(*map(join, range(cls.size), cycle(ports)))
        async with asyncio.timeout(PATIENCE):
            while tv.view.count(b'"connected":true') < cls.size:
                await asyncio.sleep(0.01)
        return cls(tv, room, phones)

    @property
    def screens(self) -> list[Screen]:
        return [self.tv, *(phone.screen for phone in self.phones)]

    @property
    def view(self) -> Any:
        return msgspec.json.decode(self.tv.view)

    @property
    def giver(self) -> Phone:
        giver = self.view["giver"]
        return next(phone for phone in self.phones if phone.player == giver)

    @property
    def guessers(self) -> list[Phone]:
        giver = self.giver
        return [phone for phone in self.phones if phone is not giver]

    async def act(self, screen: Screen, kind: str, **fields: object) -> bool:
        return await self.send(screen, "act", type=kind, id=secrets.token_hex(16), **fields)

    async def send(self, screen: Screen, event: str, **message: object) -> bool:
        try:
            await screen.call(event, **message)
        except Refused as refusal:
            self.errors[str(refusal)] += 1
            return False
        return True

    async def start(self) -> None:
        await self.until("pick", self.act(self.tv, "start"))

    async def pick(self) -> None:
        giver = self.giver.screen
        card = msgspec.json.decode(giver.view)["you"]["card"]
        await self.until("cue1", self.act(giver, "pick", cell=card[0]))

    async def cue(self, number: int, *, aloud: bool = False) -> None:
        text = None if aloud else self.random.choice(CUES)
        cue = self.act(self.giver.screen, "cue", text=text, confirmed=True)
        await self.until(f"guess{number}", cue)

    async def guess(self, phone: Phone, step: int) -> None:
        cell = next(cell for cell in self.random.sample(CELLS, 2) if cell != phone.last_guess)
        self._last_sent = time.perf_counter()
        if await self.act(phone.screen, "guess", cell=cell, step=step):
            phone.last_guess = cell

    async def all_guess(self, number: int, within: float) -> float:
        """Returns the seconds from sending the last guess until every screen has moved on."""
        guesses = self.each(self.guessers, within, partial(self.guess, step=self.view["step"]))
        shown = await self.until("cue2" if number == 1 else "reveal", guesses, PATIENCE + within)
        return shown - self._last_sent

    async def each(
        self, phones: list[Phone], within: float, do: Callable[[Phone], Awaitable[object]]
    ) -> None:
        """Each phone does it at a random moment, without waiting for any other."""

        async def later(phone: Phone) -> None:
            await asyncio.sleep(self.random.uniform(0, within))
            await do(phone)

        await asyncio.gather(*map(later, phones))

    async def lock_and_wake(self, phone: Phone, seconds: float) -> None:
        phone.screen.close()
        await asyncio.sleep(seconds)
        await self.come_back(phone)

    async def come_back(self, phone: Phone) -> None:
        screen = await Screen.connect(phone.port)
        await self.send(screen, "join", room=self.room, token=phone.token)
        phone.screen, phone.bytes_before = screen, phone.bytes_received

    async def until(self, phase: str, cause: Awaitable[object], seconds: float = PATIENCE) -> float:
        """Returns the time at which the last screen first had a view of this phase."""
        mark = f'"phase":"{phase}"'.encode()
        shown: dict[Screen, float] = {}
        screens, all_shown = self.screens, asyncio.Event()

        def note(screen: Screen) -> None:
            if screen not in shown and mark in screen.view:
                shown[screen] = screen.view_at
                if len(shown) == len(screens):
                    all_shown.set()

        for screen in screens:
            screen.on_view = partial(note, screen)
        async with asyncio.timeout(seconds):
            await cause
            await all_shown.wait()
        return max(shown.values())

    def bytes_so_far(self) -> dict[Phone, int]:
        return {phone: phone.bytes_received for phone in self.phones}

    def most_bytes_since(self, counted: dict[Phone, int]) -> int:
        return max(phone.bytes_received - counted[phone] for phone in self.phones)

    def report_errors(self) -> None:
        target(f"  errors {' '.join(self.errors)}", self.errors.total(), 0, unit="")

    def leave(self) -> None:
        for screen in self.screens:
            screen.close()
