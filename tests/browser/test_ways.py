"""A game in each way: turned on from the captain's phone, its first round played by touch."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import shows, skip_reveal, told
from tests.support.process import until
from tests.support.table import Table

STROKE_IN_PIXELS = "(e) => parseFloat(getComputedStyle(e).strokeWidth) * e.getScreenCTM().a"


class Party:
    def __init__(self, guests, table):
        self.guests, self.table = guests, table
        self.tv = guests.tv_of(table)
        self.sari = self.phone(0)

    def phone(self, seat):
        return self.guests.phone_of(self.table, self.table.phones[seat])

    def turn_on(self, way):
        self.sari.tap("Settings")
        self.sari.page.get_by_role("dialog").locator("button", has_text=way).tap()
        self.sari.tap("Close")
        expect(self.tv.locator(".facts")).to_contain_text(f"{way} · One turn each")

    def start(self, way):
        self.turn_on(way)
        self.table.start()
        return self.sari

    def finish(self):
        self.table.hub.catch_up()
        self.table.play_to("over").tv.act("skip_show")
        expect(self.tv.locator(".headline")).to_contain_text("wins!")


@pytest.fixture
def party(guests, real_hub):
    return Party(guests, Table(real_hub, 3, turns=1))


def test_all_at_once(party):
    sari, budi, chloe = party.start("All at once"), party.phone(1), party.phone(2)
    sari.pick()
    sari.cue("banana")
    chloe.guess("E18")
    expect(party.tv.locator(".status")).to_have_text("Waiting for Budi.")
    for page in (party.tv, budi.page, sari.page):
        expect(page.locator("[data-pawn], [data-cursor]")).to_have_count(0)
    budi.guess("E18")
    expect(chloe.prompt).to_contain_text("Choose another.")
    for page in (party.tv, chloe.page, budi.page):
        told(page, "Budi and Chloe chose E18. Budi keeps it")
    chloe.guess("E19")
    expect(party.tv.locator("[data-pawn]")).to_have_count(2)
    party.finish()


def test_length(guests, real_hub):
    table = Table(real_hub, 3)
    tv = guests.tv_of(table)
    tv.get_by_role("button", name="Settings", exact=True).click()
    tv.get_by_role("button", name="3", exact=True).click()
    until(lambda: table.view["options"]["turns"])
    table.start()
    expect(tv.locator("h1")).to_contain_text("Round 1 of 9")


def test_gentle(party):
    sari = party.start("Gentle")
    sari.tap("New card")
    expect(sari.button("New card")).to_be_hidden()
    sari.pick()
    expect(sari.prompt).to_have_text("Describe your colour in up to 3 words.")
    sari.cue("big rubber duck")
    expect(party.tv.locator(".cues")).to_have_text("big rubber duck")
    party.finish()


def test_strict(party):
    sari = party.start("Strict")
    target = sari.pick()
    sari.cue("lighter")
    expect(sari.page.locator(".problem")).to_contain_text("In the strict game")
    sari.cue("banana")
    until(lambda: party.table.view["cues"])
    party.table.mover.act("guess", cell=target)
    party.table.play_to("reveal")
    skip_reveal(party.tv)
    expect(party.tv.locator(".earned")).to_have_text("Sari gets 2 points for the cue.")
    party.finish()


def test_free_choice(party):
    sari = party.start("Free choice")
    expect(sari.prompt).to_contain_text("Pick any colour")
    sari.touch("P30")
    sari.tap("Use this colour")
    expect(sari.page.locator("[data-swatch=P30]")).to_be_visible()
    party.finish()


def test_audience(party):
    fan = party.guests.phone(party.table.room)
    fan.page.locator("#name").fill("Fan")
    expect(fan.page.locator("form button")).to_have_text(["Join"])
    target = party.table.start().play_to("guess1").giver.you["target"]
    fan.tap("Join the audience")
    shows(fan.page, party.table.view)
    fan.touch(target)
    fan.tap("Place pawn")
    expect(fan.prompt).to_contain_text(f"guessed {target}")
    party.table.play_to("reveal")
    skip_reveal(party.tv)
    expect(party.tv.locator(".audience")).to_have_text("Audience: Fan 3")
    party.finish()


def test_far_away_friends_need_no_tv(party):
    sari, budi, chloe = party.start("Show it all on phones"), party.phone(1), party.phone(2)
    sari.pick()
    sari.cue("banana")
    budi.touch("E18")
    considered = chloe.page.locator(".overview [data-aim=E18] .over")
    assert considered.evaluate(STROKE_IN_PIXELS) >= 2
    expect(chloe.page.locator(".far-away")).to_contain_text("banana")
    expect(chloe.page.locator(".far-away .name")).to_have_text(["Sari", "Budi", "Chloe"])
    party.finish()


def test_the_tie_break_is_explained_and_the_recap_saves_as_a_picture(party):
    party.table.start()
    party.finish()
    expect(party.tv.locator("main")).to_contain_text(
        "Chloe wins for having given a cue most recently"
    )
    sari = party.sari
    sari.tap("Save the poster")
    with sari.page.expect_download() as download:
        sari.page.get_by_role("link", name="Save the poster").tap()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
