"""How much of a game synthetic people spend with neither a move to make nor a reveal to watch.

They play on a whole hub in this process, whose clock is simulated.
"""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Any

from bench.hub.report import figure, target
from bench.hub.tables import CUES, NAMES
from huecue.game.cell import CELLS
from huecue.hub.hub import TICK
from huecue.limits import SECOND
from tests.support.local import LocalHub
from tests.support.table import Screen, Table

WRITING_SECONDS, PLACING_SECONDS = (15, 40), (4, 14)
CLASSIC_REVEAL_SECONDS = 10  # about as long as its show; somebody then taps Next
MOST_IN_PARTY = 30  # per cent

View = dict[str, Any]


@dataclass
class Person:
    phone: Screen
    cells: list[str]  # nobody else's, so that no pawn is refused
    random: Random
    locks: bool  # whether they choose a cell before their turn, where the rules offer that
    decision: tuple[int, str] | None = None
    ready_at: int | None = None  # None unless they are thinking
    waits: Counter[str] = field(default_factory=Counter)  # ticks, by what was waited for

    def play(self, now: int) -> None:
        view = self.phone.view
        moves = {"pick", "cue", "guess", *["lock"] * self.locks}.intersection(view["actions"])
        decision = view["round"], view["phase"].replace("pick", "cue1")
        if moves and decision != self.decision and not _is_opening(view, now):
            seconds = WRITING_SECONDS if moves & {"pick", "cue"} else PLACING_SECONDS
            self.decision = decision
            self.ready_at = now + round(self.random.uniform(*seconds) * SECOND)
        if self.ready_at is not None and now >= self.ready_at:
            self.ready_at = None
            if "pick" in moves:
                self.phone.act("pick", cell=view["you"]["card"][0])
            if moves & {"pick", "cue"}:
                self.phone.act("cue", text=self.random.choice(CUES), confirmed=True)
            elif moves:
                self.phone.act("guess" if "guess" in moves else "lock", cell=self.cells.pop())

    def count_tick(self, now: int) -> None:
        if self.ready_at is None and (reason := _waiting_for(self.phone.view, now)):
            self.waits[reason] += 1


@dataclass
class Game:
    ticks: int
    waits: list[Counter[str]]  # each person's

    def shares(self, reason: str | None = None) -> list[float]:
        """For each person, the per cent of the game spent waiting for this, or for anything."""
        return [100 * (w[reason] if reason else w.total()) / self.ticks for w in self.waits]


def _is_opening(view: View, now: int) -> bool:
    return bool(view["act"]) and now < view["act"]["opens_at"]


def _waiting_for(view: View, now: int) -> str | None:
    """Looking at By eye's colour is the first half of the move."""
    stage = view["act"] and view["act"]["stage"]
    if _is_opening(view, now) or stage == "ready":
        return "standings, titles and getting ready"
    if view["phase"] == "reveal" or stage == "look":
        return None
    if not view["phase"].startswith("guess"):
        return "others writing"
    return "pawns for their own cue" if view["giver"] == view["you"]["id"] else "others placing"


def play(mode: str, seed: int, *, locks: bool = False) -> Game:
    """From the start to the end of the last reveal."""
    with TemporaryDirectory() as folder:
        hub, random = LocalHub(Path(folder), seed), Random(seed)
        table = Table(hub, len(NAMES), mode=mode).start()
        people = [
            Person(phone, list(CELLS[seat :: len(NAMES)]), random, locks)
            for seat, phone in enumerate(table.phones)
        ]
        ticks = 0
        while (view := table.view)["phase"] != "over":
            is_shown = hub.now - view["since"] >= CLASSIC_REVEAL_SECONDS * SECOND
            if view["phase"] == "reveal" and not view["act"] and is_shown:
                table.tv.act("next")
                continue
            # Twice, so that a move which another's has just opened begins in the same tick.
            for person in people * 2:
                person.play(hub.now)
            for person in people:
                person.count_tick(hub.now)
            hub.wait(TICK / SECOND)
            ticks += 1
        hub.store.close()
    return Game(ticks, [person.waits for person in people])


async def waiting() -> None:
    """Eight synthetic people's share of a game with neither a move nor a reveal"""
    for name, mode, locks, count in (
        ("Classic", "classic", False, 5),
        ("Classic, with everybody locking a cell", "classic", True, 5),
        ("Party", "party", False, 45),
    ):
        games = [play(mode, seed, locks=locks) for seed in range(count)]
        shares = [mean(game.shares()) for game in games]
        minutes = median(game.ticks for game in games) * TICK / SECOND / 60
        spread = f"{min(shares):.1f} to {max(shares):.1f}"
        figure(name, f"{median(shares):.1f}% ({spread}), of {minutes:.1f} minutes")
        for reason in sorted({reason for game in games for reason in game.waits[0]}):
            figure(f"  {reason}", f"{median(mean(game.shares(reason)) for game in games):.1f}%")
        figure("  whoever waits most", f"{median(max(game.shares()) for game in games):.1f}%")
    target(f"Party, the median of {count} games", median(shares), MOST_IN_PARTY, "%")
