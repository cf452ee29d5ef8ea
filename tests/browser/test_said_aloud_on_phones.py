"""Cues that are not typed: the phone's advice, their reveal, and the captain typing them in."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import shows, skip_reveal
from tests.support.listener import COLOUR_OR_CELL
from tests.support.process import until
from tests.support.table import Table


def texts_of(cues):
    return [cue["text"] for cue in cues]


def type_in(phone, text):
    sheet = phone.page.get_by_role("dialog")
    sheet.get_by_role("textbox").fill(text)
    sheet.get_by_role("button", name="Send").tap()


def test_a_page_with_no_microphone_points_to_the_keyboards(guests, real_hub):
    table = Table(real_hub).start().play_to("cue1")
    expect(guests.phone_of(table, table.giver).page.locator(".cue-form")).to_contain_text(
        "An emoji will do, or your keyboard's microphone key."
    )


@pytest.mark.parametrize("mode", ["classic", "together", "crowd"])
def test_the_captain_types_in_a_cue_and_keeps_the_right_to_object(guests, real_hub, mode):
    table = Table(real_hub, mode=mode).start()
    captain = next(phone for phone in reversed(table.phones) if phone is not table.giver)
    table.tv.act("set_captain", player=captain.id)
    phone = guests.phone_of(table, captain)
    shows(phone.page, table.play_to("guess1").view)
    may_object = "object" in captain.view["actions"]
    expect(phone.button("I object!")).to_have_count(int(may_object))
    phone.menu("Type in the cue")
    type_in(phone, "lagoon")
    until(lambda: texts_of(table.view["cues"]) == ["lagoon"])
    expect(phone.page.get_by_role("dialog")).to_have_count(0)

    shows(phone.page, table.play_to("reveal").view)
    skip_reveal(phone.page)
    phone.tap("Type in the cue")
    type_in(phone, "mint tea")
    until(lambda: texts_of(table.view["cues"]) == ["lagoon", "mint tea"])


def test_the_captain_types_in_another_teams_cue_at_the_reveal(guests, real_hub):
    with real_hub.clock_stopped():
        table = Table(real_hub, 6, mode="teams").start()
        table.tv.act("set_captain", player=table.team(0)["placer"])
        phone = guests.phone_of(table, table.phone(table.team(0)["placer"]))
        table.phone(table.team(1)["giver"]).act("cue", text=None)
        shows(phone.page, table.play_teams_phase().view)
        expect(phone.button("Type in the cue")).to_have_count(0)
        shows(phone.page, table.play_to("reveal").view)
        skip_reveal(phone.page)
        phone.tap("Type in the cue")
        type_in(phone, "lagoon")
        until(lambda: table.team(1)["cues"][0]["text"] == "lagoon")


def test_the_captain_types_in_a_cue_while_a_party_guesses_it(guests, real_hub):
    with real_hub.clock_stopped():
        real_hub.acts("quickfire")
        table = Table(real_hub, 3, mode="party").start().skip_title()
        for screen in table.phones:
            table.write(screen, None)
        captain = table.mover
        table.tv.act("set_captain", player=captain.id)
        phone = guests.phone_of(table, captain)
        phone.menu("Type in the cue")
        type_in(phone, "lagoon")
        until(lambda: texts_of(table.view["cues"]) == ["lagoon"])
        phone.guess("H12")


@pytest.mark.parametrize("no_tv", [False, True])
def test_a_round_said_aloud_has_a_reveal_of_its_own(guests, real_hub, no_tv):
    table = Table(real_hub, no_tv=no_tv).start().play_to("reveal")
    page = guests.phone_of(table, table.phones[1]).page
    skip_reveal(page)
    expect(page.locator(".said-before .cue")).to_have_text([COLOUR_OR_CELL, "Both cues said aloud"])
    table.tv.act("end")
    table.tv.act("skip_show")
    expect(page.locator(".standings")).to_be_visible()
    expect(page.locator(".bands .said")).to_have_text("Both cues said aloud")
