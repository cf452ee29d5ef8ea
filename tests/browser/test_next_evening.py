"""Yesterday's party, and a second tab, do not get in the way of tonight's."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import HD, click, room_of, skip_time
from tests.support.layout import layout_faults, show_in
from tests.support.nearby import emptied, nearby
from tests.support.next_evening import (
    WITH_MOVABLE_CLOCK,
    let_hours_pass,
    restart_after,
)
from tests.support.process import until
from tests.support.spies import SOUND_LOG
from tests.support.strings import LANGUAGES
from tests.support.table import Table
from tests.tour.steps import LONG_NAMES

HOUR_MS = 3_600_000
SAW_A_BOARD = """new MutationObserver(() => {
  if (document.querySelector(".sidebar")) window.sawGame = true;
}).observe(document, { subtree: true, childList: true });"""


@pytest.fixture(scope="module")
def hub_with_movable_clock(start_module_hub):
    return start_module_hub(command=WITH_MOVABLE_CLOCK)


@pytest.fixture
def hub(hub_with_movable_clock):
    return emptied(hub_with_movable_clock)


@pytest.fixture
def guests(hub, guests_of):
    return guests_of(hub)


@pytest.fixture
def party(hub):
    """In its second round, with the code hidden and the family filter off."""
    table = Table(hub, create={}).start()
    table.tv.act("set_options", options={"hide_code": True, "family_filter": False})
    table.finish_round()
    return table.play_to("guess1")


def laptop_of(guests, table, path="/tv", **options):
    stored = {f"host.{table.room}": table.tv.token, "hosted": table.room, "taught": True}
    page = guests.page(HD, stored=stored, **options)
    page.goto(guests.hub.url + path)
    return page


def lobby_code(tv):
    code = tv.locator(".lobby .invite .code b")
    expect(code).to_be_visible()
    return code.inner_text()


def go_home_for(hub, hours):
    """The hub is left running."""
    hub.close_sockets()
    until(lambda: nearby(hub) == [])
    let_hours_pass(hub, hours)


@pytest.mark.parametrize("path", ["/tv", "/tv/{room}"])
def test_the_next_evening_has_a_new_lobby_and_the_old_game_beside_it(guests, hub, party, path):
    restart_after(hub, hours=20)
    tv = laptop_of(guests, party, path.format(room=party.room), script=SAW_A_BOARD, locale="en")
    tonight = lobby_code(tv)
    assert (tonight != party.room, tv.evaluate("window.sawGame")) == (True, None)
    assert hub.watch(tonight).view["options"]["family_filter"]
    assert (nearby(hub), hub.watch(party.room).view["host_left"]) == ([tonight], True)

    tv.reload()
    expect(tv.locator(".unfinished")).to_contain_text("4 players stopped in round 2 of 8")
    assert lobby_code(tv) == tonight
    click(tv, "Go on with it")
    expect(tv.locator("[data-phase=guess1] .sidebar")).to_be_visible()
    until(lambda: hub.watch(tonight).view["host_left"])
    party.reconnect_all()
    until(lambda: party.tv.refresh() or party.view["stale_at"] > party.view["now"])
    tv.reload()
    party.play_to("reveal")
    expect(tv.locator("[data-phase=reveal] main")).to_be_visible()
    assert not party.view["host_left"]


def test_the_offer_fits_beside_the_honours_the_help_and_a_full_table(guests, hub):
    def fits_in_every_language():
        for language in LANGUAGES:
            show_in(tv, language)
            until(lambda: layout_faults(tv) == [])

    table = Table(hub, create={})
    table.start().play_to("over")
    table.tv.act("rematch")
    go_home_for(hub, hours=20)
    tv = laptop_of(guests, table)
    tonight = lobby_code(tv)
    skip_time(tv, 60_000)
    for part in (".help", ".open-book", ".unfinished"):
        expect(tv.locator(part)).to_be_visible()
    fits_in_every_language()
    for name in LONG_NAMES[:10]:
        hub.connect().join(tonight, name=name)
    expect(tv.locator(".cast .name")).to_have_count(10)
    fits_in_every_language()


def test_after_five_hours_the_game_simply_goes_on(guests, hub, party):
    restart_after(hub, hours=5)
    expect(laptop_of(guests, party).locator("[data-phase=guess1] .sidebar")).to_be_visible()


def test_two_tabs_that_were_left_on_all_night_come_to_one_new_lobby(guests, hub, party):
    first = laptop_of(guests, party)
    second = first.context.new_page()
    second.goto(f"{hub.url}/tv/{party.room}")
    for tab in (first, second):
        expect(tab.locator(".sidebar")).to_be_visible()
    let_hours_pass(hub, 7)
    skip_time(first, 7 * HOUR_MS)
    assert lobby_code(first) == lobby_code(second) != party.room
    click(first, "Close")
    first.reload()
    lobby_code(first)
    expect(first.locator(".unfinished")).to_be_hidden()


def test_a_finished_game_is_not_offered_and_the_tv_speaks_the_browsers_language(guests, hub, party):
    party.tv.act("end")
    go_home_for(hub, hours=20)
    tv = laptop_of(guests, party, locale="id-ID")
    assert hub.watch(lobby_code(tv)).view["options"]["language"] == "id"
    expect(tv.locator(".unfinished")).to_be_hidden()


def test_a_phone_that_hosted_last_night_gets_a_new_room(guests, hub):
    phone = guests.phone(f"{guests.url}/play", "Sari")
    yesterday = phone.page.url
    restart_after(hub, hours=20)
    phone.page.goto(f"{guests.url}/play")
    expect(phone.page.locator("#name")).to_have_value("Sari")
    assert phone.page.url != yesterday


def test_new_room_on_the_laptop_leaves_the_party_with_the_television(guests, hub):
    table = Table(hub, 3, create={})
    television, request = table.claim()
    table.tv.act("answer_claim", claim=request, approve=True)
    television.ok("watch", room=table.room, token=television.token)
    laptop = laptop_of(guests, table)
    click(laptop, "Menu", "New room")
    expect(laptop.get_by_text("Only this screen moves.")).to_be_visible()
    laptop.locator("button.sure").click()
    expect(laptop.get_by_text("This is a new room.")).to_be_visible()
    assert (room_of(laptop) != table.room, hub.watch(table.room).view["host_left"]) == (True, False)


def test_a_room_that_its_host_has_left_shows_no_way_in(guests, hub):
    table = Table(hub, 3)
    table.tv.act("host_leaves")
    onlooker = guests.tv(f"/tv/{table.room}")
    expect(onlooker.get_by_text("The host has gone on to a new room.")).to_be_visible()
    expect(onlooker.locator(".qr")).to_have_count(0)
    expect(guests.phone(table.room).page.get_by_text("The TV has moved")).to_be_visible()


def test_only_the_tab_that_was_used_last_makes_sound(guests, hub):
    def plays(tab, loops):
        tab.wait_for_function("(loops) => looping.size === loops", arg=loops)

    first = guests.tv(script=SOUND_LOG, stored={"volumes": {"voice": 0}})
    room = room_of(first)
    second, phone = first.context.new_page(), first.context.new_page()
    second.goto(f"{guests.url}/tv")
    click(first, "Turn sound on")
    plays(first, 1)
    click(second, "Turn sound on")
    plays(second, 1)
    plays(first, 0)
    expect(first.get_by_role("button", name="Turn sound on")).to_be_visible()

    # The host may also play, in a tab of the same browser.
    phone.goto(f"{guests.url}/j/{room}")
    phone.locator("#name").fill("Sari")
    click(phone, "Join")
    expect(second.get_by_text("Sari").first).to_be_visible()
    plays(second, 1)
    second.goto("about:blank")
    plays(first, 1)
