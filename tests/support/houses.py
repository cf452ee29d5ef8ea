"""Short games with a chosen result, for filling a house."""

import io
import sqlite3
from contextlib import closing

from huecue.houses.feature import Houses
from huecue.hub.caller import Caller, Connection
from huecue.stores.sqlite import FILE_NAME
from tests.support.table import Table

OURS = {"house": "our secret"}


def at_laptop(hub):
    """A screen on a `LocalHub`'s own machine."""
    return hub.connect("127.0.0.1", **{"huecue.direct": True, "huecue.hub_machine": True})


def our_table(hub, players=3, **options):
    return Table(hub, players, create=OURS, **options)


def laptop_table(hub, players=3, **create):
    return Table(hub, players, create=create, tv=at_laptop(hub))


def phone_of(table, name):
    return table.phone(next(p["id"] for p in table.view["players"] if p["name"] == name))


def begin(table, giver):
    kind = "rematch" if table.view["phase"] == "over" else "start"
    table.tv.act(kind, first_giver=giver.id)


def reveal(table, winner="Budi", cue="banana", giver=None):
    """Play a new game to its first reveal. Only the winner's pawn scores: it is on the target."""
    winning = phone_of(table, winner)
    others = (phone for phone in table.phones if phone is not winning)
    begin(table, phone_of(table, giver) if giver else next(others))
    table.play_to("cue1").giver.act("cue", text=cue, confirmed=True)
    target = table.giver.you["target"]
    while table.view["phase"] == "guess1":
        table.guess_all(lambda phone: target if phone is winning else table.free_cell(phone=phone))
    table.giver.act("skip_cue")
    return table


def win(table, winner="Budi", cue="banana", giver=None):
    """Play a game with one scored round, and return the view of the house after it."""
    return to_the_end(reveal(table, winner, cue, giver)).view["house"]


def to_the_end(table):
    """From a reveal, with every later giver passed over. A game that is stopped gives no win."""
    table.tv.act("next")
    while table.view["phase"] != "over":
        table.tv.act("pass_giver")
    return table


def houses_of(hub):
    """The feature, in a `LocalHub`."""
    return hub.feature(Houses)


def play_together(table, away):
    """A whole game in which each first pawn is this far from the target, and is doubled."""
    begin(table, table.phones[0])
    while table.view["phase"] != "over":
        table.play_to("guess1").mover.act("guess", cell=table.free_cell(away))
        table.giver.act("skip_cue")
        table.move()
    return table.view["house"]


def listed(screen, event="book_games"):
    return screen.ok(event, count=200)["items"]


def cues_in(screen):
    return sorted(cue for item in listed(screen, "book_cues") for cue in item["cues"])


def players_in(screen):
    return [(p["person"]["name"], p["games"], p["wins"]) for p in listed(screen, "book_players")]


def approved_screen(table, approver, screen=None):
    """A screen that has asked to be the TV, and been allowed."""
    screen, request = table.claim(screen)
    approver.act("answer_claim", claim=request, approve=True)
    assert screen.ok("watch", room=table.room, token=screen.token)["host"]
    return screen


def open_file(table, data):
    """On a `LocalHub`. Returns how many games were added, and how many there now are."""
    caller, room = Caller("", Connection(""), "address"), table.hub.store.load(table.room)
    opened = houses_of(table.hub).transfers.open(caller, room, [data])
    return opened.added, opened.games


def saved_file(table):
    file = io.BytesIO()
    houses_of(table.hub).transfers.save(table.hub.store.load(table.room), into=file)
    return file.getvalue()


def tamper(hub, script):
    hub.store.close()
    with closing(sqlite3.connect(hub.folder / FILE_NAME)) as db:
        db.executescript(script)
    hub.restart()
