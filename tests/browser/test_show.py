"""The TV's reveal and ending, beat by beat, and what guests send it meanwhile."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    menu,
    share_of,
    shows,
    skip_reveal,
    skip_time,
    stop_clock,
    until_shown,
)
from tests.support.process import until
from tests.support.table import Table

ON_THE_BOARD = """() => {
  const board = document.querySelector("g:has(> [data-cell])").getBoundingClientRect();
  const { left, right } = document.querySelector(".flying-reactions").getBoundingClientRect();
  return left < board.right && right > board.left;
}"""


def barbie(table, tv):
    """Budi is next to J6, Chloe is far off, and Dewi is on it. The TV's clock stands still."""
    table.start().giver.act("pick", cell="J6")
    table.giver.act("cue", text="Barbie")
    for cell in ("J7", "E18", "J6"):
        table.mover.act("guess", cell=cell)
    stop_clock(tv)
    table.giver.act("skip_cue")
    shows(tv, table.view)


@pytest.mark.parametrize(("motion", "growth"), [("no-preference", 5.5), ("reduce", 1)])
def test_the_drumroll_closes_in_unless_motion_is_reduced(guests, real_hub, motion, growth):
    table = Table(real_hub, free_choice=True)
    tv = guests.tv_of(table, reduced_motion=motion)
    barbie(table, tv)
    dewis_green = "#13853a"
    before = until(lambda: share_of(tv, dewis_green))
    skip_time(tv, 2000)
    until(lambda: growth <= share_of(tv, dewis_green) / before < 3 * growth)
    expect(tv.locator(".drumroll")).to_be_visible()


def test_a_reveal_goes_from_the_drumroll_to_the_new_order(guests, real_hub):
    cells, table = json.load(real_hub.get("/api/board"))["cells"], Table(real_hub, free_choice=True)
    tv = guests.tv_of(table)
    barbie(table, tv)
    expect(tv.locator(".drumroll")).to_be_visible()
    expect(tv.locator(".answer, [data-points], [data-target]")).to_have_count(0)

    answer = until_shown(tv, ".answer").locator(".answer")
    expect(answer).to_contain_text("Sari saidBarbie")
    assert answer.bounding_box()["width"] >= tv.viewport_size["width"] / 3
    assert share_of(tv, cells["J6"]) > 0.3  # the panel, less its words
    expect(until_shown(tv, "[data-points]").locator("[data-points]")).to_have_text(["+2"])
    expect(until_shown(tv, ".verdict").locator(".verdict")).to_have_text("Bullseye!Dewi")
    expect(tv.locator("[data-points]")).to_have_text(["+2", "+3"])

    until_shown(tv, ".wild-miss")
    expect(tv.locator(".missed-cue")).to_have_text("“Barbie”")
    expect(tv.locator(".half .fit")).to_have_text(["to Sari", "to Chloe"])
    assert min(share_of(tv, cells[cell]) for cell in ("J6", "E18")) > 0.3

    until_shown(tv, ".scoreboard")
    expect(tv.locator(".scoreboard .name")).to_have_text(["Sari", "Budi", "Chloe", "Dewi"])
    until_shown(tv, ".scoreboard .moved")
    expect(tv.locator(".scoreboard .name")).to_have_text(["Dewi", "Sari", "Budi", "Chloe"])
    expect(tv.locator(".scoreboard .score")).to_have_text(["3", "2", "2", "0"])


def test_a_tv_that_comes_in_mid_reveal_lands_on_the_beat_and_a_skip_ends_it(guests, real_hub):
    table = Table(real_hub, free_choice=True)
    barbie(table, guests.tv_of(table))
    # This TV's first view is made seven seconds into the reveal.
    later = """const parseView = JSON.parse;
    JSON.parse = (...given) => {
      const value = parseView(...given);
      if (value?.[0] === "view") value[1].now = value[1].since + 7000;
      return value;
    };
    testClock.stop();"""
    tv = guests.tv(f"/tv/{table.room}", script=later)
    expect(tv.locator(".reveal")).to_have_attribute("data-beat", "miss")
    table.giver.act("skip_show")
    expect(tv.locator(".scoreboard .score")).to_have_text(["3", "2", "2", "0"])


def test_the_ending_builds_from_last_to_first_and_names_the_winner_last(guests, real_hub):
    table = Table(real_hub, free_choice=True)
    tv = guests.tv_of(table)
    barbie(table, tv)
    table.phones[1].act("heart")
    table.tv.act("end")
    shows(tv, table.view)
    came_on = []
    while not tv.locator("[data-beat=decided]").count():
        assert "Dewi" not in tv.locator("main").text_content()
        came_on += [n for n in tv.locator(".podium .name").all_inner_texts() if n not in came_on]
        skip_time(tv, 700)
    assert came_on == ["Chloe", "Budi", "Sari"]
    expect(tv.locator(".headline")).to_have_text("Dewi wins!")
    expect(tv.locator(".podium .award")).to_have_count(4)
    expect(tv.locator(".podium li", has_text="Sari")).to_contain_text("1 heart for “Barbie”")
    expect(tv.locator(".stripes [data-swatch=J6]")).to_have_text("Barbie")


def test_reactions_fly_clear_of_the_board_until_the_host_turns_them_off(guests, table):
    tv = guests.tv_of(table)
    stop_clock(tv)
    until(
        lambda: table.phones[2].ok("react", kind="laugh") and tv.locator("[data-reaction]").count()
    )
    assert not tv.evaluate(ON_THE_BOARD)
    skip_time(tv, 3000)
    expect(tv.locator("[data-reaction]")).to_have_count(0)
    menu(tv, "Settings", "The room")
    tv.get_by_role("switch", name="Reactions").click()
    until(lambda: not table.view["options"]["reactions"])
    assert table.phones[1].error("react", kind="laugh") == "reactions_off"


def test_each_channel_has_a_volume_that_is_remembered(guests, table):
    tv = guests.tv_of(table, stored={"volumes": {}})
    menu(tv, "Sound", "Music: quieter", "Music: quieter", "Effects: louder", "Voice: louder")
    tv.reload()
    menu(tv, "Sound")
    expect(tv.locator(".volume p")).to_have_text(["Music 4", "Effects 9", "Voice 10"])


def test_a_reveal_waits_out_a_pause_and_the_last_keeps_its_totals_for_the_podium(guests, real_hub):
    table = Table(real_hub, turns=1).start()
    while table.view["round"] < table.view["rounds"]:
        table.move()
    table.play_to("cue1").giver.act("cue", text="thunderstorm")
    table.mover.act("guess", cell=table.giver.you["target"])
    table.play_to("cue2")
    tv = guests.tv_of(table)
    expect(tv.locator(".scoreboard .score")).to_have_count(4)
    stop_clock(tv)
    table.giver.act("skip_cue")
    table.tv.act("pause")
    expect(tv.locator(".go-on")).to_contain_text("paused")
    beat = tv.locator("main").get_attribute("data-beat")
    skip_reveal(tv)
    real_hub.skip(20)
    assert tv.locator("main").get_attribute("data-beat") == beat != "scores"
    table.tv.act("resume")
    expect(tv.locator(".go-on")).to_have_count(0)
    assert tv.locator("main").get_attribute("data-beat") != "scores"

    until_shown(tv, ".go-on")
    expect(tv.locator(".go-on")).to_contain_text("to go on")
    gains = sorted((player["gained"] for player in table.view["players"]), reverse=True)
    expect(tv.locator(".scoreboard .score")).to_have_text([f"+{gain}" for gain in gains])
    expect(tv.locator(".crown, .climb")).to_have_count(0)
