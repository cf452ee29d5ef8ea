"""The results that a host takes away: a row for each player, whose rounds add up to their total."""

import csv
import io

import pytest

from huecue.web.results import as_text
from tests.support.table import NAMES, Table

HEADINGS = ["player", "team", "rank", "total"]


def sheet(screen, separator=",", **request):
    """The file's rows. A cell that a spreadsheet would take for a number is one."""
    text = screen.ok("results", separator=separator, **request)["csv"]
    assert text.startswith("\ufeff")
    file = io.StringIO(text[1:], newline="")
    return list(csv.reader(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC))


def play_round(table, *steps):
    """Each guesser in turn places one pawn that many steps from the target."""
    table.play_to("guess1")
    for away in steps:
        table.mover.act("guess", cell=table.free_cell(away))
    table.giver.act("skip_cue")
    table.tv.act("next")


def assert_agrees_with_the_ending(table, rows):
    view = table.view
    names = {player["id"]: player["name"] for player in view["players"] + view["others"]}
    standings = [[names[each["player"]], each["score"]] for each in view["standings"]]
    assert [[row[0], row[3]] for row in rows[: len(standings)]] == standings
    assert [sum(cell or 0 for cell in row[4:-1]) for row in rows] == [row[3] for row in rows]
    assert any(row[3] for row in rows)


def test_a_game_with_a_latecomer_a_leaver_a_lost_round_and_an_early_end(hub):
    table = Table(hub, 4).start()
    table.join("Omar", only_watch=True)
    play_round(table, 0, 1, 2)
    table.join("Eko")
    table.phones[3].act("leave")
    table.tv.act("pass_giver")
    assert table.giver is table.phones[2]
    play_round(table, 1, 9, 9)
    table.play_to("guess2").tv.act("end")
    assert sheet(table.tv) == [
        [*HEADINGS, "round 1", "round 2 (passed_over)", "round 3", "note"],
        ["Chloe", "", 1, 3, 2, "", 1, ""],
        ["Budi", "", 2, 3, 3, "", 0, ""],
        ["Sari", "", 3, 2, 2, "", 0, ""],
        ["Eko", "", 3, 2, "", "", 2, ""],
        ["Dewi", "", "", 1, 1, "", "", "left"],
    ]


def test_the_winner_of_a_tie_has_first_place_alone(hub):
    table = Table(hub, 4, turns=1).start().play_to("over")
    assert [row[:4] for row in sheet(table.tv)[1:]] == [
        ["Dewi", "", 1, 0],
        *([name, "", 2, 0] for name in ("Chloe", "Budi", "Sari")),
    ]


def test_a_game_that_was_stopped_before_any_reveal_ranks_nobody(hub):
    table = Table(hub, 2)
    table.tv.act("add_bot")
    table.start().tv.act("end")
    headings, sari, _, computer = sheet(table.tv)
    assert headings == [*HEADINGS, "note"]
    assert (sari, computer[1:]) == (["Sari", "", "", 0, ""], ["", "", 0, "computer"])


def test_in_together_everybody_has_the_tables_points_and_no_rank(hub):
    table = Table(hub, 3, mode="together").start()
    play_round(table, 0)
    play_round(table, 2)
    table.tv.act("end")
    assert sheet(table.tv)[1:] == [[name, "", "", 8, 6, 2, ""] for name in NAMES[:3]]


def test_in_party_each_round_is_headed_by_its_act(hub):
    hub.acts("quickfire", "same_page", "by_eye", "final")
    table = Table(hub, 3, mode="party").start().play_to_act("same_page")
    while table.view["act"]["stage"] != "guess":
        table.play_stage()
    table.guess_all(lambda phone: "A1" if phone.id == "p1" else "H15")
    headings, *rows = sheet(table.play_to("over").tv, words={"final": "La final"})
    assert headings[4] == "round 1 (quickfire)"
    assert headings[7] == "round 4 (same_page)"
    assert headings[-2] == "round 12 (La final)"
    assert {row[0]: row[7] for row in rows} == {"Sari": 0, "Budi": 3, "Chloe": 3}
    assert_agrees_with_the_ending(table, rows)


def test_a_crowd_of_a_hundred_has_a_row_each(hub):
    table = Table(hub, 100, mode="crowd").start().play_to("guess1")
    cells = [table.free_cell(steps) for steps in range(4)]
    table.guess_all(lambda phone: cells[table.phones.index(phone) % 4])
    table.giver.act("skip_cue")
    table.tv.act("end")
    _, *rows = sheet(table.tv)
    assert len(rows) == 100
    assert {(row[2], row[3]) for row in rows} == {(1, 3), (2, 3), (25, 2), (51, 1), (76, 0)}
    assert_agrees_with_the_ending(table, rows)


def test_members_have_their_teams_place_and_points_and_a_leaver_what_they_played_for(hub):
    table = Table(hub, 12, mode="teams").start()
    first, second, third = [team["id"] for team in table.view["teams"]]
    leaver = table.phone(table.team(2)["players"][0])
    for _ in range(4):
        table.play_teams_phase(steps=[1, 1, 2])
    leaver.act("leave")
    table.join("Omar")
    table.tv.act("next")
    for _ in range(4):
        table.play_teams_phase(steps=[1, 1, 9])
    table.tv.act("end")
    _, *rows = sheet(table.tv, words={first: "Zorros"})
    assert [row[1:] for row in rows] == [
        *[["Zorros", 1, 8, 4, 4, ""]] * 4,
        *[[second, 1, 8, 4, 4, ""]] * 4,
        *[[third, 3, 2, 2, 0, ""]] * 4,
        [third, "", 2, 2, "", "left"],
    ]
    assert rows[11][0] == "Omar"
    assert_agrees_with_the_ending(table, rows)


def test_the_file_has_the_hosts_words_and_separator(hub):
    table = Table(hub, 0)
    for name in ("Zoë", "李明", 'A "B"; C, D'):
        table.join(name)
    play_round(table.start(), 0, 9)
    table.tv.act("end")
    words = {"player": "Jugador", "rank": "Puesto", "round": "Ronda {round}"}
    assert table.tv.ok("results", words=words, separator=";")["csv"] == (
        '\ufeff"Jugador";"team";"Puesto";"total";"Ronda 1";"note"\r\n'
        '"李明";"";1;3;3;""\r\n'
        '"Zoë";"";2;1;1;""\r\n'
        '"A ""B""; C, D";"";3;0;0;""\r\n'
    )


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+1", "-2", "@x", "＝1+1", "007", "1/2", "1e5", "50%", "$5", "(3)", "#N/A"),
        *("May 5", "Rp5", "١٢", "TRUE", "false", "Verdadero", "Salah"),
    ],
)
def test_a_name_that_could_be_read_as_something_else_is_marked_as_text(name):
    assert as_text(name) == f"\u200b{name}"


@pytest.mark.parametrize("name", ["José", "李明", "محمد", "May", "Anne-Marie", "O'Neil", "Trudy"])
def test_any_other_name_is_left_as_it_is(name):
    assert as_text(name) == name


def test_a_name_that_awaits_approval_is_not_in_the_file(hub):
    table = Table(hub, 2, presenter=True)
    remote = table.pair_remote()
    table.approve_all().join("Secret")
    table.start().tv.act("end")
    assert [row[0] for row in sheet(remote)[1:]] == ["Sari", "Budi", "\u200b#3"]


def test_only_a_host_gets_results_and_only_of_a_finished_game(hub):
    table = Table(hub, 3)
    assert table.tv.error("results") == "wrong_phase"
    assert table.start().play_to("reveal").tv.error("results") == "wrong_phase"
    table.tv.act("end")
    watcher = hub.connect()
    assert watcher.error("results") == "not_in_room"
    watcher.ok("watch", room=table.room)
    assert watcher.error("results") == table.phones[0].error("results") == "host_only"
    assert table.tv.error("results", separator="|") == "bad_request"
    assert len(sheet(table.tv)) == 4
