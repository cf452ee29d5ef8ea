"""What a house keeps of Teams, and whom it credits."""

import json
from pathlib import Path

import pytest

from huecue.game.refusal import Refusal
from huecue.houses.file import read_file
from huecue.rooms import boards
from tests.houses.test_acts import A_DAY, CUES, lessons, on_offer, party, play
from tests.support.houses import (
    cues_in,
    listed,
    open_file,
    our_table,
    players_in,
    saved_file,
    win,
)

# It is never regenerated, because people keep such files.
SAVED = Path(__file__).parent.parent / "fixtures" / "house-2-teams.json"


def teams(hub, players=4, **options):
    return our_table(hub, players, mode="teams", **options)


def play_teams(table, steps=None, until="over"):
    """By default the first team hits every target, and each other is one cell further off."""
    table.tv.act("rematch" if table.view["phase"] == "over" else "start")
    while table.view["phase"] != until:
        table.play_teams_phase(steps)
    return table


def to_last_reveal(table):
    play_teams(table, until="reveal")
    while table.view["round"] < table.view["rounds"]:
        table.play_teams_phase().play_to("reveal")
    return table


def names_on(table, team):
    members = table.team(team)["players"]
    return sorted(player["name"] for player in table.view["players"] if player["id"] in members)


def last_game(table):
    return table.tv.ok("book_game", game=listed(table.tv)[0]["game"])["game"]


def assert_reads_as_its_ending(table):
    past, ending = last_game(table), table.view
    for field in ("teams", "recap", "standings", "awards", "best_cue", "winner", "tie_break"):
        assert past[field] == ending[field], field
    assert sorted(past["players"], key=str) == sorted(ending["players"], key=str)


@pytest.mark.parametrize(("players", "sides"), [(4, 10), (60, 48)])
def test_a_past_game_reads_as_its_ending_did(any_hub, players, sides):
    table = play_teams(teams(any_hub, players))
    assert len(table.view["recap"]) == sides
    assert_reads_as_its_ending(table)
    [line], rounds = listed(table.tv), table.view["rounds"]
    assert (line["winner"], line["winning_teams"]) == (None, [table.team(0)["id"]])
    assert (line["players"], line["score"], len(line["colours"])) == (players, 5 * rounds, rounds)
    winners = [side for side in table.view["recap"] if side["team"] == table.team(0)["id"]]
    assert line["cues"] == [side["cues"][0]["text"] for side in winners]
    assert len(listed(table.tv, "book_cues")) == sides


def test_each_member_of_the_winning_team_has_a_win_and_the_champion_stays(any_hub):
    table = our_table(any_hub, 4)
    win(table, "Budi")
    table.tv.act("set_options", options={"mode": "teams"})
    house = play_teams(table).view["house"]
    wins = dict.fromkeys(names_on(table, 0), 1)
    wins["Budi"] = wins.get("Budi", 0) + 1
    assert {each["person"]["name"]: each["wins"] for each in house["tonight"]} == wins
    assert {name: won for name, _, won in players_in(table.tv) if won} == wins
    assert (house["champion"]["person"]["name"], house["champion"]["streak"]) == ("Budi", 1)
    assert (house["outcome"]["streak"], house["outcome"]["dethroned"]) == (0, None)


def test_sixty_who_share_a_win_all_have_it_tonight(hub):
    table = play_teams(teams(hub, 60), steps=[1] * 6)
    house = table.view["house"]
    assert (len(listed(table.tv)[0]["winning_teams"]), house["champion"]) == (6, None)
    assert {each["player"] for each in house["tonight"]} == {phone.id for phone in table.phones}
    assert len(our_table(hub, 0).view["house"]["tonight"]) == 10


def test_a_tie_that_the_nearer_pawn_broke_is_told(hub):
    table = play_teams(teams(hub), steps=[9, 5])
    assert (table.view["tie_break"], table.team(1)["place"]) == ("nearer_pawn", 1)
    assert_reads_as_its_ending(table)


def test_a_game_that_is_stopped_gives_no_win(hub):
    table = play_teams(teams(hub), until="reveal")
    table.tv.act("end")
    [line] = listed(table.tv)
    assert (line["ended_early"], line["winning_teams"]) == (True, [])
    assert table.view["house"]["tonight"] == []


def test_a_game_in_which_no_team_gave_a_cue_is_not_kept(hub):
    table = teams(hub).start()
    while table.view["phase"] != "reveal":
        table.tv.act("skip_turn")
    table.tv.act("end")
    assert listed(table.tv) == []


def test_a_side_with_no_cue_a_folded_team_and_a_latecomer_are_kept(hub):
    table = teams(hub, 10).start()
    while table.view["phase"] != "reveal":
        if (giver := table.team(0)["giver"]) in table.view["waiting"]:
            table.phone(giver).act("cue", text=None)
        table.tv.act("skip_turn")
    table.play_teams_phase().join("Late")
    table.play_to("reveal").play_teams_phase()
    folded = table.team(2)
    for player in folded["players"][1:]:
        table.phone(player).act("leave")
    table.play_to("over")
    assert [side["target"] is None for side in table.view["recap"][:3]] == [False, True, True]
    assert folded["id"] not in [team["id"] for team in table.view["teams"]]
    assert folded["id"] in [side["team"] for side in table.view["recap"]]
    assert_reads_as_its_ending(table)
    assert open_file(our_table(hub, 0), saved_file(table)) == (0, 1)


def test_winners_who_go_home_from_the_last_reveal_keep_their_win(hub):
    table = to_last_reveal(teams(hub, 6))
    winners = names_on(table, 0)
    table.phone(table.team(0)["players"][0]).act("leave")
    assert sorted(name for name, _, wins in players_in(our_table(hub, 0).tv) if wins) == winners


def test_a_miss_is_the_teams_and_nobody_reads_anybody(hub):
    table = teams(hub)
    for _ in range(3):
        play_teams(table, steps=[0, 14])
    assert {miss["team"] for miss in listed(table.tv, "book_misses")} == {table.team(1)["id"]}
    assert listed(table.tv, "book_pairs") == []


def test_a_removed_member_leaves_the_team_its_place(any_hub):
    table = play_teams(teams(any_hub))
    gone, other = names_on(table, 0)
    expected = last_game(table)["teams"]
    table.tv.ok("remove_player", name=gone)
    assert last_game(table)["teams"] == expected
    assert [each["person"]["name"] for each in table.view["house"]["tonight"]] == [other]
    assert f'"{gone}"'.encode() not in saved_file(table)


def test_a_second_cue_goes_with_the_member_who_took_over_to_give_it(hub):
    table = teams(hub, 8).start().play_to("cue2")
    table.phone(table.team(0)["giver"]).act("leave")
    second = table.phone(table.team(0)["giver"])
    second.act("cue", text="honeymoon", confirmed=True)
    table.play_to("reveal").tv.act("end")
    first = last_game(table)["recap"][0]["cues"][0]["text"]
    name = next(player["name"] for player in table.view["players"] if player["id"] == second.id)
    table.tv.ok("remove_player", name=name)
    assert [cue["text"] for cue in last_game(table)["recap"][0]["cues"]] == [first, None]


def test_computers_learn_from_each_side_and_not_from_their_own_pawns(hub):
    table = teams(hub, 3)
    table.tv.act("add_bot")
    recap = play_teams(table).view["recap"]
    colours, table = boards.board("v1").cells, teams(hub).start()
    for side in recap:
        taught = lessons(table, side["cues"][0]["text"])
        own = [lesson for lesson in taught if lesson.target == colours[side["target"]]]
        pawns = [p for p in side["pawns"] if p["cue"] == 1 and p["player"] != "p4"]
        expected = side["giver"] == "p4", tuple(colours[pawn["cell"]] for pawn in pawns)
        assert expected in [(lesson.by_computer, lesson.pawns) for lesson in own]


def test_a_flashback_has_the_cues_of_the_team_that_read_them_best(hub):
    table, words, best = teams(hub), iter(CUES.split()), {}
    for _ in range(3):
        table.tv.act("rematch" if table.view["phase"] == "over" else "start")
        while table.view["phase"] != "over":
            if table.view["phase"] == "cue1":
                best[word := next(words)] = table.target
                table.phone(table.team(1)["giver"]).act("cue", text=word, confirmed=True)
                table.phone(table.team(0)["giver"]).act("cue", text=f"un{word}", confirmed=True)
            elif table.view["phase"] == "cue2":
                table.tv.act("skip_turn")
            else:
                table.play_teams_phase([2, 0])
    hub.restart(after=A_DAY)
    table = party(hub)
    assert on_offer(table) == set(best)
    replayed = play(table, "flashback")[0]
    text = replayed["cues"][0]["text"]
    assert replayed["target"] == best[text]
    table.tv.act("strike", text=text)
    assert (text in cues_in(table.tv), f"un{text}" in cues_in(table.tv)) == (False, True)
    assert on_offer(table) == set(best) - {text}


def test_a_saved_game_of_teams_opens_and_is_saved_again_unchanged(any_hub):
    table = our_table(any_hub, 0)
    assert open_file(table, SAVED.read_bytes()) == (1, 1)
    assert json.loads(saved_file(table))["games"] == json.loads(SAVED.read_bytes())["games"]
    teams = [(team["id"], team["score"], team["place"]) for team in last_game(table)["teams"]]
    assert teams == [("foxes", 25, 1), ("owls", 20, 2), ("bees", 10, 3)]
    assert sum(wins for _, _, wins in players_in(table.tv)) == 4


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("mode", "classic"),
        ("winner", "p1"),
        ("teams", []),
        ("teams.0.id", "owls"),
        ("teams.0.id", "dragons"),
        ("teams.0.players", ["p99"]),
        ("teams.0.players", []),
        ("teams.0.points", [5] * 1001),
        ("teams.0.points.0", -1),
        ("teams.0.place", 0),
        ("teams.0.place", 4),
        ("rounds.0.team", None),
        ("rounds.0.number", 0),
        ("rounds.0.number", 5),
        ("rounds.14.number", 1001),
        ("rounds.0.target", None),
        ("rounds.0.second_giver", "p99"),
    ],
)
def test_a_file_with_impossible_teams_is_refused(path, value):
    contents = json.loads(SAVED.read_bytes())
    place = contents["games"][0]
    *way, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in way:
        place = place[step]
    place[last] = value
    with pytest.raises(Refusal) as refused:
        read_file(json.dumps(contents).encode(), breathe=lambda: None)
    assert refused.value.code == "house_file_damaged"
