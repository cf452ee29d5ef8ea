"""A room with a presenter and its household learn nothing of each other."""

import json

import pytest

from huecue.houses import limits
from huecue.houses.rescue import rescue
from huecue.houses.store import HouseUnavailable
from huecue.stores.sqlite import FILE_NAME
from tests.houses.test_acts import A_DAY, CUES, lessons, on_offer, party, with_history
from tests.houses.test_owner import refusals
from tests.support.houses import (
    OURS,
    approved_screen,
    at_laptop,
    cues_in,
    houses_of,
    laptop_table,
    listed,
    open_file,
    our_table,
    phone_of,
    play_together,
    players_in,
    saved_file,
    to_the_end,
    win,
)
from tests.support.table import Table

PUPILS = ("Sari", "Pupil Two", "Pupil Three")


def switch(table, *, on=True):
    table.tv.act("set_options", options={"presenter": on})
    if on:
        table.pair_remote()
    return table


def lesson(hub, names=PUPILS, create=OURS, tv=None, **options):
    """A room that was opened with a presenter, who has approved these names."""
    table = Table(hub, 0, create=create, tv=tv, presenter=True, **options)
    table.pair_remote()
    for name in names:
        table.join(name)
    return table.approve_all()


def teach(table, cue="homework"):
    """A game of Classic with one scored round, which the second seat wins."""
    kind = "rematch" if table.view["phase"] == "over" else "start"
    table.tv.act(kind, first_giver=table.phones[0].id)
    table.play_to("cue1").giver.act("cue", text=cue, confirmed=True)
    target = table.giver.you["target"]
    if table.view["options"]["presenter"]:
        answer = [each["id"] for each in table.proposals if each["kind"] == "cue"]
        table.remote.act("answer_proposal", proposals=answer, approve=True)
    while table.view["phase"] == "guess1":
        table.guess_all(lambda phone: target if phone is table.phones[1] else table.free_cell())
    table.giver.act("skip_cue")
    return to_the_end(table)


def household(hub):
    return json.loads(saved_file(our_table(hub, 0)))


def seen_by(*screens):
    return str([screen.views for screen in screens])


def test_its_games_guests_and_settings_stay_out_of_the_household(any_hub):
    win(our_table(any_hub))
    before = household(any_hub)
    table = lesson(any_hub, language="id")
    table.tv.act("set_options", options={"gentle": True})
    table.phones[0].act("choose_pawn", pawn=7)
    teach(table).tv.act("rename", player="p1", name="Teacher's pet")
    assert (household(any_hub), cues_in(table.tv)) == (before, ["homework"])
    assert lessons(our_table(any_hub).start(), "homework") == []
    any_hub.restart()
    again = lesson(any_hub)
    assert (again.view["options"]["gentle"], cues_in(again.tv)) == (True, ["homework"])
    assert not our_table(any_hub).view["options"]["presenter"]


def test_what_guests_did_before_the_switch_is_undone(any_hub):
    family = our_table(any_hub)
    win(family)
    family.tv.act("rename", player="p3", name="Clo")
    before = household(any_hub)
    table = our_table(any_hub)  # three pupils have the names of the family
    table.phones[0].act("set_options", options={"mode": "crowd", "language": "es"})
    table.phones[0].act("choose_pawn", pawn=7)
    table.phones[1].act("rename", player="p2", name="Stinkface")
    table.phones[2].act("rename", player="p3", name="chloe")
    assert household(any_hub) != before
    switch(table)
    after = household(any_hub)
    assert (after["settings"], sorted(after["people"])) == (
        before["settings"],
        sorted(before["people"]),
    )
    assert sorted(name for name, *_ in players_in(family.tv)) == ["Budi", "Clo", "Sari"]
    assert table.view["options"]["mode"] == "crowd"


def test_the_switch_undoes_nothing_from_before_the_rooms_last_game_nor_any_erasure(hub):
    table = our_table(hub)
    table.tv.act("set_options", options={"gentle": True})
    win(table)
    table.tv.act("to_lobby")
    table.tv.act("rename", player="p2", name="Bud")
    table.tv.ok("remove_player", name="Bud")
    switch(table)
    assert (household(hub)["settings"]["gentle"], "Bud" in str(household(hub))) == (True, False)


def test_switching_off_goes_back_to_the_household(any_hub):
    win(our_table(any_hub))
    before = household(any_hub)
    table = teach(lesson(any_hub))
    table.tv.act("to_lobby")
    switch(table, on=False)
    assert table.view["house"]["champion"]["person"]["name"] == "Budi"
    assert (household(any_hub), table.phones[0].view["house_powers"]) == (before, ["tonight"])
    assert cues_in(teach(table, "supper").tv) == ["banana", "supper"]
    table.tv.act("to_lobby")
    assert cues_in(switch(table).tv) == ["homework"]


@pytest.mark.parametrize("from_the_start", [True, False])
def test_no_honours_are_shown_neither_the_households_nor_an_earlier_rooms(any_hub, from_the_start):
    win(our_table(any_hub), "Chloe")
    play_together(our_table(any_hub, 2, mode="together", turns=1), away=1)
    earlier = lesson(any_hub, ("Earlier One", "Earlier Two"), mode="together", turns=1)
    earlier.start()
    while earlier.view["phase"] != "over":
        earlier.play_to("guess1").mover.act("guess", cell=earlier.free_cell(0))
        earlier.giver.act("skip_cue")
        earlier.tv.act("next")
    assert earlier.view["house"]["outcome"]["is_record"] is False
    earlier.tv.act("set_options", options={"mode": "classic"})
    earlier.join("Earlier Three")
    teach(earlier.approve_all())
    if from_the_start:
        table = lesson(any_hub, (), mode="together")
    else:
        table = switch(our_table(any_hub, 0))
        del table.tv.views[:-1]
    for name in ("Earlier Two", "Pupil Two"):
        table.join(name)
    house = table.approve_all().view["house"]
    assert (house["games"], house["champion"], house["tonight"], house["record"]) == (
        2,
        None,
        [],
        None,
    )
    assert "points_to_beat" not in table.start().view
    for word in ("Chloe", "Earlier One"):
        assert word not in seen_by(table.tv, table.remote, *table.phones)


def test_no_earlier_word_comes_back_as_a_flashback_a_remark_or_a_computers_cue(hub):
    with_history(hub)
    assert open_file(lesson(hub), saved_file(party(hub))) == (1, 1)
    table = lesson(hub)
    assert (len(cues_in(table.tv)), on_offer(table)) == (12, set())
    assert lessons(table.start(), "moss") == []
    table.write_all(CUES.split()).approve_all()
    hub.wait(1)
    assert (table.view["cues"][0]["text"] in CUES, "used_before" in table.view) == (True, False)


def test_guests_have_no_house_even_with_its_secret(hub):
    table = our_table(hub)
    parent = table.phones[0]
    assert parent.ok("unlock_house", house="our secret")["owner"]
    teach(switch(table).approve_all())
    for guest in table.phones:
        assert (guest.view["house"], guest.view["house_powers"]) == (None, [])
        assert {guest.error(event) for event in ("book_games", "book_presented")} == {"host_only"}
        assert refusals(guest) == {guest.error("unlock_house", house="our secret")} == {"host_only"}
    table.tv.act("to_lobby")
    switch(table, on=False)
    assert parent.view["house_powers"] == ["read", "edit"]


def test_a_host_who_is_no_owner_reads_nothing_until_it_shows_the_households_secret(hub):
    laptop = teach(lesson(hub, create={}, tv=at_laptop(hub)))
    secret = laptop.tv.ok("house_secret")["house"]
    assert secret == laptop_table(hub).tv.ok("house_secret")["house"]
    assert cues_in(approved_screen(laptop, laptop.tv)) == ["homework"]
    visitor = lesson(hub, create={"prefer_shared_house": True})
    for screen in (visitor.tv, laptop.remote):
        assert (screen.view["house_powers"], screen.error("book_cues")) == ([], "owner_only")
    assert visitor.tv.ok("unlock_house", house=secret)["owner"]
    assert cues_in(visitor.tv) == ["homework"]


def test_each_household_has_presented_games_of_its_own(hub):
    table = teach(lesson(hub, create={"house_name": "4B"}, tv=at_laptop(hub)))
    table.tv.ok("switch_house", name="4C")
    assert cues_in(teach(table, "detention").tv) == ["detention"]
    table.tv.ok("switch_house", name="4B")
    assert (cues_in(table.tv), cues_in(lesson(hub).tv)) == (["homework"], [])
    assert laptop_table(hub, house_name="4C").view["house"]["games"] == 0


def test_a_browser_whose_only_games_were_presented_can_still_reach_them(hub):
    teach(lesson(hub))
    table = Table(hub, 0, create={**OURS, "prefer_shared_house": True})
    assert cues_in(switch(table).tv) == ["homework"]


def test_the_owner_corrects_saves_and_forgets_them_and_the_household_stays(any_hub):
    win(our_table(any_hub))
    before = household(any_hub)
    table = teach(teach(lesson(any_hub)), "detention")
    table.tv.ok("remove_player", name="Sari")
    table.tv.ok("remove_game", game=listed(table.tv)[0]["game"])
    saved = saved_file(table)
    assert (b"Pupil Two" in saved, b"Sari" in saved) == (True, False)
    table.tv.ok("forget_house")
    assert (listed(table.tv), household(any_hub)) == ([], before)
    assert open_file(table, saved) == (1, 1)


def test_the_household_knows_of_them_and_forgets_them_with_everything_else(any_hub):
    table, family = teach(lesson(any_hub)), our_table(any_hub)
    assert family.tv.ok("book_presented")["games"] == 1
    assert family.phones[0].error("book_presented") == "owner_only"
    family.tv.ok("forget_house")
    assert (table.view["phase"], houses_of(any_hub).store.count()) == ("lobby", 0)
    assert family.tv.ok("book_presented")["games"] == 0


def test_forgetting_the_household_leaves_no_presented_cue_in_the_files(hub):
    teach(lesson(hub))
    our_table(hub).tv.ok("forget_house")
    assert b"homework" not in b"".join(file.read_bytes() for file in hub.folder.iterdir())


def test_rescue_saves_them_in_a_file_that_says_what_they_are(hub):
    teach(lesson(hub, create={}, tv=at_laptop(hub)))
    rescue([str(hub.folder / FILE_NAME)])
    assert b"homework" in (hub.folder / "rescued" / "usual-house-presented.json").read_bytes()


def test_the_list_of_games_names_only_the_winner(hub):
    [line] = listed(teach(lesson(hub)).tv)
    assert [person["name"] for person in line["leaders"]] == ["Pupil Two"]


def test_a_guest_whose_name_was_never_approved_is_nobody(any_hub):
    for _ in range(2):
        table = lesson(any_hub, PUPILS[:1])
        table.join("Rudeboy")
        table.join("Waiting")
        assert teach(table).view["winner"] == phone_of(table, "#2").id
        any_hub.restart(after=A_DAY)
    table = lesson(any_hub, ())
    assert players_in(table.tv) == [("Sari", 2, 0)]
    assert [line["winner"]["id"] for line in listed(table.tv)] == ["", ""]
    assert not any(word in saved_file(table) for word in (b"Rudeboy", b"Waiting", b"#"))


def test_a_name_that_is_approved_after_the_end_gets_its_game(hub):
    table = lesson(hub, PUPILS[:1])
    table.join("Slow")
    table.join("Slower")
    teach(table).approve_all()
    assert players_in(table.tv) == [("Slow", 1, 1), ("Sari", 1, 0), ("Slower", 1, 0)]


def test_a_guest_who_still_has_a_number_after_the_switch_is_nobody_in_the_household(hub):
    table = lesson(hub, PUPILS[:1])
    table.join("Rudeboy")
    table.remote.act("answer_proposal", proposals=[table.proposals[0]["id"]], approve=False)
    table.join("Chloe")
    house = teach(switch(table, on=False)).view["house"]
    assert (house["champion"], house["tonight"]) == (None, [])
    assert players_in(table.tv) == [("Chloe", 1, 0), ("Sari", 1, 0)]


def test_the_room_leaves_the_household_although_no_house_can_be_reached(hub, monkeypatch):
    def fail(_house):
        raise HouseUnavailable("it is being tested")

    win(our_table(hub))
    table = our_table(hub)
    with monkeypatch.context() as patch:
        patch.setattr(houses_of(hub).store, "load", fail)
        assert switch(table).view["house"]["champion"] is None
    teach(table.approve_all())
    assert (cues_in(table.tv), cues_in(our_table(hub).tv)) == (["homework"], ["banana"])


def test_a_full_hub_keeps_its_own_presented_games_and_puts_no_others_in_a_household(
    hub, monkeypatch
):
    monkeypatch.setattr(limits, "HOUSES_PER_HUB", 1)
    win(our_table(hub))
    assert teach(lesson(hub)).view["house"]["trouble"] == "hub_full"
    assert cues_in(our_table(hub).tv) == ["banana"]
    assert cues_in(teach(lesson(hub, create={}, tv=at_laptop(hub))).tv) == ["homework"]
