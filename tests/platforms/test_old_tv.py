"""Televisions from 2020 have Chromium 68, and 69 is the nearest that can be installed."""

import time

import pytest

from tests.laptop.cloud import Cloud
from tests.platforms.old_tv import SECONDS, OldTv
from tests.support import cue_book
from tests.support.browser import LONGEST_SHOW_MS
from tests.support.process import until
from tests.support.table import Table
from tools.platforms import pythons

CUES = ("banana", "ocean", "tomato", "grass", "plum", "sand", "flamingo", "moss")
INVITE = "Invite over the internet"


@pytest.fixture(scope="module")
def python():
    return pythons.with_chromium_69()


@pytest.fixture
def tv(python):
    tv = OldTv(python)
    yield tv
    tv.close()


def watch(tv, ms, name):
    """In steps that are short enough for every beat to be drawn."""
    steps = ms // 500
    for step in range(1, steps + 1):
        tv.skip_time(500)
        time.sleep(0.05)
        if name and step in (steps // 2, steps):
            tv.photograph(f"{name} {step}")


def play_game(tv, table, name):
    while (view := table.view)["phase"] != "over":
        tv.shows(view)
        phase, first = view["phase"], view["round"] == 1
        if phase == "reveal":
            watch(tv, LONGEST_SHOW_MS[phase], first and f"{name} {phase}")
        elif first:
            tv.photograph(f"{name} {phase}")
        if phase == "cue1":
            table.giver.act("cue", text=CUES[view["round"] % len(CUES)])
        elif phase == "guess1":
            table.mover.act("guess", cell=table.free_cell(len(view["pawns"]) % 3))
        else:
            table.move()
    tv.shows(view)
    watch(tv, LONGEST_SHOW_MS["over"], f"{name} over")


def open_each_page_of_the_menu(tv, name):
    """Returns their titles. A button that changes the game asks twice, and is pressed once."""
    tv.click("Menu")
    tv.wait_for(".sheet")
    tv.photograph(name)
    titles = []
    for button in tv.buttons(".sheet-body > .buttons"):
        if button == "Full screen":
            continue
        tv.click(button, ".sheet")
        until(lambda: tv.has("button.sure, .sheet:not([aria-label=Menu])"), SECONDS)
        titles.append(tv.text(".sheet h2"))
        tv.photograph(f"{name} {button}")
        tv.click("Close", ".sheet-head")
        until(lambda: not tv.has(".sheet"), SECONDS)
        tv.click("Menu")
    return set(titles) - {"Menu"}


@pytest.mark.parametrize(
    "fault", ["void setTimeout(() => [].at(0))", "void Promise.reject(Error('no'))"]
)
def test_it_is_chromium_69_and_a_script_error_is_noticed(tv, shared_hub, fault):
    tv.open(Table(shared_hub, 1))
    assert "Chrome/69." in tv.evaluate("navigator.userAgent")
    assert tv.evaluate("isSecureContext") is False
    with pytest.raises(AssertionError, match="Uncaught"):
        until(lambda: tv.evaluate(fault))


@pytest.mark.parametrize("mode", ["classic", "together", "crowd"])
def test_a_whole_game_with_sound(tv, shared_hub, mode):
    table = Table(shared_hub, 4, mode=mode, turns=1)
    tv.open(table)
    tv.click("Turn sound on")
    tv.photograph(f"{mode} lobby")
    table.start()
    tv.wait_for(".how-to")
    tv.photograph("how to play")
    tv.click(*tv.buttons(".how-to"))
    play_game(tv, table, mode)
    assert all(player["name"] in tv.text() for player in table.view["players"])


@pytest.mark.parametrize("drawn", [("theme", "same_page"), ("by_eye", "flashback")])
def test_every_act_of_party_with_sound(tv, start_hub, drawn):
    hub, seen = start_hub(), set()
    hub.acts("quickfire", *drawn)
    table = Table(hub, 4, mode="party")
    tv.open(table)
    tv.click("Turn sound on")
    with hub.clock_stopped():
        table.start()
        while act := (view := table.view)["act"]:
            tv.shows(view)
            if (scene := (view["round_kind"], act["stage"])) not in seen:
                seen.add(scene)
                opening = act["opens_at"] - view["since"] if act["title_at"] else 0
                watch(tv, opening, f"party {scene} opening")
                watch(tv, min(act["lasts"], LONGEST_SHOW_MS["reveal"]), f"party {scene}")
            table.play_stage()
    tv.shows(view)
    watch(tv, LONGEST_SHOW_MS["over"], "party over")
    assert {kind for kind, _ in seen} == {"quickfire", *drawn, "final"}
    assert all(player["name"] in tv.text() for player in table.view["players"])


def test_teams_from_a_presenters_lobby_to_the_results_with_sound(tv, shared_hub):
    table = Table(shared_hub, 16, mode="teams")
    tv.open(table)
    tv.click("Turn sound on")
    tv.photograph("teams lobby")
    tv.click("I’m running this")
    tv.wait_for(".remote-code")
    tv.click("Show the code")
    tv.wait_for(".remote-code .qr")
    tv.photograph("remote code")
    tv.click("Close", ".sheet-head")
    tv.photograph("presenter lobby")
    table.pair_remote()
    table.approve_all()
    until(lambda: all(player["name"] in tv.text() for player in table.view["players"]), SECONDS)

    with shared_hub.clock_stopped():
        table.start()
        tv.wait_for(".how-to")
        tv.photograph("teams how to play")
        tv.click(*tv.buttons(".how-to"))
        while (view := table.view)["phase"] != "reveal":
            tv.shows(view)
            tv.photograph(f"teams {view['phase']}")
            table.play_teams_phase()
    tv.shows(view)
    watch(tv, LONGEST_SHOW_MS["reveal"], "teams reveal")
    assert all(cue in tv.text(".team-columns") for cue in view["used_cues"])
    table.tv.act("end")
    tv.shows(table.view)
    watch(tv, LONGEST_SHOW_MS["over"], "teams over")
    assert "Foxes win!" in tv.text()
    tv.click("Results to take away")
    tv.wait_for(".take-away img")
    tv.photograph("take away")


def test_each_page_of_the_menu_and_the_internet_invitation(tv, start_hub, tmp_path):
    hub = start_hub(**Cloud(tmp_path).install().hub_options())
    table = Table(hub, 3, turns=1).start().play_to("over")
    tv.open(table, host="127.0.0.1")
    assert open_each_page_of_the_menu(tv, "menu") >= {"Players", INVITE}

    tv.click(INVITE)
    tv.click("Open this room to the internet")
    tv.wait_for(".internet-link")
    tv.photograph("internet link")
    tv.click("Copy link", ".sheet")
    tv.click("Close", ".sheet-head")

    tv.click("Menu")
    tv.click("Quit HueCue")
    tv.wait_for("button.sure")
    tv.click(tv.text("button.sure").strip())
    assert hub.process.wait(SECONDS) == 0


def test_the_lobbys_honours_and_each_chapter_of_the_cue_book(tv, shared_hub):
    table = cue_book.play_game(Table(shared_hub), [["mango", "ripe apricot"], ["lagoon"], ["moss"]])
    table.tv.act("to_lobby")
    tv.open(table)
    tv.wait_for(".cast .crown")
    tv.photograph("honours")
    tv.click("Cue book")
    tv.wait_for(".sticker")
    chapters = tv.buttons(".chapters")
    assert len(chapters) == len(cue_book.CHAPTERS)
    for chapter in chapters:
        tv.click(chapter, ".chapters")
        until(lambda name=chapter: tv.text(".chapters [aria-pressed=true]") == name, SECONDS)
        tv.wait_for(".sticker, .leaf > *:not(svg)")
        tv.photograph(f"book {chapter}")
    tv.click("Games and players", ".chapters")
    tv.wait_for(".past-games button")
    tv.click(*tv.buttons(".past-games"))
    tv.wait_for(".poster")
    tv.photograph("book poster")


def test_the_owners_sheet_with_a_correction(tv, shared_hub):
    table = cue_book.play_game(Table(shared_hub), [["mango"]])
    table.tv.act("to_lobby")
    tv.open(table)
    tv.click("Menu")
    tv.click("This house", ".sheet")
    tv.wait_for(".corrections")
    tv.photograph("this house")
    tv.click("Remove a player", ".corrections")
    tv.wait_for(".regulars button")
    tv.photograph("this house players")
