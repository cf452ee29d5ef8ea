"""The phone in Party's acts, beside a TV and standing in for one."""

from tests.support.acts import MADE_UP_FLASHBACKS
from tests.support.browser import shows, stop_clock, until_shown
from tests.support.strings import catalogue
from tests.support.table import WORDS, Table, beside
from tests.tour.steps import CUES, LONG_NAMES


def phone_party(guests, language):
    with guests.hub.clock_stopped():
        yield from _party(guests, language, "phone-party", 6, "by_eye")
        yield from _shared_and_watched(guests, language)


def phone_party_no_tv(guests, language):
    with guests.hub.clock_stopped():
        yield from _party(guests, language, "phone-party-no-tv", 10, "flashback", no_tv=True)


def _party(guests, language, prefix, players, third, **options):
    words = catalogue(language)
    guests.hub.acts("theme", "same_page", third)
    table = Table(guests.hub, 0, language=language, mode="party", **options)
    seat, *others = (table.join(name) for name in LONG_NAMES[:players])
    phone = guests.phone_of(table, seat, locale=language)
    page = phone.page

    def at(name, selector):
        shows(page, table.view)
        return f"{prefix}-{name}", until_shown(page, selector)

    def go_to(kind):
        stop_clock(page)
        while table.view["round_kind"] != kind:
            guests.hub.skip(1)  # or the sockets would be sending too quickly
            table.play_stage()

    def guess_near(target):
        stop_clock(page)
        for number, guesser in enumerate(table.guessers):
            guesser.act("guess", cell=beside(target, number // 2 % 3, number), net=number % 3)

    stop_clock(page)
    table.start()
    yield at("title", ".title-card")
    table.skip_title()
    yield at("card", ".card-back")
    phone.pick()
    yield at("writing", ".cue-form")
    seat.act("cue", text=CUES[language][1], confirmed=True)
    table.write(others[0], WORDS[0])
    yield at("written", ".written")
    table.write_all(WORDS[1:])
    while table.giver is not seat:
        guests.hub.skip(1)
        table.play_stage()
    yield at("own-cue", ".hold")
    guess_near(seat.you["target"])
    yield at("own-reveal", ".quick:not(.uncounted) .result")

    go_to("same_page")
    yield at("standings", ".race")
    yield at("prompt", ".picker")
    guess_near("E18")
    yield at("matches", ".quick:not(.uncounted) .result")

    go_to(third)
    table.skip_title()
    if third == "by_eye":
        stop_clock(page)
        table.play_stage()
        yield at("flash", ".flash .swatch")
    target = table.view["act"]["flash"] or MADE_UP_FLASHBACKS[0].target
    table.play_to("guess1")
    yield at(third, ".picker")
    guess_near(target)
    yield at("drumroll", ".quick")
    yield at("result", ".quick:not(.uncounted) .result")

    go_to("final")
    table.skip_title()
    until_shown(page, ".net-sizes")
    phone.page.locator(".overview").press("ArrowLeft")
    yield at("nets", ".net-sizes")
    phone.page.locator(".net-sizes button").nth(1).tap()
    phone.tap(words["party.final.cast"])
    yield at("cast", "[data-net]")
    guess_near("H15")
    yield at("final", ".result")


def _shared_and_watched(guests, language):
    guests.hub.acts("quickfire")
    table = Table(guests.hub, 0, language=language, mode="party", far_away=True, audience=False)
    parent, child, *_ = (table.join(name) for name in LONG_NAMES[:4])
    table.start().skip_title()
    shared = guests.phone_of(table, parent, shared_with=[child], locale=language).page
    fan = guests.phone_of(table, table.join("Fan", only_watch=True), locale=language).page
    yield "phone-party-hand-over", shared
    yield "phone-party-watching-writers", fan
    shows(fan, table.write_all().view)
    yield "phone-party-watching", fan
    stop_clock(shared)
    table.guess_all()
    shows(shared, table.view)
    yield "phone-party-shared-result", until_shown(shared, ".quick:not(.uncounted) .result")
