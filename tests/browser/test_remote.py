"""The host's remote: pairing it, keeping it, and approving on it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    click,
    middle_of,
    qr_codes,
    shows,
    skip_time,
    start_clock,
    stop_clock,
    told,
)
from tests.support.process import until
from tests.support.remote import open_remote, remote_address, remote_of
from tests.support.table import NAMES, WORDS, Table

COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++buzzes;"
COLOURED = "[data-cell], [data-target], [data-swatch], .board, .mosaic, canvas, img"


def names_in(table):
    return [player["name"] for player in table.view["players"]]


def named(guests, players=4, **options):
    """A room with a presenter, who has approved its names on the remote."""
    table = Table(guests.hub, players, presenter=True, **options)
    remote = remote_of(guests, table)
    remote.tap(f"Approve all {players} names")
    expect(remote.page.locator(".approvals")).to_have_count(0)
    return table, remote


def show_code(tv):
    click(tv, "Get the remote")
    expect(tv.get_by_text("Scan it alone")).to_be_visible()
    expect(tv.locator(".sheet .qr")).to_have_count(0)
    click(tv, "Show the code")
    expect(tv.locator(".sheet .qr")).to_be_visible()
    (url,) = [url for url in qr_codes(tv) if "/remote/" in url]
    return url[url.index("/remote/") :]


def test_the_code_is_covered_until_asked_for_works_once_and_then_goes(guests):
    table = Table(guests.hub, 1, presenter=True)
    tv = guests.tv_of(table)
    path = show_code(tv)
    assert re.fullmatch(rf"/remote/{table.room}#\w+", path)
    expect(tv.get_by_role("link", name="Open it on this device")).to_have_attribute("href", path)

    remote = open_remote(guests, guests.url + path)
    expect(remote.card("Sari")).to_be_visible()
    assert remote.page.url == f"{guests.url}/remote/{table.room}"
    expect(tv.locator(".remote-code")).to_have_count(0)
    told(tv, "The remote is connected.")

    pupil = open_remote(guests, guests.url + path)
    expect(pupil.page.get_by_role("alert")).to_contain_text("This code has been used")
    assert "Sari" not in pupil.page.content()

    # A reload keeps the remote, and so does opening its own link again.
    remote.page.reload()
    expect(remote.card("Sari")).to_be_visible()
    with remote.page.expect_event("load"):
        remote.page.goto(guests.url + path)
    remote.approve("Sari")
    until(lambda: names_in(table) == ["Sari"])


def test_the_link_opens_the_remote_on_the_hosts_own_device(guests):
    tv = guests.tv_of(Table(guests.hub, 1, presenter=True), new=True)
    show_code(tv)
    with tv.context.expect_page() as opened:
        tv.get_by_role("link", name="Open it on this device").click()
    expect(opened.value.locator(".proposal .words")).to_have_text(["Sari"])
    expect(tv.locator(".remote-code")).to_have_count(0)


def test_the_remote_keeps_its_screen_on_from_the_lobby(guests):
    spy = "HTMLMediaElement.prototype.play = async () => { window.keptAwake = true; };"
    remote = remote_of(guests, Table(guests.hub, 0, presenter=True), script=spy)
    remote.page.wait_for_function("() => window.keptAwake")


def test_a_code_that_was_covered_unused_soon_stops_working(guests):
    table = Table(guests.hub, 0, presenter=True)
    tv = guests.tv_of(table)
    path = show_code(tv)
    skip_time(tv, 60_000)
    expect(tv.locator(".sheet .qr")).to_have_count(0)
    assert table.view["remote"] == "offered"
    until(lambda: skip_time(tv, 10_000) or "remote" not in table.view)
    late = open_remote(guests, guests.url + path)
    expect(late.page.get_by_role("alert")).to_contain_text("out of date")


def test_a_remote_says_that_it_was_replaced_or_switched_off_or_never_paired(guests):
    table = Table(guests.hub, 1, presenter=True)
    first, second = remote_of(guests, table), remote_of(guests, table)
    for _ in range(2):
        expect(first.page.get_by_role("alert")).to_have_text("Another phone has the remote now.")
        first.page.reload()

    # The first phone takes it back with a new code, in the tab that it has open.
    first.page.goto(remote_address(guests, table))
    expect(first.card("Sari")).to_be_visible()
    expect(second.page.get_by_role("alert")).to_have_text("Another phone has the remote now.")

    first.tap("Menu")
    first.tap_twice("Stop running this")
    expect(first.page.get_by_role("alert")).to_contain_text("was switched off")
    assert not table.view["options"]["presenter"]

    stranger = open_remote(guests, f"{guests.url}/remote/{table.room}")
    expect(stranger.page.get_by_role("alert")).to_have_text("This phone is not the remote yet.")
    stranger.page.goto(f"{guests.url}/remote/ZZZZ#abc")
    expect(stranger.page.get_by_role("alert")).to_have_text("This room is no longer open.")


def test_a_tap_while_the_hub_is_down_counts_once_it_is_back(start_hub, guests_of):
    hub = start_hub()
    table = Table(hub, 2, presenter=True)
    remote = remote_of(guests_of(hub), table)
    hub.kill()
    expect(remote.page.locator(".offline")).to_be_visible()
    remote.approve("Budi")
    hub.start()
    table.reconnect_all()
    until(lambda: names_in(table) == ["#1", "Budi"])
    expect(remote.waiting.locator(".words")).to_have_text(["Sari"])


def test_a_locked_phone_catches_up_when_it_is_unlocked(guests, wifi):
    table = Table(guests.hub, 1, presenter=True)
    address = remote_address(guests, table).replace(f":{guests.hub.port}/", f":{wifi.port}/")
    remote = open_remote(guests, address)
    expect(remote.card("Sari")).to_be_visible()
    wifi.drop()
    table.join("Budi")
    wifi.restore()
    remote.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    remote.approve("Budi")
    until(lambda: names_in(table) == ["#1", "Budi"])


def test_no_card_moves_while_others_are_answered_retyped_or_added(guests):
    table = Table(guests.hub, 3, presenter=True)
    remote = remote_of(guests, table, guarded=True)
    places = {name: middle_of(remote.card(name).locator(".main")) for name in NAMES[:3]}
    expect(remote.page.locator("[data-fresh]")).to_have_count(0)
    for _ in range(2):  # a double tap
        remote.page.touchscreen.tap(**places["Sari"])
    table.phones[1].act("rename", player=table.phones[1].id, name="Bum")
    table.join("Dewi")
    expect(remote.waiting.locator(".words")).to_have_text(["Chloe", "Bum", "Dewi"])
    skip_time(remote.page, 5000)
    assert middle_of(remote.card("Chloe").locator(".main")) == places["Chloe"]
    remote.page.touchscreen.tap(**places["Budi"])
    expect(remote.page.locator(".answered")).to_have_text(["Approved", "Withdrawn"])

    remote.reject("Bum")
    until(lambda: table.phones[1].you["proposals"][0]["state"] == "rejected")
    stop_clock(remote.page)
    table.join("Eko")
    expect(remote.button("Approve all 3 names")).to_be_disabled()
    start_clock(remote.page)
    remote.tap("Approve all 3 names")
    until(lambda: names_in(table) == ["Sari", "#2", "Chloe", "Dewi", "Eko"])


def test_the_next_cards_come_up_once_those_in_sight_are_answered(guests):
    table = Table(guests.hub, 12, mode="crowd", presenter=True)
    remote = remote_of(guests, table, (320, 500))
    expect(remote.card("Gus")).not_to_be_in_viewport()
    for name in NAMES[:4]:
        remote.approve(name)
    expect(remote.page.locator(".proposal")).to_have_count(8)
    expect(remote.card("Gus")).to_be_in_viewport(ratio=1)


def test_a_cue_buzzes_says_whose_it_is_and_comes_before_the_names(guests):
    table = Table(guests.hub, 12, mode="teams", presenter=True)
    remote = remote_of(guests, table, script=COUNT_BUZZES)
    remote.tap("Start the game")
    until(lambda: table.view["phase"] == "cue1")
    assert remote.page.evaluate("buzzes") == 0
    giver = table.phone(table.team(1)["giver"])
    giver.act("cue", text="moss")
    expect(remote.card("moss")).to_be_in_viewport(ratio=1)
    expect(remote.card("moss")).to_contain_text(f"Owls#{giver.id[1:]}'s cue")
    assert remote.page.evaluate("buzzes") == 1

    # A sheet covers the cards, so it calls the host back to them.
    remote.tap("Players")
    remote.tap("1 to approve")
    remote.approve("moss")
    until(lambda: giver.you["team"]["cues"] == [{"text": "moss"}])


def test_a_translation_says_which_language_it_is_in(guests):
    table, remote = named(guests)
    table.phones[1].act("set_language", language="es")
    give_cues(table.start().play_to("cue1"), remote, iter(["zorblat"]))
    table.giver.act("explain_cue", cue=1, text="marciano", confirmed=True)
    expect(remote.card("marciano")).to_contain_text("Sari's translation · Español")


def test_the_host_moves_renames_and_removes_guests_and_answers_a_claim(guests):
    table, remote = named(guests, 6, mode="teams")
    sari = table.phones[0].id
    other = next(team for team in table.view["teams"] if sari not in team["players"])
    remote.tap("Players")
    remote.tap("More for Sari")
    expect(remote.button("Make captain")).to_have_count(0)
    remote.page.locator(".player-actions").get_by_role("button", name=other["id"]).tap()
    until(lambda: table.phones[0].you["team"]["id"] == other["id"])
    remote.page.get_by_label("New name").fill("Sarita")
    remote.tap("Rename")
    remote.tap("More for Budi")
    remote.tap_twice("Remove")
    until(lambda: names_in(table) == ["Sarita", *NAMES[2:6]])
    remote.tap("Close")

    screen, _ = table.claim(name="Chloe")
    expect(remote.page.locator(".claim-code")).to_have_text(screen.code)
    remote.tap("Allow")
    until(lambda: not table.view["claims"])
    assert screen.join(table.room, token=screen.token).id == table.phones[2].id


def give_cues(table, remote, words):
    """Whoever is waited for gives the next of these words, and the host approves it."""
    for phone in table.guessers:
        word = next(words)
        if table.view["act"]:
            table.write(phone, word)
        else:
            phone.act("cue", text=word, confirmed=True)
        version = phone.view["version"]
        remote.approve(word)
        until(lambda version=version: table.view["version"] > version)


@pytest.mark.parametrize("mode", ["Classic", "Together", "Crowd", "Party"])
def test_the_remote_runs_every_mode_and_shows_no_colour(guests, mode):
    table, remote = named(guests)
    page, words = remote.page, iter(WORDS)
    page.get_by_role("button", name=mode).tap()
    until(lambda: table.view["mode"] == mode.lower())
    expect(page.locator(".mode[aria-pressed=true]")).to_contain_text(mode)
    guests.hub.acts("theme", "final")
    remote.tap("Start the game")
    if table.view["rules"]["giver_order"] == "clockwise":
        remote.tap("Draw lots")
    until(lambda: table.view["phase"] != "lobby")

    remote.tap("Pause")
    expect(remote.now).to_have_text("The game is paused.")
    remote.tap("Resume")
    until(lambda: not table.view["paused"])
    while (view := table.view)["phase"] != "reveal":
        shows(page, view)
        expect(page.locator(COLOURED)).to_have_count(0)
        if view["phase"] in ("cue1", "cue2"):
            give_cues(table, remote, words)
        elif view["act"]:
            table.play_stage()
        elif view["phase"] == "pick":
            table.move()
        else:
            table.guess_all()
        guests.hub.catch_up()

    remote.tap("Skip the show")
    assert table.view["cues"][0]["text"] in WORDS
    assert table.view["target"] not in page.locator("#app").inner_text()
    expect(page.locator(COLOURED)).to_have_count(0)
    remote.tap("Next round")
    until(lambda: table.view["round"] == 2)

    remote.tap("Menu")
    remote.tap_twice("End the game")
    remote.tap("Skip the show")
    remote.tap("Results to take away")
    expect(page.locator(".take-away a[href]")).to_be_visible()
    expect(page.locator(COLOURED)).to_have_count(0)
    remote.tap("Close")
    remote.tap("Rematch")
    until(lambda: table.view["game"] == 2)


def test_a_skip_says_what_it_costs_and_takes_a_second_tap(guests):
    table, remote = named(guests, mode="teams")
    table.start().guessers[0].act("cue", text="moss")
    expect(remote.card("moss")).to_be_visible()
    remote.tap(re.compile("^Skip "))
    sure = remote.page.locator("button.sure")
    expect(sure).to_contain_text("just one cue and one pawn. A cue that waits for approval may")
    assert table.view["phase"] == "cue1"
    sure.tap()
    until(lambda: table.view["phase"] == "cue2")


def test_the_remote_strikes_a_cue_that_only_one_team_has_seen(guests):
    table, remote = named(guests, mode="teams")
    expect(remote.button("Strike")).to_have_count(0)
    givers = table.start().guessers
    expect(remote.button("Strike")).to_be_disabled()
    give_cues(table, remote, iter(["moss", "plum"]))
    remote.tap("Strike")
    expect(remote.page.locator(".strike-list bdi")).to_have_count(2)
    remote.tap_twice("moss")
    expect(remote.page.locator(".strike-list bdi")).to_have_text(["plum"])
    until(lambda: givers[0].you["team"]["cues"] == [{"text": None, "struck": True}])


def test_the_tv_lists_the_latest_cue_first_and_spells_none_out_unasked(guests):
    table = Table(guests.hub).start()
    for text in ("banana", "mud"):
        table.play_to("cue1").giver.act("cue", text=text)
        table.finish_round()
    tv = guests.tv_of(table)
    tv.get_by_role("button", name="Menu", exact=True).click()
    for fold in tv.locator(".fold").all():
        fold.click()
    click(tv, "Strike a cue")
    listed = tv.locator(".strike-list bdi")
    expect(listed).to_have_text(["m••", "b•••••"])
    assert "banana" not in tv.content()

    listed.first.click()
    assert table.view["used_cues"] == ["banana", "mud"]
    tv.locator("button.sure").click()
    expect(listed).to_have_text(["b•••••"])
    until(lambda: table.view["used_cues"] == ["banana"])
    tv.get_by_role("switch", name="Show the whole words").click()
    expect(listed).to_have_text(["banana"])
