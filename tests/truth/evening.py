"""A seeded evening of random games, with all that can go wrong at a party, and a log of it."""

from random import Random
from typing import Any, NamedTuple

from huecue.game.cell import CELLS
from tests.support.oracle import apart
from tests.support.table import NAMES, Table
from tests.truth.colours import THINGS, is_washed_out, nearest_cell

HOST = "host"
FIRST_CUES = [*THINGS, "melon", "memory", "jazz", "thunderstorm", "Monday"]
SECOND_CUES = ["stormy sea", "old jazz", "wet weekend", *THINGS]
# Greys and tints are where the names of colours go wrong.
WASHED_OUT = [cell for cell in CELLS if is_washed_out(cell)]
MISHAPS = 0.09
MOST_MOVES = 3000


class Step(NamedTuple):
    """A view that the TV got, and the action that led to it. A timer's has no sender."""

    view: dict[str, Any]
    sender: str | None
    action: dict[str, Any]


class Evening:
    def __init__(self, hub, seed, players, house, computers=0, acts=(), **options):
        self.hub, self.random = hub, Random(seed)
        hub.acts(*acts)
        self.table = Table(hub, 0, create={"house": house}, **options)
        self.steps, self.code = [], str(seed)
        self._names = iter(NAMES)
        self._imagined = None
        if options.get("presenter"):
            self.table.pair_remote()
        for _ in range(players):
            self._wait(self.random.choice([1, 1, 5]))
            self._join()
            if self.table.remote and self.random.random() < 0.5:
                self._answer_proposal()
        for _ in range(computers):
            self._act(self.table.tv, "add_bot", level="easy")
        self._wait(10)

    def play(self, *modes):
        """One game in each of these modes."""
        for mode in modes:
            self._act(self.table.tv, "set_options", options={"mode": mode})
            self._wait(9)
            if not self._act(self.table.tv, "rematch" if self.view["phase"] == "over" else "start"):
                return self
            for _ in range(MOST_MOVES):
                if self.view["phase"] == "over":
                    break
                self._mishap() if self.random.random() < MISHAPS else self._move()
            assert self.view["phase"] == "over"
            self._wait(self.random.choice([1, 3, 6]))
            if self.random.random() < 0.5:
                self._strike(self.table.tv)
            self._wait(60)
        return self

    @property
    def view(self):
        return self.table.tv.view

    def _log(self, sender=None, action=None):
        for view in self.table.tv.views[len(self.steps) :]:
            # A room's code picks the variations of its lines, and no seed decides a real one.
            self.steps.append(Step(view | {"room": self.code}, sender, action or {}))
        for phone in self.table.phones:
            del phone.views[:-1]

    def _wait(self, seconds):
        self.hub.wait(seconds, tick=1000)
        self._log()

    def _act(self, screen, kind, **fields):
        """Whether the hub took it. Much that is tried at random is refused."""
        action = {"type": kind, **fields}
        if taken := screen.send("act", action)["ok"]:
            self._log(screen.id or HOST, action)
        return taken

    def _join(self):
        # One guest speaks Spanish, so that some cues have a meaning to be read.
        language = "es" if len(self.table.phones) == 1 else "en"
        self.table.join(next(self._names), language=language)
        self._log()
        if len(self.table.phones) % 3 == 0:
            self._act(self.table.phones[-1], "read_to_me", on=True)

    def _phones(self, ids):
        return [phone for phone in self.table.phones if phone.id in ids and phone.open]

    def _move(self):
        view, random, tv = self.view, self.random, self.table.tv
        movers = self._phones(view["waiting"])
        if view["paused"]:
            self._wait(20)
            self._act(tv, "resume")
        elif view.get("awaiting_approval", {}).get("cues", 0) and (
            not movers or random.random() < 0.6
        ):
            self._wait(random.choice([2] * 9 + [65]))
            self._answer_proposal()
        elif view["needed"]:
            self._join()
        elif view["phase"] == "reveal":
            for phone in self.table.phones:
                if random.random() < 0.08 and phone.open:
                    self._act(phone, "heart")
            self._wait(view["act"]["lasts"] // 1000 if view["act"] else 24 if view["teams"] else 16)
            if self.view["step"] == view["step"]:
                self._act(tv, "next")
        elif view["act"] and self.hub.now < view["act"]["opens_at"]:
            self._wait(4)
        elif not movers:
            self._wait(6)
            if self.view["step"] == view["step"]:
                self._act(tv, "skip_turn")
        else:
            pauses = [2] * 30 + [65] + [32] * 5 * bool(view["teams"])
            self._wait(random.choice(pauses) if view["turn"] or len(movers) == 1 else 1)
            if self.view["step"] == view["step"]:
                self._take_turn(random.choice(movers))

    def _answer_proposal(self):
        """Cues come first, so that some guests go by their numbers for long."""
        if waiting := self.table.proposals:
            cues = [proposal for proposal in waiting if proposal["kind"] != "name"]
            chosen, approve = self.random.choice(cues or waiting), self.random.random() < 0.85
            self._act(
                self.table.remote, "answer_proposal", proposals=[chosen["id"]], approve=approve
            )

    def _strike(self, screen):
        """Mostly it is one of the latest cues, or the best, which are the ones being quoted."""
        view = self.view
        best = view["recap"][view["best_cue"]]["cues"] if view["best_cue"] is not None else []
        texts = [cue["text"] for cue in best if cue["text"]] or view["used_cues"][-3:]
        if texts:
            self._act(screen, "strike", text=self.random.choice(texts))

    def _take_turn(self, phone):
        random, offered = self.random, phone.view["actions"]
        if self.view["objection"]:
            self._act(phone, "rule", stands=random.random() < 0.5)
        elif "pick" in offered:
            cells = phone.you["card"] or WASHED_OUT
            self._act(phone, "pick", cell=random.choice(cells))
        elif "skip_cue" in offered and random.random() < (0.05 if self.view["act"] else 0.25):
            self._act(phone, "skip_cue")
        elif "cue" in offered:
            words = SECOND_CUES if self.view["max_words"] > 1 else FIRST_CUES
            if self.view["teams"] and self.view["round"] % 3 == 0:
                words = [words[self.view["round"] % len(words)]] * 20 + words  # they think alike
            text = None if random.random() < 0.12 else random.choice(words)
            self._act(phone, "cue", text=text, confirmed=True)
        else:
            how = {"unsure": random.random() < 0.04, "net": random.randrange(3)}
            self._act(phone, "guess", cell=self._guess(phone), **how)

    def _guess(self, phone):
        view, random = self.view, self.random
        if self._imagined != (now := (view["game"], view["round"])):
            self._imagined = now
            self._target = self.hub.store.load(self.table.room).round.target or random.choice(CELLS)
            self._reach = random.choice([1, 1, 2, 2, 3, 12])
            self._misled = random.choice([0, 0, 0, 0.35, 0.35, 1])
            aside = [cell for cell in CELLS if 4 <= apart(cell, self._target) <= 6]
            self._mistake = random.choice(random.choice([aside, aside, CELLS, WASHED_OUT]))
        cues = (phone.you.get("team") or view)["cues"]
        aim, cue = self._target, cues[-1]["text"] if cues else None
        if random.random() < self._misled:
            aim = self._mistake
        elif cue in THINGS and random.random() < 0.25:
            aim = nearest_cell(THINGS[cue])
        free = [cell for cell in CELLS if cell not in phone.you["blocked"]]
        near = [cell for cell in free if apart(cell, aim) <= self._reach]
        return random.choice(near or free)

    def _mishap(self):
        view, random, table = self.view, self.random, self.table
        anybody = random.choice(view["players"])["id"]
        guests = self._phones([player["id"] for player in view["players"]]) or [table.tv]
        givers = self._phones([each["giver"] for each in view["teams"] or [view]]) or [table.tv]
        guest, giver = random.choice(guests), random.choice(givers)
        boss = random.choice([table.tv, *self._phones([view["captain"]])])
        typo = f"{view['cues'][-1]['text']}e" if view["cues"] else None
        everyday = [
            lambda: self._act(boss, "skip_turn"),
            lambda: self._act(boss, "take_back"),
            lambda: self._act(boss, "pause"),
            lambda: self._act(guest, "object"),
            lambda: self._act(guest, "lock", cell=random.choice(CELLS)),
            lambda: self._act(giver, "fix_cue", text=typo, confirmed=True),
            lambda: self._act(giver, "write_cue", cue=1, text="whisper", confirmed=True),
            lambda: self._act(giver, "decline"),
            lambda: self._strike(boss),
            lambda: table.remote and self._answer_proposal(),
        ]
        rare = [
            lambda: self._act(boss, "pass_giver"),
            lambda: self._act(boss, "rename", player=anybody, name=next(self._names)),
            lambda: self._act(boss, "set_captain", player=anybody),
            lambda: self._act(
                boss, "set_options", options={"turn_seconds": random.choice([20, None])}
            ),
            lambda: self._act(boss, "remove", player=anybody),
            lambda: self._act(guest, "leave"),
            lambda: view["round"] > 3 and self._act(boss, "end"),
            lambda: len(table.phones) < 12 and self._join(),
            lambda: guest is not table.tv and self._step_out(guest),
        ]
        if view["teams"] and (movers := self._phones(view["waiting"])):
            # Somebody then has to take over, and a small team is folded into the others.
            rare += [lambda: self._act(movers[0], "leave"), lambda: self._step_out(movers[0])] * 3
        self._wait(1)
        random.choice(everyday * 3 + rare)()

    def _step_out(self, phone):
        phone.close()
        self._wait(self.random.choice([5, 100]))
        self.table.come_back(phone)
        self._log()
