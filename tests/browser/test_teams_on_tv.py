"""Teams on the TV: who sits together, no secret before the reveal, and the shows beat by beat."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    click,
    menu,
    share_of,
    shows,
    skip_ending,
    skip_reveal,
    skip_time,
    stop_clock,
    until_shown,
)
from tests.support.layout import layout_faults
from tests.support.process import until
from tests.support.table import Table


def names_by_team(view):
    names = {player["id"]: player["name"] for player in view["players"]}
    return {team["id"]: [names[id_] for id_ in team["players"]] for team in view["teams"]}


def expect_rosters(tv, view):
    for team, names in names_by_team(view).items():
        expect(tv.locator(f".roster[data-team={team}] bdi")).to_have_text(names)


def play_round(table, firsts, seconds):
    """Each team's two pawns are this many cells from the target."""
    table.play_to("guess1").play_teams_phase(firsts).play_teams_phase()
    return table.play_teams_phase(seconds)


def test_the_lobby_names_all_sixty_under_their_mascots_and_draws_them_again(guests, real_hub):
    table = Table(real_hub, 60, mode="teams")
    tv, before = guests.tv_of(table), names_by_team(table.view)
    expect_rosters(tv, table.view)
    click(tv, "Draw teams again")
    until(lambda: table.tv.refresh() or names_by_team(table.view) != before)
    expect_rosters(tv, table.view)


def test_a_team_that_nearly_everybody_has_joined_still_fits(guests, real_hub):
    table = Table(real_hub, 40, mode="teams")
    for phone in table.phones[:34]:
        phone.act("choose_team", team="owls")
    tv = guests.tv_of(table)
    assert len(names_by_team(table.view)["owls"]) >= 34
    expect_rosters(tv, table.view)
    assert layout_faults(tv) == []


def test_a_round_shows_who_is_due_and_who_is_ready_but_no_cue_cursor_or_pawn(guests, real_hub):
    table = Table(real_hub, 8, mode="teams").start()
    tv, foxes = guests.tv_of(table), table.team(0)
    names = {player["id"]: player["name"] for player in table.view["players"]}
    movers = tv.locator(".team-moves bdi")
    expect(movers).to_have_text([names[team["giver"]] for team in table.view["teams"]])
    table.phone(foxes["giver"]).act("cue", text="lagoon")
    expect(tv.locator(".team-moves .ready")).to_have_attribute("data-team", "foxes")
    expect(tv.locator(".status")).to_have_text("Waiting for a cue: Owls.")

    table.play_teams_phase()
    expect(movers).to_have_text([names[team["placer"]] for team in table.view["teams"]])
    placer = table.phone(foxes["placer"])
    placer.ok("aim", cell="B2")
    placer.act("guess", cell="B2")
    expect(tv.locator(".status")).to_have_text("Waiting for a pawn: Owls.")
    expect(tv.get_by_role("timer")).to_be_visible()
    expect(tv.locator("[data-pawn], [data-cursor], [data-swatch], [data-target]")).to_have_count(0)
    assert "lagoon" not in tv.content()


def test_how_to_play_gives_way_to_the_board_when_the_guessing_begins(guests, real_hub):
    table = Table(real_hub, 4, mode="teams").start()
    tv = guests.tv_of(table, stored={"taught": False})
    stop_clock(tv)
    expect(tv.locator(".how-to")).to_contain_text("It is the same for all the teams.")
    table.play_teams_phase()
    expect(tv.locator(".how-to")).to_have_count(0)


def test_the_reveal_shows_cues_then_guesses_then_the_colour_then_points(guests, real_hub):
    table = Table(real_hub, 12, mode="teams").start()
    tv, target = guests.tv_of(table), table.target
    stop_clock(tv)
    shows(tv, play_round(table, [1, 2, 5], [0, 2, 6]).view)
    teams, columns = table.view["teams"], tv.locator(".team-columns")
    expect(columns.locator("h1")).to_have_text("One colour, three ways to say it?")
    until_shown(tv, ".team-cue bdi")
    expect(columns.locator(".team-cue bdi")).to_have_text([c["text"] for c in teams[0]["cues"]])

    until_shown(tv, ".rolling")
    guesses = columns.locator(".team-guess")
    cells = [pawn["cell"] for team in teams for pawn in team["pawns"]]
    assert [guess.get_attribute("data-swatch") for guess in guesses.all()] == cells
    expect(columns.locator(".true-cell")).to_have_text("?")
    expect(columns.locator("[data-points], .team-gain b")).to_have_count(0)

    until_shown(tv, f".team-columns[data-swatch={target}]")
    colours = tv.request.get(f"{real_hub.url}/api/board").json()["cells"]
    assert share_of(tv, colours[target]) > 0.3
    assert all(share_of(tv, colours[cell]) > 0.03 for cell in cells)
    until_shown(tv, ".team-columns .best")
    expect(columns.locator(".team-headline")).to_have_text("Bullseye! Foxes")
    expect(columns.locator("[data-points]")).to_have_text(["+2", "+3", "+1", "+1"])
    expect(columns.locator(".team-gain")).to_have_text(["+5", "+2", "0"])
    expect(tv.locator(".scoreboard")).to_have_count(0)
    skip_reveal(tv)
    expect(tv.locator(".scoreboard .score")).to_have_text(["5", "2", "0"])


def test_a_pause_holds_the_reveal_between_two_teams_also_after_a_reload(guests, real_hub):
    table = Table(real_hub, 12, mode="teams").start()
    with real_hub.clock_stopped():
        table.play_to("reveal")
        real_hub.skip(1)
        table.tv.act("pause")
    tv = guests.tv_of(table)
    skip_time(tv, 20_000)
    expect(tv.locator(".go-on")).to_contain_text("The game is paused.")
    expect(tv.locator(".team-cue bdi")).to_have_count(2)
    expect(tv.locator("[data-swatch]")).to_have_count(0)


def test_the_ending_presents_awards_and_then_the_teams_from_last_to_first(guests, real_hub):
    table = Table(real_hub, 16, mode="teams").start()
    play_round(table, [3, 2, 0, 1], [4, 2, 1, 2]).tv.act("next")
    play_round(table, [3, 3, 3, 3], [4, 4, 4, 4])
    tv = guests.tv_of(table)
    stop_clock(tv)
    table.tv.act("end")
    shows(tv, table.view)
    until_shown(tv, ".honoured li:nth-child(3) .award")
    steps = tv.locator(".podium [data-team] .step")
    until_shown(tv, ".podium [data-team]")
    expect(steps).to_have_text(["Foxes4th · 0 points"])
    until_shown(tv, "[data-beat=drumroll]")
    expect(steps).to_have_text(["Owls3rd · 2 points", "Foxes4th · 0 points"])
    skip_ending(tv)
    expect(tv.locator(".headline")).to_have_text("Bees win!")
    winners = tv.locator(".podium .place-1 .team-members")
    expect(winners).to_have_text(", ".join(names_by_team(table.view)["bees"]))
    expect(tv.locator(".stripes li")).to_have_count(2)


@pytest.mark.parametrize(
    ("firsts", "seconds", "headline", "reason"),
    [
        ([1, 2, 5], [2, 1, 5], "Owls win!", "A tie at 3: the nearer last pawn decides it."),
        ([1, 1, 5], [2, 2, 5], "Foxes and Owls share the win!", "were just as near."),
    ],
)
def test_a_tie_is_explained(guests, real_hub, firsts, seconds, headline, reason):
    table = play_round(Table(real_hub, 12, mode="teams").start(), firsts, seconds)
    table.tv.act("end")
    table.tv.act("skip_show")
    tv = guests.tv_of(table)
    expect(tv.locator(".headline")).to_have_text(headline)
    expect(tv.locator(".ties")).to_contain_text(reason)
    expect(tv.locator(".podium .place-1")).to_have_count(2 if "share" in headline else 1)


def test_a_game_that_ends_before_any_round_ranks_no_team(guests, real_hub):
    table = Table(real_hub, 4, mode="teams").start()
    table.tv.act("end")
    tv = guests.tv_of(table)
    expect(tv.locator(".headline")).to_have_text("No round was scored, so nobody wins.")
    expect(tv.locator(".podium .step")).to_have_text(["Foxes", "Owls"])
    expect(tv.get_by_role("button", name="Results to take away")).to_have_count(0)


def test_a_struck_cue_leaves_the_columns_and_the_stripes_and_its_points_stay(guests, real_hub):
    table = play_round(Table(real_hub, 4, mode="teams").start(), [0, 4], [1, 5])
    table.tv.act("skip_show")
    tv = guests.tv_of(table)
    first, second = (cue["text"] for cue in table.team(0)["cues"])

    def strike(text):
        expect(tv.locator("main")).to_contain_text(text)
        menu(tv, "Strike a cue")
        tv.get_by_role("switch", name="Show the whole words").click()
        click(tv, text)
        tv.locator("button.sure").click()
        expect(tv.locator("body")).not_to_contain_text(re.compile(text, re.IGNORECASE))
        tv.keyboard.press("Escape")

    strike(first)
    expect(tv.locator(".team-gain")).to_have_text(["+5", "0"])
    table.tv.act("end")
    skip_ending(tv)
    strike(second)
