"""The TV in Teams, from two teams of two to six of ten."""

from playwright.sync_api import expect

from tests.support.browser import shows, skip_ending, skip_reveal, stop_clock, until_shown
from tests.support.strings import catalogue
from tests.support.table import NAMES, Table
from tests.tour.steps import CUES, LONG_NAMES, showing, unwatched

LONG_CUES = ["Zwetschgendatschi", "thunderstorm"]


def give_cues(table, texts):
    """The last teams' givers each give one of these."""
    for team, text in zip(reversed(table.view["teams"]), texts, strict=False):
        table.phone(team["giver"]).act("cue", text=text, confirmed=True)


def tv_teams(guests, language):
    words, cues = catalogue(language), CUES[language]
    table = Table(guests.hub, 0, language=language, mode="teams", minutes=30, strict=True)
    for name in LONG_NAMES[:4] + NAMES[:12]:
        table.join(name)
    tv = guests.tv_of(table, locale=language)
    yield "tv-teams-lobby", tv
    tv.get_by_role("button", name=words["rules.title"]).click()
    yield showing("tv-teams-how-to", tv, words["teams.howTo.pick"])
    tv.keyboard.press("Escape")
    for key in ("menu", "manage.players"):
        tv.get_by_role("button", name=words[key], exact=True).click()
    tv.locator(".people button").nth(1).click()
    yield "tv-teams-players", tv
    tv.keyboard.press("Escape")
    for key in ("menu", "rules.title"):
        tv.get_by_role("button", name=words[key], exact=True).last.click()
    yield "tv-teams-rules", tv
    tv.keyboard.press("Escape")

    with guests.hub.clock_stopped():
        table.start()
        give_cues(table, [cues[0], cues[2]])
        expect(tv.locator(".team-moves .ready")).to_have_count(2)
        yield "tv-teams-cues", tv
    table.play_teams_phase().play_teams_phase([1, 2, 4, 12]).play_teams_phase()
    stop_clock(tv)
    table.play_teams_phase([0, 1, 2, 14])
    shows(tv, table.view)
    yield "tv-teams-columns", until_shown(tv, "li:nth-child(2) .team-guess[data-swatch]")
    yield "tv-teams-colour", until_shown(tv, ".team-columns .best")
    yield "tv-teams-miss", until_shown(tv, ".team-columns .teased")
    skip_reveal(tv)
    yield "tv-teams-scores", tv
    stop_clock(tv)
    table.tv.act("end")
    shows(tv, table.view)
    yield "tv-teams-awards", until_shown(tv, ".honoured li:last-child .award")
    skip_ending(tv)
    yield "tv-teams-over", tv
    tv.get_by_role("button", name=words["takeAway.title"]).click()
    expect(tv.locator(".take-away img")).to_be_visible()
    yield "tv-take-away", tv


def tv_most_teams(guests, language):
    cues = CUES[language]
    table = Table(guests.hub, 0, language=language, mode="teams")
    for name in LONG_NAMES + NAMES[:50]:
        table.join(name)
    tv = guests.tv_of(table, locale=language)
    yield "tv-most-teams-lobby", tv
    for key in ("menu", "manage.players"):
        tv.get_by_role("button", name=catalogue(language)[key], exact=True).click()
    tv.locator(".people button").first.click()
    yield "tv-most-teams-players", tv
    tv.keyboard.press("Escape")

    # One team misses its first cue, one skips its second, and one says its cue aloud.
    with guests.hub.clock_stopped():
        table.start()
        give_cues(table, [*LONG_CUES, None, cues[0], cues[2]])
        table.tv.act("skip_turn")
        shows(tv, table.view)
        yield "tv-most-teams-placing", tv
    with unwatched(tv):
        table.play_teams_phase([0, 1, 2, 3, 14, 1])
        table.phone(table.team(1)["giver"]).act("skip_cue")
        give_cues(table, [" ".join(LONG_CUES), cues[1], cues[3]])
        table.tv.act("skip_turn")
        table.play_to("reveal").tv.act("skip_show")
    expect(tv.locator(".scoreboard .gain").first).to_be_visible()
    yield "tv-most-teams-scores", tv
    with unwatched(tv):
        table.play_to("over").tv.act("skip_show")
    expect(tv.locator(".podium [data-team]")).to_have_count(6)
    yield "tv-most-teams-over", tv


def tv_fewest_teams(guests, language):
    table = Table(guests.hub, 1, language=language, mode="teams")
    tv = guests.tv_of(table, locale=language)
    yield "tv-fewest-teams-lobby", tv
    for name in LONG_NAMES[:3]:
        table.join(name)
    with guests.hub.clock_stopped():
        table.start().play_to("guess1")
        shows(tv, table.view)
        yield "tv-fewest-teams-placing", tv
    table.play_teams_phase([1, 1]).play_teams_phase().play_teams_phase([2, 2])
    skip_reveal(tv)
    yield "tv-fewest-teams-scores", tv
    table.tv.act("end")
    skip_ending(tv)
    yield "tv-teams-shared-win", tv
