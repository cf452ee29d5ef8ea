"""The TV in two Parties of ten, through every kind of act."""

from playwright.sync_api import expect

from huecue.game.cell import CELLS, distance
from tests.support.browser import (
    click,
    menu,
    press,
    shows,
    skip_ending,
    skip_time,
    stop_clock,
    until_shown,
)
from tests.support.strings import catalogue
from tests.support.table import Table
from tests.tour.steps import CUES, LONG_NAMES

AWAY = [0, 1, 1, 2, 1, 3, 5, 9, 2, 0]
CAMPS = ["E18", "E18", "F19", "M14", "N15", "M16", "A30", "B29", "H3", "P1"]


def _near(target, steps, number):
    ring = [cell for cell in CELLS if distance(cell, target) == steps]
    return ring[number * 5 % len(ring)]


def _guess_round(table, target, *, nets=False):
    for number, phone in enumerate(table.guessers):
        net = {"net": (number + 2) % 3} if nets else {}
        phone.act("guess", cell=_near(target, AWAY[number], number), **net)


def tv_party(guests, language):
    with guests.hub.clock_stopped():
        yield from _games(guests, language)


def _lobby(guests, table, tv, language):
    words = catalogue(language)
    table.tv.act("set_options", options={"minutes": 20})
    captain = guests.phone_of(table, table.phones[0], locale=language)
    expect(tv.locator(".time-we-have [aria-pressed=true]")).to_be_visible()
    yield "tv-party-lobby", tv
    yield "phone-party-lobby", captain.page
    captain.tap(words["rules.title"])
    yield "phone-party-rules", captain.page
    captain.page.close()
    menu(tv, words["rules.title"], label=words["menu"])
    yield "tv-party-rules", tv
    press(tv, "Escape")
    stop_clock(tv)
    click(tv, words["rules.title"])
    yield "tv-party-how-to", until_shown(tv, ".all-acts")
    press(tv, "Escape")
    table.tv.act("set_options", options={"minutes": None})


def _games(guests, language):
    table = Table(guests.hub, 0, language=language, mode="party")
    for name in LONG_NAMES:
        table.join(name)
    tv = guests.tv_of(table, locale=language)
    cues = [cue.split()[0] for cue in CUES[language]] + ["thunderstorm", "zebra"]

    def at(name, selector):
        shows(tv, table.view)
        return f"tv-party-{name}", until_shown(tv, selector)

    def go_to(kind):
        stop_clock(tv)
        while table.view["round_kind"] != kind:
            guests.hub.skip(1)  # or the sockets would be sending too quickly
            table.play_stage()

    yield from _lobby(guests, table, tv, language)
    stop_clock(tv)
    guests.hub.acts("quickfire", "theme", "same_page")
    table.start()
    yield at("title", ".title-card")
    table.write_all(cues[:6])
    table.skip_title().write(table.guessers[0], cues[6])
    yield at("writing", ".written")
    table.write_all(cues[7:])
    yield at("guessing", ".game")
    stop_clock(tv)
    _guess_round(table, table.giver.you["target"])
    yield at("reveal", ".climb, .gain")

    go_to("theme")
    yield at("standings", ".race")
    yield at("theme", ".writers")
    table.skip_title().tv.act("pause")
    expect(tv.locator(".standstill")).to_be_visible()
    yield "tv-party-paused", tv
    table.tv.act("resume")
    table.write_all(cues).guessers[0].act("object")
    yield at("objection", ".to-judge-by")
    table.tv.act("rule", stands=True)

    go_to("same_page")
    yield at("prompt", ".game")
    stop_clock(tv)
    table.guess_all(dict(zip(table.guessers, CAMPS, strict=True)).get)
    yield at("matches", ".points-3")

    table.tv.act("end")
    guests.hub.acts("quickfire", "by_eye", "flashback")
    table.tv.act("rematch")
    go_to("by_eye")
    yield at("ready", ".flash h1")
    stop_clock(tv)
    table.play_stage()
    yield at("flash", ".flash .swatch")
    target = table.view["act"]["flash"]
    table.play_to("guess1")
    stop_clock(tv)
    _guess_round(table, target)
    yield at("by-eye", ".verdict")

    go_to("flashback")
    yield at("flashback", ".cue-source")

    go_to("final")
    yield at("final-title", ".title-card")
    yield at("final", ".game")
    stop_clock(tv)
    _guess_round(table, "H15", nets=True)
    yield at("final-drumroll", ".waters")
    stop_clock(tv)
    skip_time(tv, table.view["act"]["lasts"])
    expect(tv.locator("[data-net]")).to_have_count(10)
    expect(tv.locator(".score, .crown")).to_have_count(0)
    yield "tv-party-nets", tv
    table.play_stage()
    skip_ending(tv)
    yield "tv-party-over", tv
