"""A house knows people, and not merely names."""

import pytest

from tests.support.houses import listed, our_table, phone_of, players_in, reveal, to_the_end, win


def table_of(hub, *names):
    table = our_table(hub, 0)
    for name in (*names, "Sari", "Chloe"):
        table.join(name)
    return table


def champion(table):
    found = table.view["house"]["champion"]
    return found["person"]["name"], found["streak"], found["player"]


def rename(table, name, to):
    phone = phone_of(table, name)
    phone.act("rename", player=phone.id, name=to)


def winners(table):
    return [player for player in players_in(table.tv) if player[2]]


@pytest.mark.parametrize(
    ("first", "then", "is_same"),
    [
        ("Ana María", " ANAMARÍA. ", True),
        ("Thúy", "Thu\u0301y", True),
        ("O'Neil", "o’neil", True),
        ("Thúy", "Thủy", False),
        ("Thúy", "Thuy", False),
    ],
)
def test_case_and_spacing_do_not_matter_and_accents_do(hub, first, then, is_same):
    win(table_of(hub, first), first)
    table = table_of(hub, then)
    house = win(table, table.view["players"][0]["name"])
    assert (house["champion"]["streak"], len(winners(table))) == ((2, 1) if is_same else (1, 2))


@pytest.mark.parametrize("when", ["on the end screen", "at the last reveal", "another evening"])
def test_a_winner_who_corrects_their_name_stays_one_person(any_hub, when):
    table = table_of(any_hub, "Bdui")
    if when == "at the last reveal":
        table.tv.act("set_options", options={"turns": 1})
        reveal(table, "Bdui").tv.act("next")
        table.tv.act("pass_giver")
        rename(table.play_to("reveal"), "Bdui", "Budi")
        table.tv.act("next")
    else:
        win(table, "Bdui")
        table = table_of(any_hub, "Bdui") if when == "another evening" else table
        rename(table, "Bdui", "Budi")
    assert champion(table) == ("Budi", 1, "p1")
    assert "Bdui" not in str(
        [listed(table.tv), table.tv.ok("book_game", game=listed(table.tv)[0]["game"])]
    )

    any_hub.restart()
    table = table_of(any_hub, "Budi")
    win(table, "Budi")
    assert (champion(table), winners(table)) == (("Budi", 2, "p1"), [("Budi", 2, 2)])


def test_a_regular_who_mistyped_their_name_tonight_gets_their_games_together(hub):
    win(table_of(hub, "Budi"), "Budi")
    table = table_of(hub, "Bdui")
    win(table, "Bdui")
    rename(table, "Bdui", "Budi")
    hub.wait(1)
    assert (champion(table), winners(table)) == (("Budi", 2, "p1"), [("Budi", 2, 2)])


def test_a_guest_cannot_make_two_regulars_one_by_renaming(hub):
    for name in ("Budi", "Dewi"):
        win(table_of(hub, name), name)
    table = table_of(hub, "Budi")
    rename(table, "Budi", "Dewi")
    hub.wait(1)
    assert winners(table) == [("Budi", 1, 1), ("Dewi", 1, 1)]


def test_somebody_whose_name_a_prankster_changed_gets_it_back_by_playing(hub):
    win(table_of(hub, "Budi"), "Budi")
    rename(table_of(hub, "Budi"), "Budi", "Loser")
    table = table_of(hub, "Budi")
    win(table, "Budi")
    assert winners(table) == [("Budi", 2, 2)]


def test_a_second_sam_is_not_the_first_who_made_way(hub):
    win(table_of(hub, "Sam"), "Sam")
    table = table_of(hub, "Sam")
    rename(table, "Sam", "Sam B")
    table.join("Sam")
    assert champion(table) == ("Sam B", 1, "p1")
    win(table, "Sam")
    later = table_of(hub, "Sam", "Sam B")
    win(later, "Sam")
    assert winners(later) == [("Sam", 2, 2), ("Sam B", 3, 1)]


def test_somebody_who_takes_a_leavers_seat_under_a_name_that_looks_alike_is_not_them(hub):
    table = table_of(hub, "Thúy")
    win(table, "Thúy")
    table.tv.act("to_lobby")
    table.phones.pop(0).act("leave")
    table.join("Thủy")
    win(table, "Thủy")
    assert winners(table) == [("Thúy", 1, 1), ("Thủy", 1, 1)]


def ids_in(table):
    return {p["person"]["name"]: p["person"]["id"] for p in listed(table.tv, "book_players")}


@pytest.mark.parametrize("stays", ["Budi", "Bud"])
def test_the_owner_merges_two_and_either_name_leads_to_the_one(any_hub, stays):
    for name in ("Budi", "Bud"):
        win(table := table_of(any_hub, name), name)
    ids = ids_in(table)
    [goes] = {"Budi", "Bud"} - {stays}
    for _ in range(2):
        table.tv.ok("merge_players", person=ids[goes], into=ids[stays])
    assert (champion(table), winners(table)) == ((stays, 2, "p1"), [(stays, 2, 2)])
    assert table.tv.error("merge_players", person=ids[stays], into="nobody") == "no_such_player"
    table = table_of(any_hub, goes)
    assert win(table, goes)["champion"]["streak"] == 3


def test_removing_somebody_removes_every_name_that_they_had(hub):
    table = table_of(hub, "Bdui")
    win(table, "Bdui")
    rename(table, "Bdui", "Budi")
    win(table, "Budi")
    table.tv.ok("remove_player", person=ids_in(table)["Budi"])
    assert [name for name, *_ in players_in(table.tv)] == ["Chloe", "Sari"]
    assert table.tv.error("remove_player") == "bad_request"


def test_a_stand_in_wins_for_the_person_whose_seat_it_holds(hub):
    table = reveal(table_of(hub, "Budi"), "Budi")
    table.phones[0].close()
    table.tv.act("add_bot", player="p1")
    assert champion(to_the_end(table))[:2] == ("Budi", 1)
