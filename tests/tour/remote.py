"""The host's remote, from pairing to the results, with the longest names."""

from playwright.sync_api import expect

from tests.support.browser import shows
from tests.support.remote import open_remote, remote_of
from tests.support.strings import catalogue
from tests.support.table import NAMES, Table
from tests.tour.steps import CUES, LONG_NAMES, showing


def phone_remote(guests, language):
    with guests.hub.clock_stopped():
        yield from _stops(guests, language)


def _stops(guests, language):
    words, how = catalogue(language), {"locale": language}
    table = Table(guests.hub, 0, language=language, mode="teams", presenter=True)
    late = open_remote(guests, f"{guests.url}/remote/{table.room}#used", **how)
    yield showing("phone-remote-used-code", late.page, words["remote.lost.used"])
    late.page.close()

    remote = remote_of(guests, table, **how)
    page = remote.page
    for name in [*LONG_NAMES, *NAMES[:14]]:
        table.join(name)
    remote.approve(LONG_NAMES[0])
    remote.reject(LONG_NAMES[2])
    yield "phone-remote-names", page
    page.locator(".approvals > button").tap()
    expect(page.locator(".approvals")).to_have_count(0)
    yield "phone-remote-lobby", page
    remote.tap(words["manage.players"])
    page.locator(".people [aria-expanded]").first.tap()
    yield "phone-remote-players", page
    remote.tap(words["close"])
    remote.tap(words["settings"])
    yield "phone-remote-settings", page
    remote.tap(words["close"])

    remote.tap(words["lobby.start"])
    expect(page.locator("[data-phase=cue1]")).to_be_visible()
    table.tv.refresh()
    cues = ["W" * 24, *CUES[language][2:5]]
    for phone, cue in zip(table.guessers, cues, strict=False):
        phone.act("cue", text=cue, confirmed=True)
    expect(remote.waiting).to_have_count(len(cues))
    yield "phone-remote-cues", page
    remote.tap(words["menu"])
    yield "phone-remote-menu", page
    remote.tap(words["close"])
    for cue in cues:
        remote.approve(cue)
    expect(page.locator(".approvals")).to_have_count(0)
    yield "phone-remote-round", page
    remote.tap(words["manage.pause"])
    yield showing("phone-remote-paused", page, words["wait.paused"])
    remote.tap(words["manage.resume"])
    expect(page.locator(".moves button")).to_have_count(2)
    page.locator(".moves button").last.tap()
    yield showing("phone-remote-skip", page, words["warning.oneCue"])
    table.tv.act("skip_turn")
    remote.tap(words["remote.strike"])
    page.locator(".strike-list button").first.tap()
    yield showing("phone-remote-strike", page, words["strike.warning"])
    remote.tap(words["close"])

    table.mover.act("guess", cell=table.target)
    for action in ("skip_turn", "skip_turn", "skip_show"):
        table.tv.act(action)
    shows(page, table.view)
    yield showing("phone-remote-reveal", page, words["remote.shown"])
    table.tv.act("end")
    table.tv.act("skip_show")
    yield showing("phone-remote-over", page, words["remote.results"])
    remote.tap(words["remote.results"])
    expect(page.locator(".take-away a[href]")).to_be_visible()
    yield "phone-remote-results", page
