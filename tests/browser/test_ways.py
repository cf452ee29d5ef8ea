"""A game in each way: turned on from the captain's phone, its first round played by touch."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import shows
from tests.support.process import until
from tests.support.table import Table


class Party:
    def __init__(self, guests, table):
        self.guests, self.table = guests, table
        self.tv = guests.tv_of(table, size=(1280, 720), reduced_motion="reduce")
        self.phones = [guests.phone_of(table, screen) for screen in table.phones]

    def turn_on(self, way):
        captain = self.phones[0]
        captain.tap("Ways to play")
        captain.page.get_by_role("switch", name=way).tap()
        captain.tap("Close")
        expect(self.tv.locator(".status small")).to_have_text(way)

    def start(self, way):
        self.turn_on(way)
        self.table.start()
        return self.phones

    def finish(self):
        self.table.hub.catch_up()
        self.table.play_to("over")
        expect(self.tv.locator("h1")).to_contain_text("wins!")


@pytest.fixture
def party(guests, real_hub):
    return Party(guests, Table(real_hub, 3))


def test_all_at_once(party):
    sari, budi, chloe = party.start("All at once")
    sari.pick()
    sari.cue("banana")
    chloe.guess("E18")
    expect(party.tv.locator(".status")).to_have_text("Waiting for Budi.")
    for page in (party.tv, budi.page, sari.page):
        expect(page.locator("[data-pawn], [data-cursor]")).to_have_count(0)
    budi.guess("E18")
    expect(chloe.prompt).to_contain_text("Choose another.")
    for page in (party.tv, chloe.page, budi.page):
        expect(page.locator(".news")).to_contain_text("Budi and Chloe chose E18. Budi keeps it")
    chloe.guess("E19")
    expect(party.tv.locator("[data-pawn]")).to_have_count(2)
    party.finish()


def test_all_at_once_is_suggested_from_seven_players(guests, real_hub):
    table = Table(real_hub, 6)
    captain = guests.phone_of(table, table.phones[0])
    expect(captain.page.locator(".tip")).to_be_hidden()
    table.join("Gus")
    captain.tap("All at once")
    until(lambda: table.view["options"]["all_at_once"])


def test_length(party):
    party.tv.get_by_role("button", name="Ways to play").click()
    party.tv.get_by_role("button", name="1", exact=True).click()
    party.tv.keyboard.press("Escape")
    until(lambda: party.table.view["options"]["turns"])
    party.table.start()
    expect(party.tv.locator("h1")).to_contain_text("Round 1 of 3")
    party.finish()


def test_gentle(party):
    sari, _, _ = party.start("Gentle")
    sari.tap("New card")
    expect(sari.button("New card")).to_be_hidden()
    sari.pick()
    expect(sari.prompt).to_have_text("Describe your colour in up to 3 words.")
    sari.cue("big rubber duck")
    expect(party.tv.locator(".cues")).to_have_text("big rubber duck")
    party.finish()


def test_strict(party):
    sari, budi, _ = party.start("Strict")
    target = sari.pick()
    sari.cue("lighter")
    expect(sari.page.locator(".problem")).to_contain_text("In the strict game")
    sari.cue("banana")
    budi.guess(target)
    until(lambda: party.table.view["pawns"])
    party.table.hub.catch_up()
    party.table.play_to("reveal")
    expect(party.tv.locator(".status")).to_have_text("Sari gets 2 points for the cue.")
    party.finish()


def test_free_choice(party):
    sari, _, _ = party.start("Free choice")
    expect(sari.prompt).to_contain_text("Pick any colour")
    sari.touch("P30")
    sari.tap("Use this colour")
    expect(sari.page.locator("[data-swatch=P30]")).to_be_visible()
    party.finish()


def test_audience(party):
    party.turn_on("Audience")
    fan = party.guests.phone(party.table.room)
    fan.page.locator("#name").fill("Fan")
    fan.tap("Join the audience")
    expect(fan.prompt).to_have_text("You're watching this game.")
    target = party.table.start().play_to("guess1").giver.you["target"]
    shows(fan.page, party.table.view)
    fan.touch(target)
    fan.tap("Place pawn")
    expect(fan.prompt).to_contain_text(f"Your guess is {target}")
    party.table.play_to("reveal")
    expect(party.tv.locator(".audience")).to_have_text("Audience: Fan 3")
    party.finish()


def test_far_away_friends_need_no_tv(party):
    sari, budi, chloe = party.start("Far-away friends")
    sari.pick()
    sari.cue("banana")
    budi.touch("E18")
    expect(chloe.page.locator(".overview [data-aim=E18]")).to_be_visible()
    expect(chloe.page.locator(".far-away")).to_contain_text("banana")
    expect(chloe.page.locator(".far-away .name")).to_have_text(["Sari", "Budi", "Chloe"])
    party.finish()


def test_the_tie_break_is_explained_and_the_recap_saves_as_a_picture(party):
    party.table.start()
    party.finish()
    expect(party.tv.locator("h1")).to_contain_text(
        "Chloe wins for having given a cue most recently"
    )
    budi = party.phones[1]
    budi.tap("Save the recap as a picture")
    with budi.page.expect_download() as download:
        budi.page.get_by_role("link", name="Download").tap()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
