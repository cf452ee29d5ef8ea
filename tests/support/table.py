"""A TV and some phones round one room, driven through the public events alone.

It works alike on a hub in this process (`local.py`) and on a real one (`process.py`).

In a big room a phone's view is only as new as the last change that concerned it, as at a real
party. `Table.view` is always up to date.
"""

import secrets
from collections import defaultdict
from functools import partial

from huecue.game.cell import CELLS, distance
from huecue.game.ways.crowd import Crowd

NAMES = [
    "Sari",
    "Budi",
    "Chloe",
    "Dewi",
    "Eko",
    "Farah",
    "Gus",
    "Hana",
    "Ivan",
    "Joko",
    "Kim",
    "Lu",
]
_FIRST_NAMES = "Ayu Ben Citra Dian Elsa Fajar Gita Hugo Indah Jonas Kiki Lina Maya Nadia Omar"
NAMES += [f"{name} {letter}" for letter in "ABCDEFGHJK" for name in _FIRST_NAMES.split()]

WORDS = ["banana", "moss", "ocean", "cherry", "plum", "sand", "carrot", "denim", "mint", "coffee"]


def beside(target, rows, columns):
    """The cell that many rows and columns from the target, towards the middle of the board."""
    row, column = ord(target[0]), int(target[1:])
    row += rows if target[0] <= "H" else -rows
    return f"{chr(row)}{column + (columns if column <= 15 else -columns)}"


def _miss(target, steps, cell):
    """By how much this cell fails to be that many steps from the target."""
    return abs(distance(cell, target) - steps)


class Screen:
    """One socket. A subclass supplies `send` and `close`, and calls `receive`."""

    def __init__(self):
        self.views = []
        self.events = defaultdict(list)  # all but the views, by the event's name
        self.bytes_received = 0
        self.id = self.token = None

    def receive(self, event, message):
        if event != "view":
            self.events[event].append(message)
            return
        if self.views and message["you"] and self.in_big_room:
            self.views[-1:] = [message]  # a hundred phones' old views would fill a gigabyte
        else:
            self.views.append(message)

    def refresh(self):
        """Get the changes that a big room has put off for this TV."""
        self.ok("watch", room=self.view["room"], token=self.token)

    @property
    def in_big_room(self):
        return len(self.view["players"]) + len(self.view["others"]) > Crowd.big_room

    @property
    def aims(self):
        return self.events["aim"]

    @property
    def view(self):
        return self.views[-1]

    @property
    def you(self):
        return self.view["you"]

    def ok(self, event, **message):
        reply = self.send(event, message)
        assert reply["ok"], reply
        return reply

    def error(self, event, **message):
        reply = self.send(event, message)
        assert not reply["ok"], reply
        return reply["error"]["code"]

    def act(self, kind, **fields):
        return self.ok("act", type=kind, **fields)["version"]

    def refused(self, kind, **fields):
        return self.error("act", type=kind, **fields)

    def join(self, room, **how):
        reply = self.ok("join", room=room, **how)
        self.id, self.token = reply["player"], reply["token"]
        return self


class Table:
    def __init__(self, hub, players=4, *, create=None, tv=None, **options):
        """`create` has further fields for that event. Without it, the room has a new house."""
        self.hub = hub
        self.tv = tv or hub.connect()
        create = {"house": secrets.token_hex(8)} if create is None else create
        created = self.tv.ok("create", options=options, **create)
        self.room, self.tv.token = created["room"], created["token"]
        self.phones, self.remote = [], None
        for name in NAMES[:players]:
            self.join(name)

    @property
    def view(self):
        if self.tv.open and self.tv.in_big_room:
            newest = max((phone.view["version"] for phone in self.phones), default=0)
            if newest > self.tv.view["version"]:
                self.tv.refresh()
        return self.tv.view

    @property
    def scores(self):
        return [player["score"] for player in self.view["players"]]

    @property
    def giver(self):
        return self.phone(self.view["giver"])

    @property
    def mover(self):
        return self.phone(self.view["waiting"][0])

    @property
    def guessers(self):
        """The phones that are being waited for."""
        waiting = self.view["waiting"]
        return [phone for phone in self.phones if phone.id in waiting]

    def phone(self, player):
        return next(phone for phone in self.phones if phone.id == player)

    def join(self, name, **how):
        self.phones.append(self.hub.connect().join(self.room, name=name, **how))
        return self.phones[-1]

    def come_back(self, phone):
        again = self.hub.connect().join(self.room, token=phone.token)
        self.phones[self.phones.index(phone)] = again
        return again

    def claim(self, screen=None, **what):
        """A screen that has asked for a seat or the host's powers, and the id of its claim."""
        screen = screen or self.hub.connect()
        reply = screen.ok("claim", room=self.room, **what)
        screen.token, screen.code = reply["token"], reply["code"]
        return screen, next(c["id"] for c in self.view["claims"] if c["code"] == screen.code)

    def pair_remote(self):
        code = self.tv.ok("offer_remote")["code"]
        self.remote = self.hub.connect()
        self.remote.token = self.remote.ok("pair_remote", room=self.room, code=code, key="k")[
            "token"
        ]
        return self.remote

    @property
    def proposals(self):
        """What waits for the presenter."""
        self.remote.refresh()
        return self.remote.view["approvals"]["proposals"]

    def approve_all(self):
        ids = [proposal["id"] for proposal in self.proposals]
        self.remote.act("answer_proposal", proposals=ids, approve=True)
        return self

    def team(self, index):
        return self.view["teams"][index]

    @property
    def target(self):
        """The colour that the teams' givers see."""
        return next(phone.you["target"] for phone in self.phones if phone.you["target"])

    def play_teams_phase(self, steps=None):
        """Each team that is waited for gives a word, or places a pawn `steps` from the target.

        By default the first team hits it, and each other is one cell further off than the last.
        """
        view = self.view
        if view["phase"] == "reveal":
            self.tv.act("next")
            return self
        second = view["phase"] in ("cue2", "guess2")
        movers = self.guessers
        for number, team in enumerate(view["teams"]):
            for phone in [p for p in movers if p.open and p.id in team["players"]]:
                if view["phase"] in ("cue1", "cue2"):
                    word = WORDS[(number + 3 * view["round"] + 5 * second) % len(WORDS)]
                    phone.act("cue", text=word, confirmed=True)
                else:
                    away = number if steps is None else steps[number]
                    cells = [c for c in CELLS if c not in phone.you["blocked"]]
                    phone.act("guess", cell=min(cells, key=partial(_miss, self.target, away)))
        if self.remote:
            self.approve_all()
        for _ in range(50):  # time passes only for computers and the away
            if self.view["step"] != view["step"]:
                break
            self.hub.skip(1)
        return self

    def reconnect_all(self):
        token, self.tv = self.tv.token, self.hub.connect()
        self.tv.token = token
        self.tv.ok("watch", room=self.room, token=token)
        if self.remote:
            token, self.remote = self.remote.token, self.hub.connect()
            self.remote.token = token
            self.remote.ok("watch", room=self.room, token=token)
        for phone in list(self.phones):
            self.come_back(phone)

    def start(self):
        self.tv.act("start", first_giver=self.view["players"][0]["id"])
        return self

    def free_cell(self, steps=None, phone=None):
        """A cell that many steps from the target, or out of its reach, where a pawn may go.

        In a crowd that depends on whose pawn it is: this phone's, or else the mover's.
        """
        view, target = self.view, self.giver.you["target"]
        if view["mode"] == "crowd":
            player = phone.id if phone else view["waiting"][0]
            taken = {pawn["cell"] for pawn in view["pawns"] if pawn["player"] == player}
        else:
            taken = {pawn["cell"] for pawn in view["pawns"]}
            taken |= {phone.you["hidden_guess"] for phone in self.phones if phone.you}
        wanted = range(3, 30) if steps is None else [steps]
        return next(c for c in CELLS if c not in taken and distance(c, target) in wanted)

    def guess_all(self, cell_for=None):
        """Every connected phone that is waited for guesses: on `cell_for(phone)`, or else a miss.

        In a big room this is much quicker than `move`, because the TV catches up only once.
        """
        guessers = [phone for phone in self.guessers if phone.open]
        if self.view["act"] and cell_for is None:  # the target may be nobody's to see
            cell_for = {phone: CELLS[47 * n % len(CELLS)] for n, phone in enumerate(guessers)}.get
        if self.view["mode"] == "crowd" and cell_for is None:
            cell_for = {phone: self.free_cell(phone=phone) for phone in guessers}.get
        for phone in guessers:
            phone.act("guess", cell=cell_for(phone) if cell_for else self.free_cell())

    def write(self, phone, text):
        """While all write, pick the first colour and give this cue. Returns the colour."""
        if (target := phone.you["target"]) is None:
            phone.act("pick", cell=(target := (phone.you["card"] or ["H15"])[0]))
        phone.act("cue", text=text, confirmed=True)
        return target

    def write_all(self, words=WORDS):
        for phone, word in zip([p for p in self.guessers if p.open], words, strict=False):
            self.write(phone, word)
        return self

    def skip_title(self):
        """Let an act's standings and title card pass."""
        view = self.view
        if view["act"]["title_at"]:
            self.hub.skip((view["act"]["opens_at"] - view["since"]) / 1000)
        return self

    def play_stage(self):
        """Get to the next step of a game of acts. Time passes only for computers and the away."""
        step, stage = self.view["step"], self.view["act"]["stage"]
        if stage == "write":
            self.write_all()
            if self.remote:
                self.approve_all()
        elif stage == "guess":
            self.guess_all()
        else:
            self.tv.act("next" if stage == "reveal" else "skip_turn")
        for _ in range(150):
            if self.view["step"] != step:
                return self
            self.hub.skip(1)
        raise AssertionError(f"the game is stuck at {stage}")

    def play_to_act(self, kind):
        while self.view["round_kind"] != kind:
            assert self.view["act"], f"the game had no {kind}"
            self.play_stage()
        return self

    def dullest_move(self):
        """The first colour, a spoken cue, a miss."""
        phase = self.view["phase"]
        if phase == "pick":
            return {"type": "pick", "cell": (self.mover.you["card"] or ["H15"])[0]}
        if phase in ("cue1", "cue2"):
            return {"type": "cue", "text": None}
        return (
            {"type": "next"} if phase == "reveal" else {"type": "guess", "cell": self.free_cell()}
        )

    def move(self):
        mover = self.mover if self.view["waiting"] else self.tv  # a presenter closes a reveal
        mover.ok("act", **self.dullest_move())

    def play_to(self, phase):
        for _ in range(2000):
            if self.view["phase"] == phase:
                return self
            if self.view["act"]:
                self.play_stage()
            elif self.view["teams"]:
                self.play_teams_phase()
            elif self.view["mode"] == "crowd" and self.view["phase"] in ("guess1", "guess2"):
                self.guess_all()
            else:
                self.move()
        raise AssertionError(f"the game never reached {phase}")

    def finish_round(self):
        self.play_to("reveal").move()
