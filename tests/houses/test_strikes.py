"""A cue that is struck in a room goes from its house, and its points stay."""

import pytest

from huecue.houses.store import HouseUnavailable
from tests.houses.test_acts import A_DAY, lessons, on_offer, party, with_history
from tests.houses.test_teams import play_teams, teams
from tests.support.houses import (
    cues_in,
    houses_of,
    listed,
    our_table,
    players_in,
    reveal,
    saved_file,
    to_the_end,
    win,
)


def to_last_reveal(table):
    """Budi leads, from the first round, whose cue is "honeymoon"."""
    reveal(table, cue="honeymoon")
    while table.view["round"] < table.view["rounds"]:
        table.tv.act("next")
        table.play_to("reveal")
    return table


def on_disk(hub):
    return b"".join(file.read_bytes() for file in hub.folder.iterdir())


def out_of_reach(hub, patch):
    def fail(_house):
        raise HouseUnavailable("it is being tested")

    patch.setattr(houses_of(hub).store, "load", fail)


def test_one_that_is_struck_in_play_is_never_kept_or_learnt(any_hub):
    table = reveal(our_table(any_hub), cue="honeymoon")
    assert len(lessons(table, "honeymoon")) == 1
    table.tv.act("strike", text="honeymoon")
    assert lessons(table, "honeymoon") == []
    past = to_the_end(table).tv.ok("book_game", game=listed(table.tv)[0]["game"])["game"]
    assert past["recap"][0] == table.view["recap"][0]
    assert past["recap"][0]["cues"] == [{"text": None, "struck": True}]
    assert players_in(table.tv)[0] == ("Budi", 1, 1)


@pytest.mark.parametrize("is_over", [False, True])
@pytest.mark.parametrize(("mode", "players"), [("classic", 3), ("together", 2), ("crowd", 14)])
def test_it_goes_at_once_from_a_game_that_is_kept(any_hub, mode, players, is_over):
    table = to_last_reveal(our_table(any_hub, players, mode=mode, turns=1))
    if is_over:
        table.tv.act("next")
    reader, computers = our_table(any_hub, 0), our_table(any_hub, mode="classic").start()
    game = listed(reader.tv)[0]["game"]
    expected = reader.tv.ok("book_game", game=game)["game"]
    expected["recap"][0]["cues"] = [{"text": None, "struck": True}]
    assert (cues_in(reader.tv), len(lessons(computers, "honeymoon"))) == (["honeymoon"], 1)
    table.phones[0].act("strike", text="honeymoon")
    assert (cues_in(reader.tv), lessons(computers, "honeymoon")) == ([], [])
    assert reader.tv.ok("book_game", game=game)["game"] == expected
    assert b"honeymoon" not in saved_file(reader)


def test_it_goes_from_every_side_that_gave_it(any_hub):
    table = play_teams(teams(any_hub, 24))
    text, given = table.view["recap"][0]["cues"][0]["text"], cues_in(table.tv)
    assert given.count(text) > 1
    table.tv.act("strike", text=text)
    assert cues_in(table.tv) == [cue for cue in given if cue != text]


def test_the_ending_keeps_its_result_although_the_winner_has_gone(hub):
    table = our_table(hub, 4)
    win(table, cue="moss")
    win(table, cue="honeymoon")
    table.phones[1].act("leave")
    table.tv.act("strike", text="honeymoon")
    hub.wait(1)
    assert (cues_in(table.tv), players_in(table.tv)[0]) == (["moss"], ("Budi", 2, 2))
    assert (table.view["phase"], table.view["house"]["outcome"]["streak"]) == ("over", 2)


def test_it_undoes_no_rename_that_followed_the_game(hub):
    table = our_table(hub)
    win(table, cue="honeymoon")
    table.tv.act("rename", player="p2", name="Bud")
    table.tv.act("strike", text="honeymoon")
    assert (cues_in(table.tv), players_in(table.tv)[0]) == ([], ("Bud", 1, 1))


def test_it_goes_when_a_winner_has_gone_home_from_the_last_reveal(hub):
    table = to_last_reveal(our_table(hub, 4, turns=1))
    table.phones[1].act("leave")
    table.tv.act("strike", text="honeymoon")
    reader = our_table(hub, 0)
    assert (cues_in(reader.tv), players_in(reader.tv)[0]) == ([], ("Budi", 1, 1))


def test_computers_forget_it_at_once_although_a_later_game_was_kept(any_hub):
    table = our_table(any_hub)
    win(table, cue="honeymoon")
    win(our_table(any_hub), cue="moss")
    computers = our_table(any_hub).start()
    assert len(lessons(computers, "honeymoon")) == 1
    table.tv.act("strike", text="honeymoon")
    assert (lessons(computers, "honeymoon"), len(lessons(computers, "moss"))) == ([], 1)


def test_it_does_not_bring_back_a_game_that_the_owner_removed(hub):
    table = our_table(hub)
    table.tv.ok("remove_game", game=win(table, cue="honeymoon")["outcome"]["game"])
    table.tv.act("strike", text="honeymoon")
    assert listed(table.tv) == []


@pytest.mark.parametrize("is_kept", [False, True])
def test_it_goes_from_the_stores_files(hub, is_kept):
    table = reveal(our_table(hub), cue="honeymoon")
    if is_kept:
        to_the_end(table)
    assert b"honeymoon" in on_disk(hub)
    table.tv.act("strike", text="honeymoon")
    hub.wait(0.25)
    assert b"honeymoon" not in on_disk(hub)


@pytest.mark.parametrize("next_change", ["skip_show", "to_lobby", "rematch"])
def test_a_strike_that_the_house_missed_follows_with_the_next_change(hub, monkeypatch, next_change):
    table = our_table(hub)
    win(table, cue="honeymoon")
    with monkeypatch.context() as patch:
        out_of_reach(hub, patch)
        table.tv.act("strike", text="honeymoon")
    table.tv.act(next_change)
    hub.wait(1)
    assert b"honeymoon" not in on_disk(hub)
    assert len(listed(our_table(hub).tv)) == 1


def test_a_struck_flashback_erases_its_original(any_hub):
    given = with_history(any_hub)
    table, reader = party(any_hub), party(any_hub)
    any_hub.acts("flashback")
    table.tv.act("start")
    text = table.skip_title().view["cues"][0]["text"]
    table.tv.act("strike", text=text)
    assert cues_in(reader.tv) == sorted(set(given) - {text})
    assert (lessons(table, text), on_offer(reader)) == ([], set())
    any_hub.wait(1)
    assert table.view["cues"] == [{"text": None, "struck": True}]
    table.play_to("over")
    assert f'"{text}"'.encode() not in saved_file(table)


def test_a_cue_that_was_used_before_leaves_no_trace_and_the_others_are_still_noticed(hub):
    with_history(hub)
    table = party(hub)
    table.start().write_all(["banana", "ocean", "cherry"])
    hub.wait(1)
    text = table.view["cues"][0]["text"]
    assert "used_before" in table.view
    table.tv.act("strike", text=text)
    assert "used_before" not in table.view
    assert text not in str(bytes(hub.store.load(table.room).features["house"]))
    hub.wait(1)
    assert "used_before" in table.play_stage().play_stage().view


def test_a_cue_that_is_struck_is_no_longer_noticed_in_another_room(hub):
    earlier = our_table(hub)
    win(earlier, cue="honeymoon")
    table = party(hub).start().write_all(["honeymoon", "papaya", "lagoon"])
    hub.wait(1)
    while table.view["cues"][0]["text"] != "honeymoon":
        table.play_stage()
    assert table.view["used_before"]["name"] == "Sari"
    earlier.tv.act("strike", text="honeymoon")
    hub.wait(0.25)
    assert "used_before" not in table.view
    hub.restart(after=A_DAY)
    later = party(hub).start().write_all(["honeymoon", "papaya", "lagoon"])
    hub.wait(1)
    assert b"used_before" not in bytes(hub.store.load(later.room).features["house"])
