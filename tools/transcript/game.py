"""A seeded game on a hub in this process, between guests who guess about as well as people do."""

import tempfile
from pathlib import Path
from random import Random
from typing import Any

from huecue import bots
from huecue.game.cell import CELLS, COLUMNS, ROWS, Cell, position
from huecue.rooms import boards
from tests.support.local import LocalHub
from tests.support.table import Table

View = dict[str, Any]

USUAL_PLAYERS = {"classic": 5, "party": 6, "together": 4, "teams": 16, "crowd": 40}
NAMES = ["Mia", "Budi", "Dana", "Carlos", "Sari", "Grandma Jo", "Eko", "Farah", "Gus", "Hana"]
# How far, in cells, the guesses stray for a clear cue, an ordinary one and a vague one.
SPREADS = (1.1, 2.0, 3.2)
# How often a cue has a second meaning, and how many guessers may take it that way.
AMBIGUOUS = 0.35
MISLED_SHARES = (0.25, 0.35, 1.0)
WILD_GUESSES = 0.04
CUES_SAID_ALOUD = 0.1
SECOND_CUES_SKIPPED = 0.25
HEARTS = 0.3
REVEAL_SECONDS = 18
TEAMS_REVEAL_SECONDS = 26


def play(mode: str, language: str, players: int, seed: int) -> list[View]:
    """Every view that the TV gets, from the empty lobby to the ending."""
    with tempfile.TemporaryDirectory() as folder:
        hub = LocalHub(Path(folder), seed)
        try:
            views = SeededGame(hub, Random(seed), mode, language).play(players)
        finally:
            hub.store.close()
    # A room's code picks the variations of its lines, and no seed decides a real one.
    return [view | {"room": str(seed)} for view in views]


class SeededGame:
    def __init__(self, hub: Any, random: Random, mode: str, language: str) -> None:
        self.hub, self.random, self.mode = hub, random, mode
        self.table = Table(hub, 0, mode=mode, language=language)
        self.imagine_round()

    def play(self, players: int) -> list[View]:
        table = self.table
        limits = next(each for each in table.view["modes"] if each["mode"] == self.mode)
        fewest, most = limits["min_players"], limits["max_players"]
        if not fewest <= players <= most:
            raise ValueError(f"{self.mode} is for {fewest} to {most} players")
        for number in range(players):
            self.wait(0.5, 2 if players > len(NAMES) else 9)
            lap, name = divmod(number, len(NAMES))
            table.join(f"{NAMES[name]} {chr(ord('A') + lap)}" if lap else NAMES[name])
        self.wait(8, 12)
        table.tv.act("start")
        while table.view["phase"] != "over":
            self.move()
            for phone in table.phones:
                del phone.views[:-1]
        return list(table.tv.views)

    def wait(self, least: float, most: float) -> None:
        milliseconds = round(1000 * self.random.uniform(least, most))
        self.hub.wait(milliseconds / 1000, tick=min(milliseconds, 1000))

    def imagine_round(self) -> None:
        """Decides how clear the next cues are, and what else they could be taken to mean."""
        self.spread = self.random.choice(SPREADS)
        self.first_thought = self.random.choice(CELLS)  # where there is no right answer
        self.other_meaning = self.random.choice(CELLS)
        ambiguous = self.random.random() < AMBIGUOUS
        self.misled_share = self.random.choice(MISLED_SHARES) if ambiguous else 0

    def move(self) -> None:
        table, phase = self.table, self.table.view["phase"]
        if act := table.view["act"]:
            self.move_in_act(act)
        elif table.view["teams"]:
            self.move_in_teams()
        elif phase == "pick":
            self.imagine_round()
            self.wait(5, 9)
            table.giver.act("pick", cell=self.random.choice(table.giver.you["card"]))
        elif phase == "cue2" and self.random.random() < SECOND_CUES_SKIPPED:
            self.wait(4, 8)
            table.giver.act("skip_cue")
        elif phase in ("cue1", "cue2"):
            self.wait(6, 63)
            table.giver.act("cue", text=self.cue(table.giver), confirmed=True)
        elif phase == "reveal":
            self.wait(REVEAL_SECONDS, REVEAL_SECONDS)
            for phone in table.phones:
                if phone is not table.giver and self.random.random() < HEARTS / self.spread:
                    phone.act("heart")
            table.tv.act("next")
        else:
            self.wait(*((0.1, 0.25) if self.mode == "crowd" else (4, 12)))
            table.mover.act("guess", cell=self.guess(table.mover))

    def move_in_act(self, act: View) -> None:
        """Nothing waits for anybody here, so a step ends by itself or with its last move."""
        table, step = self.table, self.table.view["step"]
        self.imagine_round()
        if act["stage"] in ("write", "guess"):
            lead_in = (act["opens_at"] - table.view["since"]) / 1000
            first = 25 if act["stage"] == "write" else 5
            self.wait(lead_in + first, lead_in + first + 2)
            for phone in table.guessers:
                self.wait(0.5, 4 if act["stage"] == "write" else 1.2)
                if act["stage"] == "write":
                    phone.act("pick", cell=self.random.choice(phone.you["card"]))
                    phone.act("cue", text=self.cue(phone), confirmed=True)
                else:
                    cell = self.guess(phone)
                    phone.act("guess", cell=cell, net=self.random.choice((0, 1, 1, 2, 2)))
        while table.view["step"] == step and act["stage"] not in ("write", "guess"):
            self.wait(0.5, 0.5)

    def move_in_teams(self) -> None:
        """Each team takes its cue in its own way, and the slowest takes most of the time."""
        table, phase = self.table, self.table.view["phase"]
        if phase == "reveal":
            self.wait(TEAMS_REVEAL_SECONDS, TEAMS_REVEAL_SECONDS)
            table.tv.act("next")
            return
        movers = self.random.sample(table.guessers, len(table.guessers))
        self.wait(6, 12)
        for phone in movers:
            self.wait(1, 27 / len(movers))
            self.imagine_round()
            if phase.startswith("guess"):
                phone.act("guess", cell=self.guess(phone))
            elif phase == "cue2" and self.random.random() < SECOND_CUES_SKIPPED:
                phone.act("skip_cue")
            else:
                phone.act("cue", text=self.cue(phone), confirmed=True)

    def cue(self, giver: Any) -> str | None:
        if self.random.random() < CUES_SAID_ALOUD:
            return None
        view = self.table.view
        sight = bots.Sight(
            board=view["board"],
            colours=boards.board(view["board"]).cells,
            language=view["options"]["language"],
            cues=tuple(cue["text"] for cue in (giver.you.get("team") or view)["cues"]),
            pawns=(),
            own_pawns=(),
            earlier_cues=tuple(view["used_cues"]),
            max_words=view["max_words"],
        )
        # Its own random source keeps the guesses the same in every language.
        random = Random(f"{view['step']} {giver.id}")
        return bots.choose_cue(sight, giver.you["target"], "normal", random)

    def guess(self, phone: Any) -> Cell:
        table, random = self.table, self.random
        aim = self.hub.store.load(table.room).round.target or self.first_thought
        if random.random() < self.misled_share:
            aim = self.other_meaning
        elif random.random() < WILD_GUESSES:
            aim = random.choice(CELLS)
        row, column = position(aim)
        while True:
            down, across = (round(random.gauss(middle, self.spread)) for middle in (row, column))
            if 0 <= down < ROWS and 0 <= across < COLUMNS:
                cell = CELLS[down * COLUMNS + across]
                if cell not in phone.you["blocked"]:
                    return cell
