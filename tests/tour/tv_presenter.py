"""The TV of a room that a presenter runs."""

from playwright.sync_api import expect

from tests.support.browser import skip_ending, skip_reveal
from tests.support.strings import catalogue
from tests.support.table import Table
from tests.tour.steps import CUES, LONG_NAMES, TURN_SECONDS, guess_round, showing, unwatched


def tv_presenter(guests, language):
    words, cues = catalogue(language), CUES[language]
    table = Table(guests.hub, 0, language=language, turn_seconds=TURN_SECONDS)
    for name in LONG_NAMES:
        table.join(name)
    tv = guests.tv_of(table, locale=language)

    def click(*keys):
        for key in keys:
            tv.get_by_role("button", name=words[key], exact=True).click()

    click("option.presenter")
    yield showing("tv-remote-covered", tv, words["remote.covered"])
    click("remote.show")
    yield showing("tv-remote-code", tv, words["remote.here"])
    tv.keyboard.press("Escape")
    yield "tv-presenter-lobby", tv

    table.start().play_to("cue1").giver.act("cue", text=cues[0])
    expect(tv.locator(".status.held")).to_be_visible()
    yield showing("tv-remote-needed", tv, words["tv.remoteNeeded"])
    table.pair_remote()
    table.approve_all()
    guess_round(table, [0, 1, 1, 2, 3, 4, 5, 6, 12])
    click("menu")
    yield showing("tv-menu-with-strike", tv, words["strike.title"])
    click("strike.title")
    yield showing("tv-strike", tv, words["strike.hint"])
    tv.keyboard.press("Escape")
    table.giver.act("skip_cue")
    skip_reveal(tv)
    yield "tv-presenter-scores", tv
    table.tv.act("end")
    skip_ending(tv)
    yield "tv-presenter-over", tv
    click("menu")
    yield showing("tv-presenter-menu", tv, words["remote.title"])

    with unwatched(tv):
        table.tv.act("to_lobby")
        table.tv.act("set_options", options={"mode": "teams"})
        for number in range(18):
            table.join(f"Guest {number}")
        table.approve_all().start().play_to("reveal").tv.act("skip_show")
    expect(tv.locator(".scoreboard .gain").first).to_be_visible()
    yield "tv-presenter-teams-scores", tv
    table.tv.act("end")
    skip_ending(tv)
    yield "tv-presenter-teams-over", tv
