"""A Party with a presenter: its standings, a cue that awaits approval, and what is taken away."""

from playwright.sync_api import expect

from tests.support.browser import click, shows, skip_ending, start_clock, stop_clock
from tests.support.strings import catalogue
from tests.support.table import Table
from tests.tour.steps import CUES, LONG_NAMES, showing

# Only the first four are near enough to each other to score.
CELLS = ["A1", "A1", "A2", "A4", "H12", "H15", "H18", "H21", "H24", "H27"]


def results(guests, language):
    with guests.hub.clock_stopped():
        yield from _game(guests, language)


def _game(guests, language):
    words = catalogue(language)
    table = Table(guests.hub, 0, language=language, mode="party", presenter=True, no_tv=True)
    cells = {table.join(name): cell for name, cell in zip(LONG_NAMES, CELLS, strict=True)}
    table.pair_remote()
    guests.hub.acts("same_page", "quickfire", "by_eye", "final")
    table.approve_all().start()
    while table.view["act"]["number"] == 1:
        if table.view["act"]["stage"] == "guess":
            table.guess_all(cells.get)
        else:
            table.play_stage()

    tv = guests.tv_of(table, locale=language)
    stop_clock(tv)
    yield showing("tv-results-standings", tv, words["act.standings.rest"])
    phone = guests.phone_of(table, table.phones[-1], locale=language).page
    stop_clock(phone)
    yield showing("phone-results-standings", phone, words["act.standings.rest"])
    phone.goto("about:blank")

    start_clock(tv)
    table.skip_title().write(table.phones[0], CUES[language][0])
    shows(tv, table.view)
    expect(tv.locator(".countdown.standing")).to_be_visible()
    yield "tv-results-timer-stands", tv

    table.tv.act("end")
    skip_ending(tv)
    click(tv, words["takeAway.title"], words["takeAway.results"])
    expect(tv.locator(".take-away img")).to_be_visible()
    yield showing("tv-results-saved", tv, words["takeAway.saved"])
