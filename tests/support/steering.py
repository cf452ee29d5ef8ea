"""Runs `huecue` with one more feature, by which a test seeds play and moves the hub's clock.

The hub's codes, tokens and secrets stay as random as they are at a party.
"""

# ruff: noqa: E402

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2]))  # a test can start a hub in any folder

# Socket.IO imports these if it finds them, which is a third of the start-up. A party has neither.
for library in ("requests",) if "--redis" in sys.argv else ("requests", "redis"):
    sys.modules.setdefault(library, None)

import huecue.runtime  # isort: skip  # It patches the process, so it comes before the rest.
import time
from random import Random

from huecue import limits
from huecue.command import serve
from huecue.features import FEATURES
from huecue.hub import clock
from huecue.hub.hub import TICK
from huecue.web.service import Feature
from tests.support.acts import fix_acts


class Steering(Feature):
    def __init__(self, service):
        self._service = service
        self._seed = 1
        self._skipped = 0
        # Each draw depends on nothing but the step, so other rooms and restarts do not change it.
        service.hub.chance = lambda room: Random(f"{self._seed} {room.game_number} {room.step}")
        self._monotonic, self._stopped_at = clock._monotonic, None
        clock._monotonic = lambda: (self._stopped_at or self._monotonic()) + self._skipped
        computer_time = clock._computer_time
        clock._computer_time = lambda: 0 if self._stopped_at else computer_time()

    def add_routes(self, app):
        app.post("/steering/seed/<int:seed>")(self.seed)
        app.post("/steering/skip/<int:ms>")(self.skip)
        app.post("/steering/acts/<kinds>")(self.acts)
        app.post("/steering/stop")(self.stop)
        app.post("/steering/start")(self.start)
        app.get("/steering/now")(lambda: str(self._service.hub.clock()))

    def seed(self, seed):
        self._seed = seed
        fix_acts(self._service.hub, ())
        return ""

    def acts(self, kinds):
        fix_acts(self._service.hub, kinds.split(","))
        return ""

    def stop(self):
        self._stopped_at = self._monotonic()
        return ""

    def start(self):
        self._stopped_at = None
        return ""

    def skip(self, ms):
        """It goes tick by tick, because the hub takes one long jump for a laptop's sleep."""
        for passed in range(0, ms, TICK):
            self._skipped += min(TICK, ms - passed)
            self._service.tick()
            while self._service.computers._busy:
                time.sleep(0.001)
        return ""


serve._warm_referee = lambda: None  # a test loads only the word lists that it uses
# A test plays an evening in seconds, and probes every socket after each move.
limits.EVENTS_PER_CONNECTION = limits.Rate(burst=100_000, per_second=100_000)
FEATURES.append(Steering)
import huecue.__main__  # noqa: F401
