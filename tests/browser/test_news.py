"""Whatever changes a screen unasked is explained on it."""

from typing import get_args

from playwright.sync_api import expect

from huecue.rooms.room import NewsKind
from tests.support.browser import menu, room_of, skip_time, stop_clock, told
from tests.support.strings import catalogue
from tests.support.table import Table


def all_told(pages, line):
    for page in pages:
        told(page, line)


def test_every_kind_of_news_has_words():
    keys = catalogue("en").keys()
    for kind in get_args(NewsKind):
        assert f"news.{kind}" in keys or {f"news.{kind}.player", f"news.{kind}.timer"} <= keys


def test_what_the_captain_and_the_host_do_is_told_on_the_tv_and_the_phones(guests, real_hub, table):
    sari, budi, chloe, dewi = table.phones
    pages = guests.tv_of(table), guests.phone_of(table, chloe).page
    sari.act("skip_turn")
    all_told(pages, "Sari skipped Budi.")
    table.move()
    table.tv.act("take_back")
    all_told(pages, "The host took back Chloe's pawn, to be placed again.")
    dewi.act("object")
    budi.act("rule", stands=False)
    all_told(pages, "Budi ruled the cue out. Sari gives a new one.")
    table.tv.act("pass_giver")
    all_told(pages, "The host passed over Sari's round.")
    real_hub.connect().ok("claim", room=table.room, name="Dewi")
    sari.act("answer_claim", claim=table.view["claims"][0]["id"], approve=True)
    all_told(pages, "Sari allowed Dewi's seat to move to another phone.")
    budi.act("leave")
    all_told(pages, "Budi left the game. Their round is not scored.")


def test_timeouts_and_the_automatic_pause_are_explained(guests, real_hub):
    table = Table(real_hub, turn_seconds=60)
    tv, phone = guests.tv_of(table), guests.phone_of(table, table.phones[2])
    table.start()
    real_hub.skip(61)
    all_told((tv, phone.page), "Time ran out, so Sari's round was passed over.")
    real_hub.skip(61)
    for line in (tv.locator(".status"), phone.prompt):
        expect(line).to_have_text("Paused, because two givers in a row ran out of time.")


def test_news_goes_away_but_a_phone_that_was_locked_still_gets_its_own(guests, table):
    budi, dewi = (guests.phone_of(table, table.phones[seat]).page for seat in (1, 3))
    for page in (budi, dewi):
        stop_clock(page)
    table.tv.act("skip_turn")
    all_told((budi, dewi), "The host skipped Budi.")
    for page in (budi, dewi):
        skip_time(page, 60_000)
        expect(page.locator(".news")).to_be_empty()
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        page.get_by_role("button", name="Menu").tap()
    expect(budi.locator(".news")).to_have_text("The host skipped Budi.")
    expect(dewi.locator(".news")).to_be_empty()


def test_a_new_room_is_announced_on_the_tv_and_to_the_phones_left_behind(guests, table):
    tv, phone = guests.tv_of(table), guests.phone_of(table, table.phones[1])
    menu(tv, "New room", "Press again")
    told(tv, "This is a new room")
    told(phone.page, "The TV has moved to a new room.")
    assert room_of(tv) not in phone.page.content()


def test_a_change_of_mode_is_told_on_the_ending(guests, table):
    table.play_to("reveal").tv.act("end")
    table.tv.act("skip_show")
    pages = guests.tv_of(table), guests.phone_of(table, table.phones[3]).page
    table.phones[0].act("set_options", options={"mode": "together"})
    all_told(pages, "Sari chose Together for the next game.")
