"""The TV in the other ways to play, and when things go wrong."""

from playwright.sync_api import expect

from tests.support.browser import skip_ending, skip_reveal, skip_time
from tests.support.strings import catalogue
from tests.support.table import Table
from tests.tour.steps import LONG_NAMES, TURN_SECONDS, showing, unwatched

SLIDE_MS = 7000


def tv_mishaps(guests, language):
    words, how = catalogue(language), {"locale": language}
    yield showing("tv-no-room", guests.tv("/tv/AAAA", **how), words["error.no_such_room"])

    table = Table(guests.hub, 0, language=language, hide_code=True)
    other_room = Table(guests.hub, 3)
    tv = guests.tv_of(table, **how)
    yield showing("tv-second-room", tv, words["lobby.second"])
    tv.route("**/api/nearby", lambda route: route.fulfill(json=[]))
    other_room.tv.close()
    skip_time(tv, 60_000)
    yield showing("tv-trouble", tv, words["trouble.title"])

    ways = dict.fromkeys(["all_at_once", "gentle", "strict", "audience", "far_away"], True)
    table.tv.act(
        "set_options",
        options={"hide_code": False, "turn_seconds": TURN_SECONDS, "turns": 3, **ways},
    )
    for name in LONG_NAMES[:9]:
        table.join(name)
    table.tv.act("add_bot")
    fan = table.join(LONG_NAMES[9])
    tv.evaluate("""localStorage["huecue.wifi"] = '{"name": "Rumah Nenek 5G", "password": "x"}'""")
    tv.reload()
    yield showing("tv-wifi-code", tv, words["wifi.first"])
    tv.get_by_role("button", name=words["rules.title"]).click()
    for slide in ("cue1", "cue2", "score"):
        expect(tv.locator(".how-to")).to_be_visible()
        skip_time(tv, SLIDE_MS)
        yield showing(f"tv-how-to-{slide}", tv, words[f"howTo.{slide}"])
    tv.keyboard.press("Escape")
    tv.get_by_role("button", name=words["lobby.start"]).click()
    yield showing("tv-first-giver", tv, words["first.hint"])
    tv.keyboard.press("Escape")

    table.tv.act("remove", player="p10")
    table.join("Fan", only_watch=True)
    table.start().play_to("cue1").giver.act("cue", text="Supercalifragilistic Wonderwoman wombats")
    table.phones[-1].act("audience_guess", cell=table.free_cell(1))
    table.play_to("cue2").giver.act("cue", text="WWWWWWWWWWWW MMMMMMMMMMMM Wonderwombat")
    fan.close()
    for _ in range(2):
        guests.hub.connect().ok("claim", room=table.room, name=LONG_NAMES[1])
    expect(tv.locator(".claim")).to_have_count(2)
    yield "tv-claims", tv
    for claim in table.view["claims"]:
        table.tv.act("answer_claim", claim=claim["id"], approve=False)
    expect(tv.locator(".claim")).to_be_hidden()
    yield "tv-all-at-once", tv
    table.tv.act("skip_turn")
    skip_reveal(tv)
    expect(tv.locator(".answer")).to_be_visible()
    yield "tv-reveal-longest-cues", tv
    table.tv.act("remove", player=table.phones.pop(-2).id)
    table.join("Latecomer Long-Named")
    expect(tv.locator(".notes")).to_contain_text("Latecomer")
    skip_reveal(tv)
    yield "tv-latecomer", tv
    with unwatched(tv):
        table.move()
        while table.view["phase"] != "over":
            table.move()
            table.move()
            table.tv.act("skip_turn")
            table.tv.act("skip_turn")
            table.move()
    skip_ending(tv)
    yield "tv-over-long-game", tv
    table.tv.act("rematch")
    table.tv.act("end")
    yield showing("tv-over-no-winner", tv, words["over.noWinner"])
