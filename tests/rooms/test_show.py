"""What the show needs: hearts, written cues, a wild miss, reactions and typing."""

from itertools import pairwise

from huecue import limits
from huecue.game.cell import distance
from tests.support.table import Table


def test_hearts_choose_the_best_cue_and_begin_no_new_step(hub):
    table = Table(hub).start()
    fan = table.join("Fan", only_watch=True)
    assert fan.refused("heart") == "wrong_phase"
    table.play_to("guess1").mover.act("guess", cell=table.free_cell(0))
    table.finish_round()
    step = table.play_to("reveal").view["step"]
    assert table.giver.refused("heart") == "own_heart"
    for phone in (fan, fan, table.phones[0], table.phones[2]):
        phone.act("heart")
    table.phones[0].act("heart", on=False)
    assert (table.view["hearts"], table.view["step"]) == (2, step)
    assert (fan.you["hearted"], table.phones[0].you["hearted"]) == (True, False)
    table.tv.act("end")
    assert ([r["hearts"] for r in table.view["recap"]], table.view["best_cue"]) == ([0, 2], 1)


def test_a_show_is_cut_short_by_those_in_charge_and_the_next_one_is_whole(hub):
    table = Table(hub).start()
    table.finish_round()
    captain, giver, other, _ = table.play_to("reveal").phones
    since = table.view["since"]
    hub.wait(1)
    assert other.refused("skip_show") == "not_allowed"
    giver.act("skip_show")
    assert (table.view["show_skipped"], table.view["since"]) == (True, since)
    table.tv.act("end")
    assert (table.view["show_skipped"], giver.refused("skip_show")) == (False, "not_allowed")
    captain.act("skip_show")
    assert table.view["show_skipped"]


def test_a_cue_said_aloud_can_be_written_in_by_the_giver_under_the_usual_rules(hub):
    table = Table(hub).start()
    giver, began = table.giver, table.view["step"]
    step = table.play_to("cue2").view["step"]
    assert table.phones[1].refused("write_cue", cue=1, text="moss") == "not_giver"
    refused = [(1, "green"), (1, "wet moss"), (2, "moss"), (3, "moss")]
    assert [giver.refused("write_cue", cue=cue, text=text) for cue, text in refused] == [
        "cue_colour",
        "cue_word_count",
        "nothing_to_write",
        "bad_request",
    ]
    giver.act("write_cue", cue=1, text=" moss ", step=began)
    assert (table.view["step"], table.view["news"][-1]["kind"]) == (step, "cue_written")
    table.play_to("reveal")
    assert giver.refused("write_cue", cue=1, text="frog") == "nothing_to_write"
    giver.act("write_cue", cue=2, text="wet frog")
    table.tv.act("end")
    assert table.view["recap"][0]["cues"] == [{"text": "moss"}, {"text": "wet frog"}]


def play_evening(table, wild_players):
    """Two games in which these players guess the far corner. Returns each reveal's wild miss."""
    teased = []
    for _ in range(2):
        while table.view["phase"] != "over":
            table.giver.act("pick", cell="A1")
            table.giver.act("cue", text=None)
            far = iter(["P16", "P17", "P18", "P19"])
            while table.view["phase"] == "guess1":
                wild = table.mover.id in wild_players
                table.mover.act("guess", cell=next(far) if wild else table.free_cell(2))
            table.giver.act("skip_cue")
            miss = table.view["wild_miss"]
            assert miss is None or (
                miss in table.view["pawns"] and distance(miss["cell"], "A1") > 5
            )
            teased.append(miss and miss["player"])
            table.move()
        table.tv.act("rematch", first_giver="p1")
    return teased


def test_the_wild_miss_goes_round_those_who_miss(hub):
    table = Table(hub, free_choice=True, turns=1).start()
    teased = play_evening(table, {"p1", "p2", "p3", "p4"})
    assert sorted(teased) == ["p1", "p1", "p2", "p2", "p3", "p3", "p4", "p4"]
    assert all(a != b for a, b in pairwise(teased))


def test_no_miss_is_better_than_picking_on_somebody(hub):
    alone = play_evening(Table(hub, free_choice=True).start(), {"p3"})
    assert list(filter(None, alone)) == ["p3"]
    pair = play_evening(Table(hub, free_choice=True).start(), {"p3", "p4"})
    assert max(pair[start : start + 9].count("p3") for start in range(len(pair))) == 2


def test_the_wild_miss_is_fixed_for_its_reveal_and_spares_one_who_had_no_idea(hub):
    table = Table(hub, free_choice=True).start()
    table.giver.act("pick", cell="A1")
    table.giver.act("cue", text=None)
    table.mover.act("guess", cell="P16", unsure=True)
    table.mover.act("guess", cell="P17")
    table.mover.act("guess", cell="A2")
    table.giver.act("skip_cue")
    table.phones.pop(2).act("leave")
    hub.restart()
    table.reconnect_all()
    assert table.view["wild_miss"]["player"] == "p3"


def test_reactions_reach_the_tv_at_a_limited_rate_and_can_be_switched_off(hub):
    table = Table(hub)
    sari, budi, *_ = table.phones
    replies = [budi.send("react", {"kind": "laugh"})["ok"] for _ in range(10)]
    assert replies.count(True) == limits.REACTIONS_PER_GUEST.burst
    assert table.tv.events["reaction"] == [{"player": "p2", "kind": "laugh"}] * replies.count(True)
    assert sari.events["reaction"] == []
    assert sari.error("react", kind="<b>") == "bad_request"
    assert table.tv.error("react", kind="wow") == "not_a_player"
    sari.act("set_options", options={"no_tv": True})
    sari.ok("react", kind="wow")
    assert budi.events["reaction"] == [{"player": "p1", "kind": "wow"}]
    sari.act("set_options", options={"reactions": False})
    assert sari.error("react", kind="wow") == "reactions_off"


def test_only_the_giver_types_and_only_while_a_cue_is_due(hub):
    table = Table(hub).start()
    assert table.giver.error("typing") == "wrong_phase"
    table.move()
    assert table.phones[1].error("typing") == "not_giver"
    table.giver.ok("typing", text="a secret")
    assert table.tv.events["typing"] == [{"player": "p1"}]
