"""Party's rules, with a worked example of each act."""

from random import Random

import pytest

from huecue.game.material import Lately
from huecue.game.programme import plan
from huecue.material import PROMPTS, THEMES
from huecue.rooms.act_view import topic_of
from huecue.rooms.material import draw_material
from tests.support.acts import MADE_UP_FLASHBACKS
from tests.support.table import Table, beside


def begun(hub, *acts, players=4, **options):
    hub.acts(*acts)
    return Table(hub, players, mode="party", **options).start()


def secret_target(table):
    return table.hub.store.load(table.room).round.target


def place(table, *offsets):
    """Each guesser's pawn goes that many rows and columns from the target."""
    target = secret_target(table)
    for phone, offset in zip(table.guessers, offsets, strict=True):
        phone.act("guess", cell=beside(target, *offset))


def cast(table, *casts):
    """Each is a seat, its net, and how many cells from the target it lands."""
    target = secret_target(table)
    for seat, net, away in casts:
        table.phones[seat].act("guess", cell=beside(target, 0, away), net=net)


def planned(minutes=None, seed=0, **lately):
    return plan(draw_material("en", Lately(**lately), Random(seed)), minutes).acts


def test_in_quickfire_all_write_at_once_and_the_giver_gets_the_mean_rounded_up(hub):
    table = begun(hub, "quickfire")
    sari, budi, chloe, dewi = table.phones
    view = table.view
    assert (view["round_kind"], view["phase"], view["giver"]) == ("quickfire", "cue1", None)
    assert view["waiting"] == ["p1", "p2", "p3", "p4"]
    assert len({tuple(phone.you["card"]) for phone in table.phones}) == 4
    assert budi.refused("pick", cell=sari.you["card"][0]) == "not_on_card"
    assert sari.refused("cue", text="banana") == "wrong_phase"
    sari.act("pick", cell=(target := sari.you["card"][2]))
    assert sari.refused("cue", text="ripe banana") == "cue_word_count"
    assert sari.refused("cue", text="red") == "cue_colour"
    for phone, word in [(dewi, "sand"), (budi, "moss"), (sari, "banana"), (chloe, "ocean")]:
        table.write(phone, word)

    assert (table.view["phase"], table.view["giver"]) == ("guess1", sari.id)
    assert (table.view["cues"], table.view["next_giver"]) == ([{"text": "banana"}], budi.id)
    place(table, (0, 0), (0, 2), (3, 0))
    assert (table.view["target"], table.scores) == (target, [2, 3, 1, 0])  # 4 / 3, rounded up

    hub.wait(5)
    assert (table.view["giver"], table.view["cues"]) == (budi.id, [{"text": "moss"}])
    place(table, (1, 1), (1, 1), (1, 1))
    assert table.scores == [4, 5, 3, 2]


def test_whoever_wrote_none_or_passed_has_no_round_and_still_guesses(hub):
    table = begun(hub, "quickfire")
    sari, budi, chloe, dewi = table.phones
    table.write(budi, "moss")
    chloe.act("skip_cue")
    dewi.act("pick", cell=dewi.you["card"][0])
    assert (table.view["waiting"], table.view["news"]) == ([sari.id, dewi.id], [])
    hub.wait(63.75)
    assert table.view["phase"] == "cue1"
    hub.wait(0.25)
    assert (table.view["giver"], table.view["act"]["rounds"]) == (budi.id, 1)
    assert table.view["waiting"] == [chloe.id, dewi.id, sari.id]
    [news] = table.view["news"]
    assert (news["kind"], news["players"]) == ("no_cue", [sari.id, dewi.id])


def test_a_theme_takes_two_words_and_stays_on_show_in_every_language(hub):
    table = begun(hub, "theme", players=3)
    topic = table.view["act"]["topic"]
    assert (set(topic["wordings"]), table.view["max_words"]) == ({"en", "es", "id"}, 2)
    table.mover.act("pick", cell=table.mover.you["card"][0])
    assert table.mover.refused("cue", text="very ripe banana") == "cue_word_count"
    table.write_all(["ripe banana", "moss", "deep ocean"])
    assert (table.view["act"]["topic"], table.view["cues"]) == (topic, [{"text": "ripe banana"}])
    place(table, (1, 0), (2, 2))
    assert table.scores == [2, 2, 1]


def test_on_the_same_page_a_pawn_scores_by_the_nearest_other(hub):
    table = begun(hub, "same_page", players=7)
    assert (table.view["giver"], table.view["cues"], len(table.guessers)) == (None, [], 7)
    cells = ["M15", "M15", "N16", "B2", "D4", "A30", "A27"]
    table.guess_all(dict(zip(table.phones, cells, strict=True)).get)
    assert (table.view["target"], table.scores) == (None, [3, 3, 2, 1, 1, 0, 0])
    matches = [pawn.get("matches") for pawn in table.view["pawns"]]
    assert matches == [["p2"], ["p1"], ["p1", "p2"], ["p5"], ["p4"], None, None]
    table.play_to("over")
    assert len({past["topic"]["key"] for past in table.view["recap"][:-1]}) == 4


def test_a_theme_and_a_prompt_with_the_same_key_keep_their_own_words():
    assert topic_of("theme", "breakfast").wordings == THEMES.wordings("breakfast")
    assert topic_of("same_page", "breakfast").wordings == PROMPTS.wordings("breakfast")


def test_a_pawn_that_is_alone_on_the_page_scores_nothing(hub):
    table = begun(hub, "same_page")
    table.phones[0].act("guess", cell="M15")
    table.tv.act("skip_turn")
    assert (table.view["phase"], table.scores) == ("reveal", [0, 0, 0, 0])


def test_by_eye_shows_the_colour_for_three_seconds_and_never_in_a_pause(hub):
    table = begun(hub, "by_eye")
    target, flashes = secret_target(table), []
    for _ in range(4 * 9):
        flashes.append(table.phones[0].view["act"]["flash"])
        if flashes.count(target) == 4:
            assert table.phones[0].refused("guess", cell=target) == "wrong_phase"
            table.tv.act("pause")
            hub.wait(20)
            assert table.view["act"]["flash"] is None
            table.tv.act("resume")
        hub.wait(0.25)
    assert flashes == [None] * 22 + [target] * 12 + [None] * 2
    place(table, (0, 0), (1, 0), (2, 1), (0, 3))
    assert table.scores == [3, 2, 1, 0]


def test_the_colour_does_not_stay_on_show_while_no_phone_is_there(hub):
    table = begun(hub, "by_eye")
    table.tv.act("skip_turn")
    for phone in table.phones:
        phone.close()
    hub.wait(4)
    table.tv.ok("watch", room=table.room)
    assert (table.view["act"]["stage"], table.view["act"]["flash"]) == ("look", None)


def test_in_flashback_everybody_guesses_an_old_cue_and_nobody_is_its_giver(hub):
    table = begun(hub, "flashback")
    assert (table.view["giver"], table.view["cues"]) == (None, [{"text": "lagoon"}])
    assert table.view["act"]["origin"]["name"] == "Sari"
    assert table.phones[1].refused("object") == table.tv.refused("pass_giver") == "no_giver"
    table.guess_all(dict(zip(table.phones, ["P12", "O11", "N12", "A1"], strict=True)).get)
    assert (table.view["target"], table.scores) == ("P12", [3, 2, 1, 0])
    assert table.phones[1].refused("heart") == "no_giver"


def test_in_the_final_a_net_scores_only_if_it_holds_the_target(hub):
    table = begun(hub, "final", players=6)
    assert (len(table.view["cues"]), table.view["act"]["lasts"]) == (2, 40_000)
    assert table.phones[0].refused("guess", cell="A1", net=3) == "bad_request"
    cast(table, (0, 2, 2), (1, 2, 3), (2, 1, 1), (3, 1, 2), (4, 0, 0), (5, 0, 1))
    assert table.scores == [3, 0, 5, 0, 12, 0]
    assert [pawn["net"] for pawn in table.view["pawns"]] == [2, 2, 1, 1, 0, 0]
    assert table.view["round"] == table.view["rounds"]
    hub.wait(15)
    assert (table.view["winner"], table.view["round_kind"], table.view["act"]) == ("p5", None, None)


def test_a_lined_up_net_counts_and_whoever_chooses_none_has_the_widest(hub):
    table = begun(hub, "final")
    target = secret_target(table)
    table.phones[0].act("guess", cell=target)
    table.phones[1].ok("aim", cell=target, net=0)
    table.phones[2].ok("aim", cell=target)
    hub.wait(44)
    assert (table.scores, table.tv.aims) == ([3, 12, 3, 0], [])


def test_a_net_means_nothing_outside_the_final(hub):
    table = begun(hub, "flashback")
    for phone in table.phones:
        phone.act("guess", cell="P12", net=0)
    assert table.scores == [3] * 4
    assert not any("net" in pawn for pawn in table.view["pawns"])


@pytest.mark.parametrize(
    ("casts", "order", "reasons"),
    [
        ([(0, 2, 2), (1, 2, 1), (2, 2, 9)], "p2 p1 p3", ["nearer_pawn"]),
        ([(0, 2, 5), (1, 1, 5), (2, 0, 6)], "p2 p1 p3", ["smaller_net", "nearer_pawn"]),
        ([(2, 1, 1), (0, 1, 1), (1, 2, 0)], "p3 p1 p2", ["cast_first"]),
        ([(2, 0, 14)], "p3 p1 p2", ["nearer_pawn", "seat_order"]),
    ],
)
def test_a_tie_goes_to_the_nearer_pawn_the_smaller_net_and_then_the_first_cast(
    hub, casts, order, reasons
):
    table = begun(hub, "final", players=3)
    cast(table, *casts)
    if table.view["waiting"]:
        table.tv.act("skip_turn")
    view = table.play_to("over").view
    assert [standing["player"] for standing in view["standings"]] == order.split()
    assert ([tie["by"] for tie in view["ties"]], view["tie_break"]) == (reasons, reasons[0])


def test_the_acts_have_awards_of_their_own(hub):
    table = begun(hub, "same_page", "by_eye", players=3)
    first, second, third = table.phones
    for _ in range(4):
        table.guess_all({first: "A1", second: "A1", third: "P30"}.get)
        table.play_stage()
    for _ in range(4):
        table.play_to("guess1")
        place(table, (0, 5), (0, 5), (0, 1))
        table.play_stage()
    cast(table, (0, 2, 9), (1, 1, 1), (2, 2, 9))
    awards = {a["player"]: (a["kind"], a["count"]) for a in table.play_to("over").view["awards"]}
    assert awards == {"p1": ("kindred_spirit", 4), "p2": ("big_catch", 5), "p3": ("best_memory", 8)}


def test_the_audience_scores_as_a_player_would_and_changes_nothing(hub):
    table = begun(hub, "same_page", players=3)
    table.join("Fan", only_watch=True).act("audience_guess", cell="A2")
    table.guess_all(dict(zip(table.phones, ["A1", "H15", "P30"], strict=False)).get)
    assert (table.scores, table.view["audience"][0]["points"]) == ([0, 0, 0], 2)


def test_each_act_opens_with_the_standings_and_a_title_and_then_its_timer_begins(hub):
    table = begun(hub, "flashback", "same_page", players=3)
    since, act = table.view["since"], table.view["act"]
    assert (act["title_at"], act["opens_at"]) == (since, since + 4000)
    assert (act["number"], act["count"], act["last"]) == (1, 2, False)
    table.guess_all(lambda phone: "P12")
    hub.wait(5)
    assert (table.view["act"]["title_at"], table.view["act"]["round"]) == (None, 2)
    since, act = table.play_to_act("same_page").view["since"], table.view["act"]
    assert (act["title_at"], act["opens_at"]) == (since + 4000, since + 8000)
    assert table.view["deadline"] == act["opens_at"] + act["lasts"] == since + 28_000
    assert (act["number"], act["last"], list(act["gains"].values())) == (2, True, table.scores)


def test_a_game_is_quickfire_two_other_acts_and_the_final():
    games = [[act.kind for act in planned(seed=seed)] for seed in range(30)]
    assert {(game[0], len(set(game)), game[-1]) for game in games} == {("quickfire", 4, "final")}
    assert {game[1] for game in games} == {"theme", "same_page", "by_eye"}


@pytest.mark.parametrize("seed", range(5))
def test_the_draw_avoids_the_acts_of_the_last_game(seed):
    kinds = ("by_eye", "flashback", "final", "quickfire", "theme", "same_page", "final")
    with_house = planned(seed=seed, kinds=kinds, flashbacks=tuple(MADE_UP_FLASHBACKS))
    assert {act.kind for act in with_house[1:3]} == {"by_eye", "flashback"}
    assert planned(seed=seed, kinds=kinds)[1].kind == "by_eye"


def test_the_longest_game_repeats_no_theme_prompt_or_flashback_nor_any_that_was_met_lately():
    def topics(acts):
        return [(act.kind, each.topic) for act in acts for each in act.questions if each.topic]

    met = topics(planned(minutes=10))
    keys = tuple(key for _, key in met)
    acts = planned(minutes=60, topics=keys, flashbacks=tuple(MADE_UP_FLASHBACKS))
    assert len({*met, *topics(acts)}) == len(met) + len(topics(acts)) > 150
    assert [act.kind for act in acts].count("flashback") == 1
