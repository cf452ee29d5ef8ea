"""A guest's phone in a room that the host runs: names, cues and places, and a struck cue."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import Phone, shows
from tests.support.process import until
from tests.support.table import Table, beside


def presented(hub, players=4, **options):
    """A lobby whose guests' names have been approved."""
    table = Table(hub, players, presenter=True, **options)
    table.pair_remote()
    return table.approve_all()


def answer(table, text, *, approve):
    (proposal,) = until(lambda: [each for each in table.proposals if each["text"] == text])
    table.remote.act("answer_proposal", proposals=[proposal["id"]], approve=approve)


def stored(phone, key):
    return phone.page.evaluate("(key) => JSON.parse(localStorage[`huecue.${key}`])", key)


def send_name(phone, name):
    phone.page.get_by_role("textbox", name="Your name").fill(name)
    phone.tap("Send")


def test_a_guest_is_a_number_until_a_name_is_approved_and_can_type_another_in_mid_game(
    guests, real_hub
):
    table = presented(real_hub, 3)
    phone = guests.phone(table.room, "Captain Pants")
    title, form = phone.page.locator("header h1 .name"), phone.page.locator(".name-form")
    for _ in ("at once", "after a reload"):
        expect(title).to_have_text("#4")
        expect(form).to_contain_text("You are #4 until the host approves “Captain Pants”.")
        assert stored(phone, "preferences")["name"] == "Captain Pants"
        phone.page.reload()
    answer(table, "Captain Pants", approve=False)
    expect(form).to_contain_text("The host would like a name other than “Captain Pants”.")
    send_name(phone, "Pants")
    expect(form).to_contain_text("approves “Pants”")

    table.start()
    expect(phone.button("#4 · Name sent to the host")).to_be_visible()
    answer(table, "Pants", approve=False)
    phone.tap("#4 · Type another name")
    send_name(phone, "Dewi")
    answer(table, "Dewi", approve=True)
    expect(form).to_contain_text("Everyone sees you as Dewi.")
    phone.tap("Done")
    expect(title).to_have_text("Dewi")
    expect(phone.page.locator(".in-header")).to_have_count(0)
    assert stored(phone, "preferences")["name"] == "Dewi"


def test_of_two_guests_who_ask_for_one_name_the_second_is_told_that_it_is_taken(guests, real_hub):
    table = presented(real_hub, 3)
    table.join("Dewi")
    phone = guests.phone(table.room, "Dewi")
    until(lambda: len(table.proposals) == 2)
    table.approve_all()
    expect(phone.page.locator(".name-form.due")).to_contain_text("Someone else is already “Dewi”.")


def test_a_guest_who_is_removed_as_a_number_asks_to_come_back_as_that_number(guests, real_hub):
    table = presented(real_hub, 3)
    phone = guests.phone(table.room, "Dewi")
    table.tv.act("remove", player=table.view["players"][3]["id"])
    phone.tap("Ask to come back")
    (claim,) = until(lambda: table.view["claims"])
    table.tv.act("answer_claim", claim=claim["id"], approve=True)
    expect(phone.page.locator("header h1 .name")).to_have_text("#4")
    assert stored(phone, "preferences")["name"] == "Dewi"


@pytest.mark.parametrize("mode", ["classic", "teams"])
def test_a_cue_waits_through_a_reload_with_the_clock_still_and_comes_back_if_rejected(
    guests, real_hub, mode
):
    table = presented(real_hub, mode=mode, turn_seconds=60).start().play_to("cue1")
    giver = table.mover
    mate = table.phone(table.team(0)["placer"]) if mode == "teams" else table.phones[1]
    giving, other = guests.phone_of(table, giver), guests.phone_of(table, mate)
    expect(giving.button("Send")).to_be_visible()
    expect(giving.button(re.compile("I said it|I whispered it"))).to_have_count(0)
    giving.cue("teacher")
    for _ in ("at once", "after a reload"):
        expect(giving.page.locator(".awaiting")).to_contain_text("teacher")
        giving.page.reload()
    expect(other.prompt).to_have_text("Waiting for the host to approve a cue.")
    expect(other.page.locator(".countdown.standing")).to_be_visible()
    expect(other.page.locator("body")).not_to_contain_text("teacher")

    answer(table, "teacher", approve=False)
    expect(giving.page.locator(".cue-form")).to_contain_text("something other than “teacher”")
    giving.cue("lagon")
    giving.tap("Change it")
    expect(giving.page.get_by_label("Your cue")).to_have_value("lagon")
    giving.cue("lagoom")
    answer(table, "lagoom", approve=True)
    expect(other.page.locator(".cues")).to_have_text("lagoom")

    giving.tap("Fix a typo")
    giving.cue("lagoos")
    expect(giving.page.locator(".sheet .awaiting")).to_contain_text("lagoos")
    giving.page.reload()
    expect(giving.button("With the host")).to_be_visible()
    answer(table, "lagoos", approve=False)
    giving.tap("Try again")
    expect(giving.page.get_by_role("dialog")).to_contain_text("something other than “lagoos”")
    giving.cue("lagoon")
    answer(table, "lagoon", approve=True)
    expect(giving.page.get_by_role("dialog")).to_have_count(0)
    expect(other.page.locator(".cues")).to_have_text("lagoon")


def test_a_shared_phone_goes_to_its_next_writer_while_a_cue_waits_and_back_if_it_is_rejected(
    guests, real_hub
):
    real_hub.acts("quickfire")
    table = presented(real_hub, mode="party").start().skip_title()
    phone = guests.phone_of(table, table.phones[0], shared_with=table.phones[1:2])
    for name, cue in (("Sari", "teacher"), ("Budi", "lagoon")):
        phone.tap(f"I am {name}")
        phone.pick()
        expect(phone.page.locator("body")).not_to_contain_text("teacher")
        phone.cue(cue)
    expect(phone.page.locator(".others-write")).to_be_visible()
    expect(phone.page.locator("body")).not_to_contain_text(re.compile("teacher|lagoon"))
    answer(table, "teacher", approve=False)
    phone.tap("I am Sari")
    expect(phone.page.locator(".cue-form")).to_contain_text("something other than “teacher”")


def test_no_phone_shows_a_place_below_the_podium_not_even_its_owners(guests, real_hub):
    table = presented(real_hub, 6, mode="crowd", no_tv=True).start().play_to("cue1")
    table.giver.act("cue", text="lagoon")
    table.approve_all()
    target, guessers = table.giver.you["target"], table.guessers
    steps = dict(zip(guessers, (0, 1, 2, 2, 6), strict=True))
    table.guess_all(lambda phone: beside(target, steps[phone], 0))
    table.giver.act("skip_cue")
    table.tv.act("skip_show")
    first, fourth = (guests.phone_of(table, guessers[n]).page for n in (0, 2))
    expect(first.locator(".standing")).to_have_text("1st of 6, with 3")
    expect(fourth.locator(".result .standing")).to_have_text("1 point so far")

    table.tv.act("next")
    expect(first.locator("header .rank")).to_have_text("1st of 6")
    shows(fourth, table.view)
    expect(fourth.locator("header .rank")).to_have_count(0)
    expect(fourth.locator(".score-strip .score")).to_have_text(["3", "2", "2"])

    table.tv.act("end")
    table.tv.act("skip_show")
    expect(fourth.locator(".placing .headline")).to_have_text("Well played!")
    expect(fourth.locator(".standings .number")).to_have_text(["1", "2", "2", ""])
    expect(fourth.locator(".standings li:not([value])")).to_have_class("row own")
    expect(first.locator(".standings li > b")).to_have_text(["3", "2", "2"])


def test_a_phone_that_hosts_switches_the_presenter_on_and_opens_the_remote(guests):
    host = guests.phone(f"{guests.url}/play", "Sari")
    host.menu("Settings")
    host.page.get_by_role("switch", name="I’m running this").tap()
    for name in ("Close", "Get the remote", "Show the code"):
        host.tap(name)
    with host.page.context.expect_page() as opened:
        host.page.get_by_role("link", name="Open it on this device").tap()
    Phone(opened.value).tap("Approve Sari")
    expect(host.page.locator("header h1 .name")).to_have_text("Sari")


def test_a_captain_strikes_a_cue_which_leaves_an_open_sheet_and_is_not_taken_for_a_spoken_one(
    guests, real_hub
):
    real_hub.acts("quickfire")
    table = Table(real_hub, mode="party").start().skip_title().write_all()
    until(lambda: table.view["cues"])
    (cue,) = table.view["cues"]
    captain, giver = (guests.phone_of(table, screen) for screen in (table.phones[0], table.giver))
    giver.tap("Fix a typo")
    expect(giver.page.get_by_label("Your cue")).to_have_value(cue["text"])
    captain.menu("Strike a cue")
    captain.tap_twice(cue["text"])
    expect(giver.page.get_by_role("dialog")).to_have_count(0)
    expect(giver.page.locator(".cues")).to_have_text("(struck)")
    expect(giver.prompt).not_to_contain_text("aloud")


def test_a_cue_struck_at_the_ending_leaves_the_open_poster_and_the_game_that_phones_keep(
    guests, real_hub
):
    table = Table(real_hub).start().play_to("cue1")
    table.giver.act("cue", text="teacher")
    table.play_to("reveal").tv.act("end")
    table.tv.act("skip_show")
    captain, guest, sleeper = (guests.phone_of(table, screen) for screen in table.phones[:3])
    sleeper.page.wait_for_function("() => localStorage['huecue.lastGame']?.includes('teacher')")
    sleeper.page.goto("about:blank")
    guest.tap("Save the poster")
    poster = guest.page.locator(".take-away img")
    before = poster.get_attribute("src")

    captain.menu("Strike a cue")
    captain.tap_twice("teacher")
    expect(poster).not_to_have_attribute("src", before)
    expect(guest.page.locator("body")).not_to_contain_text("teacher")
    table.tv.act("rematch")
    shows(guest.page, table.view)
    assert stored(guest, "lastGame")["recap"][0]["cues"][0] == {"text": None, "struck": True}
    sleeper.page.goto(f"{guests.url}/j/{table.room}")
    sleeper.page.wait_for_function("() => !localStorage['huecue.lastGame']?.includes('teacher')")


def test_only_the_phone_that_hosts_is_offered_the_results(guests, real_hub):
    table = Table(real_hub, no_tv=True).start().play_to("reveal")
    table.tv.act("end")
    table.tv.act("skip_show")
    hosting = {"opened": table.room, f"host.{table.room}": table.tv.token}
    host = guests.phone_of(table, table.phones[1], stored=hosting)
    captain = guests.phone_of(table, table.phones[0])
    captain.tap("Save the poster")
    expect(captain.page.locator(".take-away img")).to_be_visible()
    expect(captain.button(re.compile("CSV"))).to_have_count(0)
    host.tap("Results to take away")
    with host.page.expect_download() as saved:
        host.tap(re.compile("CSV"))
    rows = saved.value.path().read_text("utf-8-sig").splitlines()
    assert len(rows) == 5
    assert all(name in "".join(rows) for name in ("Sari", "Budi", "Chloe", "Dewi"))
