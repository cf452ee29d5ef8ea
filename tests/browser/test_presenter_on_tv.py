"""The TV of a room that a presenter runs: the way to the remote, the waits, and no last place."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import click, menu, qr_codes, skip_ending, skip_reveal, skip_time
from tests.support.table import Table

SWITCH = "I’m running this"


def pair_by_the_code_on(tv, table):
    """Does what the remote's page does with the address in the QR code."""
    click(tv, "Show the code")
    expect(tv.locator(".remote-code .qr")).to_be_visible()
    (address,) = (text for text in qr_codes(tv) if f"/remote/{table.room}#" in text)
    table.remote = table.hub.connect()
    reply = table.remote.ok("pair_remote", room=table.room, code=address.split("#")[1], key="k")
    table.remote.token = reply["token"]
    expect(tv.get_by_role("dialog")).to_have_count(0)


def presented(hub, players, **options):
    table = Table(hub, players, presenter=True, **options)
    table.pair_remote()
    return table.approve_all()


def test_one_press_in_the_lobby_leads_to_the_code_which_goes_once_it_is_scanned(guests, real_hub):
    table = Table(real_hub)
    tv = guests.tv_of(table)
    click(tv, SWITCH)
    expect(tv.locator(".cast bdi")).to_have_text(["#1", "#2", "#3", "#4"])
    pair_by_the_code_on(tv, table)
    table.approve_all()
    expect(tv.locator(".cast bdi")).to_have_text(["Sari", "Budi", "Chloe", "Dewi"])


def test_a_host_who_only_wanted_to_look_switches_it_off_on_the_same_page(guests, real_hub):
    tv = guests.tv_of(Table(real_hub))
    click(tv, SWITCH)
    expect(tv.locator(".remote-code")).to_be_visible()
    tv.get_by_role("switch", name=SWITCH).click()
    expect(tv.locator(".remote-code")).to_have_count(0)
    expect(tv.locator(".cast bdi")).to_have_text(["Sari", "Budi", "Chloe", "Dewi"])


def test_the_switch_in_the_settings_leads_to_the_code_too(guests, real_hub):
    tv = guests.tv_of(Table(real_hub))
    click(tv, "Settings", "The room")
    tv.get_by_role("switch", name=SWITCH).click()
    expect(tv.get_by_role("dialog", name="Your remote")).to_be_visible()


def test_a_screen_that_only_watches_is_offered_no_remote(guests, real_hub):
    table = Table(real_hub, presenter=True)
    tv = guests.tv(f"/tv/{table.room}", stored={"taught": True})
    for phase in ("lobby", "pick"):
        expect(tv.locator(f"[data-phase={phase}] main")).to_contain_text("#4")
        menu(tv)
        expect(tv.get_by_role("button", name="remote")).to_have_count(0)
        tv.keyboard.press("Escape")
        if phase == "lobby":
            table.start()


def test_a_game_begun_without_a_remote_asks_for_one_and_its_timer_stands(guests, real_hub):
    table = Table(real_hub, mode="teams", presenter=True).start()
    tv = guests.tv_of(table)
    table.phone(table.team(0)["giver"]).act("cue", text="lagoon")
    expect(tv.locator(".status.held")).to_contain_text("Waiting for the host")
    left = tv.get_by_role("timer").inner_text()
    skip_time(tv, 5000)
    expect(tv.get_by_role("timer")).to_have_text(left)
    assert "lagoon" not in tv.content()

    click(tv.get_by_role("alert"), "Get the remote")
    pair_by_the_code_on(tv, table)
    expect(tv.locator(".claim")).to_have_count(0)
    table.approve_all()
    expect(tv.locator(".status")).to_have_text("Waiting for a cue: Owls.")


def test_another_phone_can_become_the_remote_in_the_middle_of_a_game(guests, real_hub):
    table = presented(real_hub, 4).start()
    tv = guests.tv_of(table)
    menu(tv, "Your remote")
    expect(tv.get_by_role("switch")).to_have_count(0)
    pair_by_the_code_on(tv, table)
    table.remote.act("pause")
    expect(tv.locator(".status")).to_have_text("The game is paused.")


def test_while_all_write_in_party_the_tv_says_why_the_time_stands(guests, real_hub):
    table = presented(real_hub, 3, mode="party").start().skip_title()
    tv = guests.tv_of(table)
    table.write(table.phones[0], "lagoon")
    expect(tv.locator(".standstill")).to_contain_text("Waiting for the host")


@pytest.mark.parametrize(
    ("players", "placed", "others"),
    [
        (3, ["Budi"], ["Chloe", "Sari"]),
        (6, ["Budi", "Chloe", "Sari"], ["Dewi", "Eko", "Farah"]),
    ],
)
def test_the_podium_stops_short_of_the_last_and_names_the_rest_by_alphabet(
    guests, real_hub, players, placed, others
):
    table = presented(real_hub, players).start().play_to("guess1")
    for steps in [0, 1, 9, 2, 9][: players - 1]:
        table.mover.act("guess", cell=table.free_cell(steps))
    table.giver.act("skip_cue")
    table.tv.act("end")
    tv = guests.tv_of(table)
    skip_ending(tv)
    expect(tv.locator(".also-played bdi")).to_have_text(others)
    assert sorted(tv.locator(".podium .credit bdi").all_inner_texts()) == placed
    expect(tv.locator(".podium .step")).to_have_count(len(placed))


@pytest.mark.parametrize(
    ("players", "placed", "others"),
    [(4, ["Foxes"], []), (16, ["Foxes", "Owls"], ["Bees", "Frogs"])],
)
def test_no_team_is_shown_to_be_last(guests, real_hub, players, placed, others):
    table = presented(real_hub, players, mode="teams").start().play_to("reveal")
    tv = guests.tv_of(table)
    skip_reveal(tv)
    expect(tv.locator(".scoreboard li:has(.score) .name")).to_have_text(placed)
    table.tv.act("end")
    skip_ending(tv)
    expect(tv.locator(".podium .team-step")).to_have_text(placed)
    expect(tv.locator(".also-played bdi")).to_have_text(others)


def test_a_crowd_is_told_of_awards_on_its_phones_and_not_of_places(guests, real_hub):
    table = presented(real_hub, 12, mode="crowd").start().play_to("guess1")
    steps = iter([0, 1, 2, *[9] * 8])
    table.guess_all(lambda phone: table.free_cell(next(steps), phone))
    table.giver.act("skip_cue")
    table.tv.act("end")
    tv = guests.tv_of(table)
    skip_ending(tv)
    expect(tv.locator(".podium li")).to_have_count(3)
    expect(tv.locator(".everybody-else")).to_have_text("And 9 more. Your award is on your phone.")
