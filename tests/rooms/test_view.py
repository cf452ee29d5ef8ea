"""What the view promises is what then happens."""

from tests.support.table import Table


def test_the_next_giver_is_the_one_who_gives_next_even_with_a_latecomer_waiting(hub):
    table = Table(hub, 3).start()
    while table.view["phase"] != "over":
        if table.view["round"] in (3, 8):
            table.join(f"Late {table.view['round']}")
        promised = table.view["next_giver"]
        table.finish_round()
        assert table.view["giver"] == promised
    assert len(table.view["recap"]) == 8


def test_every_tie_in_the_standings_has_its_reason(hub):
    table = Table(hub, 5).start().play_to("guess1")
    table.mover.act("guess", cell=table.free_cell(2))
    table.play_to("reveal").tv.act("end")
    assert (table.view["winner"], table.view["tie_break"]) == ("p2", None)
    assert table.view["ties"] == [
        {"place": 2, "player": "p1", "over": "p3", "score": 0, "by": "gave_last"},
        {"place": 3, "player": "p3", "over": "p4", "score": 0, "by": "seat_order"},
        {"place": 4, "player": "p4", "over": "p5", "score": 0, "by": "seat_order"},
    ]


def test_nobody_wins_a_game_that_ends_before_any_reveal(hub):
    table = Table(hub).start()
    table.tv.act("pass_giver")
    table.play_to("guess2").tv.act("end")
    assert (table.view["winner"], table.view["tie_break"], table.view["ties"]) == (None, None, [])


def test_the_view_says_what_taking_back_would_do(hub):
    table = Table(hub).start()
    offers = [table.play_to(p).view["take_back"] for p in ("guess1", "cue2", "guess2", "reveal")]
    assert offers == [
        None,
        {"player": "p4", "withdraws_cue": False},
        {"player": "p4", "withdraws_cue": True},
        None,
    ]


def test_the_language_counts_as_set_once_somebody_has_chosen_it(hub):
    table = Table(hub, language="id")
    table.tv.act("set_options", options={"gentle": True})
    assert not table.view["language_set"]
    table.phones[0].act("set_options", options={"language": "id"})
    table.tv.act("set_options", options={"gentle": False})
    assert table.view["language_set"]


def test_a_guest_who_watches_can_take_a_seat_that_nobody_has_been_promised(hub):
    table = Table(hub, 8, audience=True).start()
    first, second = (table.join(name, only_watch=True) for name in ("Fan", "Pal"))
    assert table.view["free_seats"] == 2
    table.join("Late")
    first.act("take_seat")
    first.act("take_seat")
    assert (first.you["status"], table.view["free_seats"]) == ("waiting", 0)
    assert second.refused("take_seat") == "no_free_seat"
    table.finish_round()
    assert first.you["status"] == "seated"


def test_the_audiences_points_show_at_the_reveal_even_for_a_first_miss(hub):
    table = Table(hub, audience=True).start().play_to("guess1")
    fan, miss = table.join("Fan", only_watch=True), table.free_cell()
    fan.act("audience_guess", cell=miss)
    entry = {"player": fan.id, "score": 0}
    assert table.play_to("reveal").view["audience"] == [{**entry, "cell": miss, "points": 0}]
    table.move()
    assert table.play_to("reveal").view["audience"] == [{**entry, "cell": None, "points": None}]


def test_each_viewer_is_told_the_actions_that_are_open_to_them(hub):
    table = Table(hub).start().play_to("guess1")
    watcher = hub.connect()
    watcher.ok("watch", room=table.room)
    _, guesser, other, _ = table.phones
    always = ["set_language", "read_to_me", "leave", "rename"]
    assert guesser.view["actions"] == ["guess", "object", *always]
    assert other.view["actions"] == ["lock", "object", *always]
    assert watcher.view["actions"] == []
    only_host = set(table.view["actions"]) - set(table.giver.view["actions"])
    assert only_host == {"rename", "host_leaves", "eject_watchers"}


def test_the_rules_give_the_laps_of_the_game_in_play_and_otherwise_of_the_next(hub):
    table = Table(hub, 6).start()
    table.join("Kim")
    table.finish_round()
    assert (len(table.view["players"]), table.view["rules"]["laps"]) == (7, 2)
    table.tv.act("end")
    assert table.view["rules"]["laps"] == 1


def test_everybody_sees_who_is_read_to_and_the_turn_goes_on(hub):
    table = Table(hub).start().play_to("guess1")
    step, guest = table.view["step"], table.phones[1]
    guest.act("read_to_me", on=True)
    hub.restart()
    table.reconnect_all()
    assert [player.get("read_to_me") for player in table.view["players"]][:2] == [None, True]
    assert table.view["step"] == step
    table.phones[1].act("read_to_me", on=False)
    assert "read_to_me" not in table.view["players"][1]
    assert table.tv.refused("read_to_me", on=True) == "not_a_player"
