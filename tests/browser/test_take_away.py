"""Saving the poster and the results from the TV's ending, and what a presenter's room is shown."""

import csv
import json
import re

from PIL import Image, ImageColor
from playwright.sync_api import expect

from tests.support.browser import click, press, skip_ending, skip_reveal
from tests.support.strings import catalogue
from tests.support.table import Table

# Notes the words that are painted on the latest poster.
RECORD_PAINTING = """{
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...where) {
    if (text === "HueCue") window.painted = [];
    window.painted?.push(text);
    fillText.call(this, text, ...where);
  };
}"""


def saved(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value


def painted_words(tv):
    expect(tv.locator(".take-away img")).to_be_visible()
    return tv.evaluate("painted")


def one_round(table, *steps):
    table.start().play_to("cue1").giver.act("cue", text="banana", confirmed=True)
    if table.remote:
        table.approve_all()
    for away in steps:
        table.mover.act("guess", cell=table.free_cell(away))
    table.giver.act("skip_cue")


def test_the_tvs_ending_saves_a_poster_of_everybody_and_their_results(guests, real_hub):
    words = catalogue("es")
    table = Table(real_hub, 12, mode="teams", language="es")
    for name in ("José Ñuñez", "=1+1"):
        table.join(name)
    table.start().play_to("reveal")
    colour = json.load(real_hub.get("/api/board"))["cells"][table.view["target"]]
    table.tv.act("end")
    view = table.view
    names = {player["id"]: player["name"] for player in view["players"]}
    tv = guests.tv_of(table, script=RECORD_PAINTING, locale="es-ES")
    skip_ending(tv)
    click(tv, words["takeAway.title"])

    teams = {words[f"team.{team['id']}"]: team for team in view["teams"]}
    assert {*names.values(), *teams, *view["used_cues"]} <= set(painted_words(tv))
    poster = saved(tv, tv.get_by_role("link", name="Guardar el póster"))
    assert re.fullmatch(r"huecue-\d{4}-\d\d-\d\d-\d{4}\.png", poster.suggested_filename)
    image = Image.open(poster.path()).convert("RGB")
    assert image.getpixel((5, image.height - 5)) == ImageColor.getrgb(colour)

    results = saved(tv, tv.get_by_role("button", name="Guardar los resultados"))
    assert results.suggested_filename == poster.suggested_filename.replace(".png", ".csv")
    text = results.path().read_bytes().decode()
    assert text.startswith('\ufeff"Jugador";"Equipo";"Puesto";"Total";"Ronda 1";"Nota"\r\n')
    rows = list(csv.reader(text.splitlines()[1:], delimiter=";"))
    assert rows == [
        [names[player].replace("=", "\u200b="), name, str(place), points, points, ""]
        for (name, team), place, points in zip(teams.items(), (1, 2, 3, 4), "5420", strict=True)
        for player in team["players"]
    ]
    again = saved(tv, tv.get_by_role("button", name="Guardar con comas"))
    assert again.path().read_bytes().decode() == text.replace(";", ",")


def test_an_open_poster_loses_a_struck_cue_and_outlasts_a_rematch(guests, real_hub):
    table = Table(real_hub, 3)
    one_round(table, 0, 1)
    table.tv.act("end")
    tv = guests.tv_of(table, script=RECORD_PAINTING)
    skip_ending(tv)
    click(tv, "Results to take away")
    assert "banana" in painted_words(tv)

    table.tv.act("strike", text="banana")
    tv.wait_for_function("() => painted.includes('(struck)')")
    assert "banana" not in painted_words(tv)
    with tv.expect_download():
        press(tv, "Enter")

    table.tv.act("rematch")
    expect(tv.get_by_role("button", name="Save the results")).to_have_count(0)
    assert "(struck)" in painted_words(tv)


def test_with_a_presenter_the_scoreboard_and_the_poster_rank_only_the_leaders(guests, real_hub):
    table = Table(real_hub, 6, presenter=True)
    table.pair_remote()
    one_round(table.approve_all(), 9, 0, 9, 1, 2)
    tv = guests.tv_of(table, script=RECORD_PAINTING)
    skip_reveal(tv)
    order = ["Chloe", "Sari", "Eko", "Budi", "Dewi", "Farah"]
    expect(tv.locator(".scoreboard .name")).to_have_text(order)
    expect(tv.locator(".scoreboard .score")).to_have_text(["3", "2", "2"])

    table.tv.act("end")
    skip_ending(tv)
    click(tv, "Results to take away")
    words = painted_words(tv)
    assert [word for word in words if word in order] == order
    assert [word for word in words if "point" in word] == ["3 points", "2 points", "2 points"]


def test_the_timer_shows_that_it_stands_while_a_cue_awaits_the_host(guests, real_hub):
    table = Table(real_hub, 3, presenter=True, turn_seconds=300)
    table.pair_remote()
    table.approve_all().start().play_to("cue1").giver.act("cue", text="banana", confirmed=True)
    tv = guests.tv_of(table)
    expect(tv.get_by_text("Waiting for the host to approve a cue.")).to_be_visible()
    seconds = -(-table.view["time_left"] // 1000)
    expect(tv.get_by_role("timer")).to_have_accessible_name(f"The timer stands at {seconds} s")
    table.approve_all()
    expect(tv.locator(".countdown:not(.standing)")).to_be_visible()
