"""A TV and some phones round one room, driven through the public events alone.

It works alike on a hub in this process (`local.py`) and on a real one (`process.py`).
"""

from huecue.game.cell import CELLS, steps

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


class Screen:
    """One socket. A subclass supplies `send` and `close`, and fills `views` and `aims`."""

    def __init__(self):
        self.views = []
        self.aims = []
        self.id = self.token = None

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
    def __init__(self, hub, players=4, **options):
        self.hub = hub
        self.tv = hub.connect()
        created = self.tv.ok("create", options=options)
        self.room, self.tv.token = created["room"], created["token"]
        self.phones = []
        for name in NAMES[:players]:
            self.join(name)

    @property
    def view(self):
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

    def reconnect_all(self):
        token, self.tv = self.tv.token, self.hub.connect()
        self.tv.token = token
        self.tv.ok("watch", room=self.room, token=token)
        for phone in list(self.phones):
            self.come_back(phone)

    def start(self):
        self.tv.act("start", first_giver=self.view["players"][0]["id"])
        return self

    def free_cell(self, distance=None):
        """A cell with no pawn, that many steps from the target, or out of its reach."""
        target, taken = self.giver.you["target"], {pawn["cell"] for pawn in self.view["pawns"]}
        taken |= {phone.you["hidden_guess"] for phone in self.phones if phone.you}
        wanted = range(3, 30) if distance is None else [distance]
        return next(c for c in CELLS if c not in taken and steps(c, target) in wanted)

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
        self.mover.ok("act", **self.dullest_move())

    def play_to(self, phase):
        for _ in range(2000):
            if self.view["phase"] == phase:
                return self
            self.move()
        raise AssertionError(f"the game never reached {phase}")

    def finish_round(self):
        self.play_to("reveal").move()
