"""Party on a phone, where it meets a shared phone, a watcher, a reload and other languages."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import qr_codes, shows, stop_clock, told, until_shown
from tests.support.layout import layout_faults
from tests.support.process import until
from tests.support.table import WORDS, Table

SECRETS = ".card, .card-back, .hold, [data-swatch], [data-pawn], .cue"


@pytest.fixture(autouse=True)
def no_time_runs_out(real_hub):
    with real_hub.clock_stopped():
        yield


def party(hub, *acts, players=4, **options):
    hub.acts(*acts)
    return Table(hub, players, mode="party", **options).start()


def test_a_shared_phone_gives_each_seat_its_turn_to_write_and_to_find_a_colour(guests, real_hub):
    table = party(real_hub, "quickfire", "by_eye").skip_title()
    sari, budi = table.phones[:2]
    phone = guests.phone_of(table, sari, shared_with=[budi])
    page = phone.page
    for name, word in (("Sari", "lagoon"), ("Budi", "peach")):
        expect(phone.prompt).to_have_text(f"Pass the phone to {name}.")
        expect(page.locator(SECRETS)).to_have_count(0)
        phone.tap(f"I am {name}")
        expect(page.locator(".card-back")).to_be_visible()
        phone.pick()
        expect(page.get_by_label("Your cue")).to_have_value("")
        phone.cue(word)
    expect(phone.prompt).to_have_text("Waiting for Chloe and Dewi.")
    expect(page.locator(SECRETS)).to_have_count(0)
    expect(phone.button("Fix a typo")).to_be_hidden()

    real_hub.skip(1)
    table.play_to_act("by_eye").skip_title()
    stop_clock(page)
    target = table.play_stage().view["act"]["flash"]
    expect(page.locator(".flash .swatch")).to_have_attribute("data-swatch", target)
    table.play_stage()
    for name, cell in (("Sari", target), ("Budi", "A1")):
        phone.tap(f"I am {name}")
        expect(page.locator(".chosen b, [data-pawn]")).to_have_count(0)
        phone.guess(cell)
    until(lambda: table.view["waiting"] in (["p3", "p4"], ["p4", "p3"]))
    stop_clock(page)
    table.guess_all()
    shows(page, table.view)
    expect(until_shown(page, ".result").locator(".result").first).to_contain_text("SariBullseye!+3")


def test_a_writer_reloads_fixes_a_typo_and_is_objected_to_for_missing_the_theme(guests, real_hub):
    table = party(real_hub, "theme").skip_title()
    theme = table.view["act"]["topic"]["wordings"]
    phone = guests.phone_of(table, table.phones[1])
    page = phone.page
    phone.pick()
    page.get_by_label("Your cue").fill("bananna")
    page.reload()
    expect(page.locator(".cue-topic")).to_have_text(theme["en"]["text"])
    expect(page.locator("[data-swatch]")).to_have_count(0)
    phone.tap("Send")
    phone.tap("Fix a typo")
    expect(page.get_by_label("Your cue")).to_have_value("bananna")
    phone.cue("banana")
    expect(page.locator(".cues")).to_have_text("banana")

    real_hub.skip(1)
    table.write_all(WORDS[1:])
    while table.giver is not table.phones[1]:
        table.play_stage()
    table.phones[2].act("object")
    judge = guests.phone_of(table, table.phones[0], stored={"preferences": {"language": "es"}})
    expect(judge.page.locator(".cue-topic")).to_have_text(theme["es"]["text"])
    expect(judge.button("Anular la pista")).to_be_visible()


def test_a_typo_is_still_being_fixed_when_the_writing_ends(guests, real_hub):
    table = party(real_hub, "quickfire").skip_title()
    first, second = (guests.phone_of(table, seat) for seat in table.phones[:2])
    for phone, seat, word in zip((first, second), table.phones, ("bananna", "mosss"), strict=False):
        table.write(seat, word)
        phone.tap("Fix a typo")
    table.write_all(WORDS[2:])
    assert table.giver is table.phones[0]
    told(second.page, "You can still do that when your cue comes up.")
    expect(second.page.get_by_role("dialog")).to_have_count(0)
    first.cue("banana")
    until(lambda: table.view["cues"][0]["text"] == "banana")


def test_a_shared_phone_tells_its_giver_to_say_their_cue(guests, real_hub):
    table = party(real_hub, "quickfire").skip_title().write_all([None] * 4)
    phone = guests.phone_of(table, table.phones[0], shared_with=[table.phones[1]])
    expect(phone.prompt).to_have_text("Pass the phone to Budi.")
    expect(phone.page.get_by_text("Sari, your cue is up. Say it aloud now!")).to_be_visible()


def test_a_tv_that_waits_for_a_player_shows_how_to_join(guests, real_hub):
    table = party(real_hub, "quickfire", players=3).skip_title()
    tv = guests.tv_of(table)
    table.phones[2].act("leave")
    expect(tv.get_by_text("Waiting for one more player.")).to_be_visible()
    assert [code[-4:] for code in until(lambda: qr_codes(tv))] == [table.room]
    assert layout_faults(tv) == []


def test_a_net_that_is_lined_up_counts_and_a_watcher_plays_the_final_along(guests, real_hub):
    table = party(real_hub, "same_page", no_tv=True).play_to_act("final").skip_title()
    late = guests.phone_of(table, table.join("Late"))
    expect(late.prompt).to_contain_text("You're watching until the next game.")
    late.touch("C3")
    late.tap("Place pawn")
    expect(late.page.locator(".overview [data-net='2']")).to_be_visible()

    phone = guests.phone_of(table, table.phones[0])
    phone.touch("M20")
    phone.tap("+5 3×3")
    phone.page.reload()
    expect(phone.button("+5 3×3")).to_have_attribute("aria-pressed", "true")
    phone.page.evaluate("new Promise((done) => setTimeout(done, 200))")  # aims are throttled
    for each in (late, phone):
        stop_clock(each.page)
    table.tv.act("skip_turn")
    assert [(pawn["cell"], pawn["net"]) for pawn in table.view["pawns"]] == [("M20", 1)]
    for each in (late, phone):
        shows(each.page, table.view)
        until_shown(each.page, ".result")
        expect(each.prompt).to_contain_text("Totals stay secret until the podium.")
        expect(each.page.locator(".standing, .score")).to_have_text([""])
