"""The rules as the hub enforces them."""

import pytest

from huecue.rooms import boards
from tests.support.table import Table


@pytest.mark.parametrize(("players", "rounds"), [(3, 6), (6, 12), (7, 7), (10, 10)])
def test_a_whole_game(hub, players, rounds):
    table = Table(hub, players).start().play_to("over")
    view = table.view
    assert (view["round"], view["rounds"], len(view["recap"])) == (rounds, rounds, rounds)
    assert {len(round_["pawns"]) for round_ in view["recap"]} == {2 * (players - 1)}
    assert (view["winner"], view["tie_break"]) == (table.phones[-1].id, "gave_last")


def test_each_player_has_a_pawn_of_their_own(hub):
    table = Table(hub, 10)
    table.phones[3].act("leave")
    table.join("Kim")
    assert sorted(player["pawn"] for player in table.view["players"]) == list(range(10))


def test_two_cannot_start(hub):
    assert Table(hub, 2).tv.refused("start") == "need_players"


def test_the_first_player_seated_is_the_captain_and_only_they_or_the_host_start(hub):
    table = Table(hub)
    watcher = hub.connect()
    watcher.ok("watch", room=table.room)
    assert table.phones[1].refused("start") == "not_allowed"
    assert watcher.refused("start") == "not_a_player"
    table.phones[0].act("start", first_giver=table.phones[2].id)
    assert (table.view["phase"], table.giver) == ("pick", table.phones[2])


def test_by_lot_anyone_may_go_first_and_each_game_shuffles_the_deck(hub):
    firsts, cards = set(), set()
    table = Table(hub)
    table.tv.act("start")
    for _ in range(30):
        firsts.add(table.view["giver"])
        cards.add(tuple(table.giver.you["card"]))
        table.tv.act("end")
        table.tv.act("rematch")
    assert len(firsts) == 4
    assert len(cards) > 20
    assert cards <= set(boards.deck(table.view["board"]))


def test_the_seats_can_be_put_in_the_sofas_order(hub):
    table = Table(hub, 3)
    assert table.tv.refused("reorder", players=["p1", "p1", "p2"]) == "bad_order"
    table.phones[0].act("reorder", players=["p3", "p1", "p2"])
    assert table.start().play_to("guess1").view["queue"] == ["p1", "p2"]
    assert table.tv.refused("reorder", players=["p1", "p2", "p3"]) == "wrong_phase"


@pytest.mark.parametrize(
    ("phase", "text", "code"),
    [
        ("cue1", "ripe banana", "cue_word_count"),
        ("cue1", "", "cue_word_count"),
        ("cue2", "very ripe banana", "cue_word_count"),
        ("cue1", "Blue", "cue_colour"),
        ("cue2", "biru laut", "cue_colour"),
        ("cue1", "M15", "cue_coordinate"),
        ("cue2", "top left", "cue_position"),
        ("cue1", "sofa", "cue_doubtful"),
    ],
)
def test_a_cue_that_breaks_a_rule_is_seen_by_nobody(hub, phase, text, code):
    table = Table(hub).start().play_to(phase)
    before = table.view
    assert table.giver.refused("cue", text=text) == code
    assert table.view is before


def test_the_second_cue_has_two_words_or_one_and_is_shown_tidied(hub):
    for second, shown in ((" Ripe  banana. ", "Ripe banana"), ("lavender", "lavender")):
        table = Table(hub).start().play_to("cue2")
        table.giver.act("cue", text=second)
        assert table.view["cues"] == [{"text": None}, {"text": shown}]


def test_a_cue_used_before_needs_confirming(hub):
    table = Table(hub).start().play_to("cue1")
    table.giver.act("cue", text="banana")
    table.finish_round()
    assert table.play_to("cue1").giver.refused("cue", text="Banana") == "cue_doubtful"
    table.giver.act("cue", text="Banana", confirmed=True)


def test_the_host_can_turn_the_family_filter_off(hub):
    table = Table(hub).start().play_to("cue1")
    assert table.giver.refused("cue", text="shit") == "cue_rude"
    assert hub.connect().error("join", room=table.room, name="Shit") == "name_rude"
    table.tv.act("set_options", options={"family_filter": False})
    table.giver.act("cue", text="shit")


def test_points_and_scores_appear_at_the_reveal_and_not_before(hub):
    table = Table(hub, 3).start().play_to("guess1")
    table.mover.act("guess", cell=table.free_cell(0).lower())
    table.mover.act("guess", cell=table.free_cell(2))
    assert [pawn["points"] for pawn in table.view["pawns"]] == [None, None]
    assert (table.scores, table.view["target"]) == ([0, 0, 0], None)
    table.giver.act("skip_cue")
    assert [pawn["points"] for pawn in table.view["pawns"]] == [3, 1]
    assert (table.scores, table.view["target"]) == ([1, 3, 1], table.giver.you["target"])


def test_the_giver_the_captain_or_the_host_closes_a_reveal(hub):
    table = Table(hub)
    table.tv.act("start", first_giver="p2")
    for closer in (table.phones[1], table.phones[0], table.tv):
        table.play_to("reveal")
        stranger = next(p for p in table.phones[1:] if p is not table.giver)
        assert stranger.refused("next") == "not_allowed"
        closer.act("next")
    assert table.view["round"] == 4


def test_a_rematch_keeps_the_seats_and_clears_the_scores(hub):
    table = Table(hub, 3).start().play_to("guess1")
    table.mover.act("guess", cell=table.free_cell(0))
    over = table.play_to("over").view
    table.phones[0].act("rematch")
    view = table.view
    assert [p["id"] for p in view["players"]] == [p["id"] for p in over["players"]]
    assert (view["game"], view["round"], view["phase"], table.scores) == (2, 1, "pick", [0, 0, 0])
    assert view["version"] > over["version"]


def test_only_the_guesser_whose_turn_it_is_aims_and_nothing_is_stored(hub):
    table = Table(hub).start().play_to("guess1")
    version = table.view["version"]
    assert table.phones[2].error("aim", cell="A1") == "not_your_turn"
    table.mover.ok("aim", cell="b2")
    assert table.tv.aims == [{"player": "p2", "cell": "B2"}]
    assert hub.store.load(table.room).version == version


def test_aims_are_throttled(hub):
    table = Table(hub).start().play_to("guess1")
    for _ in range(50):
        table.mover.send("aim", {"cell": "A1"})
    assert len(table.tv.aims) == 10
    hub.wait(1)
    table.mover.ok("aim", cell="A2")


def test_the_captain_and_the_host_can_write_in_a_cue_that_another_said_aloud(hub):
    table = Table(hub, 4)
    table.tv.act("start", first_giver="p2")
    captain, _, guest, _ = table.play_to("guess2").phones
    assert guest.refused("write_cue", cue=1, text="moss") == "not_giver"
    assert captain.refused("write_cue", cue=1, text="green") == "cue_colour"
    captain.act("write_cue", cue=1, text="moss")
    assert (table.view["news"][-1]["players"], table.view["news"][-1]["by"]) == (["p2"], "Sari")
    table.play_to("reveal").tv.act("write_cue", cue=2, text="wet frog")
    assert table.view["cues"] == [{"text": "moss"}, {"text": "wet frog"}]
