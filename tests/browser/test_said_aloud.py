"""What the TV shows of a round whose cues were spoken, and not typed."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import shows, until_shown
from tests.support.table import Table

GREEN = "M25"


@pytest.mark.parametrize("mode", ["classic", "together", "crowd"])
def test_the_colours_own_name_is_the_headline(guests, real_hub, mode):
    table = Table(real_hub, 5, mode=mode, free_choice=True).start()
    table.giver.act("pick", cell=GREEN)
    tv = guests.tv_of(table)
    shows(tv, table.play_to("guess1").view)
    expect(tv.locator(".cues")).to_have_text("Cue said aloud")
    shows(tv, table.play_to("guess2").view)
    expect(tv.locator(".cues")).to_have_text("Both cues said aloud")
    shows(tv, table.play_to("reveal").view)
    expect(until_shown(tv, ".answer").locator(".answer > .fit")).to_have_text(
        ["green", "Both cues said aloud", ""]
    )
    expect(tv.locator(".said")).to_have_text("Sari was thinking of")


def test_the_one_cue_that_was_typed_is_the_headline_and_so_is_one_typed_later(guests, table):
    table.play_to("cue2").giver.act("cue", text="banana")
    tv = guests.tv_of(table)
    expect(tv.locator(".cue")).to_have_text(["Cue 1 said aloud", "banana"])
    shows(tv, table.play_to("reveal").view)
    lines = until_shown(tv, ".answer").locator(".said, .cue-1, .cue-2, .wordless")
    expect(lines).to_have_text(["Sari said", "banana", "Cue 1 said aloud"])
    table.giver.act("write_cue", cue=1, text="canary")
    until_shown(tv, ".answer :text('canary')")
    expect(lines).to_have_text(["Sari said", "canary", "banana"])


def test_a_teams_column_tells_its_two_spoken_cues_apart(guests, real_hub):
    table = Table(real_hub, mode="teams").start()
    for _ in range(2):
        for giver in table.guessers:
            giver.act("cue", text=None)
        table.play_teams_phase()
    tv = until_shown(guests.tv_of(table), "[data-swatch].team-guess")
    cues = tv.locator(".team-columns li").first.locator(".team-cue")
    expect(cues).to_have_text(["Cue 1 said aloud", "Cue 2 said aloud"])
