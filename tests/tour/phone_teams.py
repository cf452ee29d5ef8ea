"""Teams on phones: a small game with a TV, and six teams with none."""

from playwright.sync_api import expect

from tests.support.browser import shows, stop_clock, until_shown
from tests.support.strings import catalogue
from tests.support.table import NAMES, Table
from tests.tour.steps import CUES, LONG_NAMES, showing

SIX_TEAMS = 24


def phone_teams(guests, language):
    words, how = catalogue(language), {"locale": language}
    table = Table(guests.hub, 0, language=language, mode="teams")
    for name in LONG_NAMES[:8]:
        table.join(name)
    captain = guests.phone_of(table, table.phones[0], **how)
    yield showing("phone-teams-lobby", captain.page, words["myTeam.change"])
    captain.tap(words["myTeam.change"])
    expect(captain.page.locator(".team-choice")).to_have_count(2)
    yield "phone-teams-change", captain.page
    captain.tap(words["close"])

    with guests.hub.clock_stopped():
        team = table.start().team(0)
        giver, placer = table.phone(team["giver"]), table.phone(team["placer"])
        mate = next(table.phone(p) for p in team["players"] if p not in (giver.id, placer.id))
        captain.menu(label=words["menu"])
        yield showing("phone-teams-menu", captain.page, words["manage.pause"])
        captain.page.close()
        giving, pointing = (guests.phone_of(table, screen, **how) for screen in (giver, mate))
        yield showing("phone-teams-cue", giving.page, words["myTeam.whispered"])
        giver.act("cue", text=CUES[language][3])
        expect(pointing.page.locator(".cue")).to_be_visible()
        pointing.touch("H12")
        placer.ok("aim", cell="J15")
        expect(giving.page.locator(".others [data-cursor]")).to_have_count(2)
        yield "phone-teams-point", pointing.page
        yield "phone-teams-giver", giving.page
        table.play_teams_phase()
        placer.act("guess", cell=table.target)
        yield showing("phone-teams-ready", pointing.page, words["myTeam.placed"])
        watcher = table.join("Kim", only_watch=True)
        watching = guests.phone_of(table, watcher, **how)
        yield showing("phone-teams-watching", watching.page, words["myTeam.secret"])
        watching.page.close()
        table.play_to("reveal").tv.act("skip_show")
        yield showing("phone-teams-result", pointing.page, words["reveal.board"])
        table.tv.act("end")
        table.tv.act("skip_show")
        yield showing("phone-teams-over", pointing.page, words["myTeam.wins"])


def phone_teams_no_tv(guests, language):
    how = {"locale": language}
    table = Table(guests.hub, 0, language=language, mode="teams", no_tv=True)
    for name in [*LONG_NAMES, *NAMES][:SIX_TEAMS]:
        table.join(name)
    with guests.hub.clock_stopped():
        team = table.start().team(2)
        phone = guests.phone_of(table, table.phone(team["placer"]), **how)
        page = phone.page
        table.play_teams_phase()
        table.phone(table.team(0)["placer"]).act("guess", cell=table.target)
        guests.hub.skip(1)  # a big room hears of progress once a second
        expect(page.locator(".score-strip .ready")).to_have_count(1)
        phone.touch("H12")
        yield "phone-teams-no-tv-place", page
        table.play_teams_phase()
        for number, each in enumerate(table.view["teams"]):
            text = f"{CUES[language][3]} {CUES[language][2 + number]}"
            table.phone(each["giver"]).act("cue", text=text, confirmed=True)
        stop_clock(page)
        table.play_to("reveal")
        shows(page, table.view)
        yield "phone-teams-no-tv-reveal", until_shown(page, ".team-columns .best")
        yield "phone-teams-no-tv-result", until_shown(page, ".result")
        stop_clock(page)
        table.tv.act("end")
        shows(page, table.view)
        yield "phone-teams-no-tv-award", until_shown(page, ".placing .award")
        yield "phone-teams-no-tv-entrance", until_shown(page, ".placing .mascot")
        yield "phone-teams-no-tv-over", until_shown(page, ".standings")
