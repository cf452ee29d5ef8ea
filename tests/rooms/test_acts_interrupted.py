"""Party goes on through whatever happens at a party, in every act and while all are writing."""

import pytest

from huecue.game.ways.party import ACTS
from huecue.rooms.handovers import computers_in
from tests.support.table import Table

every_act = pytest.mark.parametrize("kind", ACTS)


def begun(hub, *acts, players=4, **options):
    hub.acts(*acts)
    return Table(hub, players, mode="party", **options).start()


def latest_news(table):
    return table.view["news"][-1]["kind"], table.view["news"][-1]["players"]


def what_lasts(screen):
    return {name: value for name, value in screen.view.items() if name not in ("now", "players")}


@every_act
def test_a_restart_loses_nothing_at_any_stage(hub, kind):
    table = begun(hub, kind)
    while table.view["act"]["round"] < 2 and table.view["act"]["stage"] != "reveal":
        if table.view["act"]["stage"] == "write":
            table.write(table.phones[1], "frog")
            table.phones[2].act("pick", cell=table.phones[2].you["card"][1])
        elif table.view["act"]["stage"] == "guess":
            table.mover.act("guess", cell="H15", net=1)
        before = [what_lasts(phone) for phone in table.phones]
        hub.restart(after=0)
        table.reconnect_all()
        assert [what_lasts(phone) for phone in table.phones] == before
        table.play_stage()
    step = table.view["step"]
    hub.restart(after=600)
    table.reconnect_all()
    hub.wait(4)
    assert (table.view["step"], table.view["phase"]) == (step, "reveal")
    hub.wait(6)
    assert table.view["step"] > step


@every_act
def test_a_pause_holds_every_stage_and_the_title_goes_on_where_it_was(hub, kind):
    table = begun(hub, kind)
    for _ in range(2):
        hub.wait(1)
        before = table.view
        table.tv.act("pause")
        hub.wait(100, tick=2000)
        table.tv.act("resume")
        assert table.view["step"] == before["step"]
        assert table.view["deadline"] == before["deadline"] + 100_000
        assert table.view["act"]["opens_at"] == before["act"]["opens_at"] + 100_000
        table.play_stage()


@every_act
def test_a_leaver_is_not_waited_for_and_a_latecomer_plays_from_the_next_cue(hub, kind):
    table = begun(hub, kind).skip_title()
    late, leaver = table.join("Kim"), table.phones[3]
    assert late.you["status"] == "waiting"
    assert table.view["joins_at"] == ("game" if kind == "final" else "cue")
    step = table.view["step"]
    leaver.act("leave")
    assert (table.view["step"], leaver.id in table.view["waiting"]) == (step, False)
    recap = table.play_to("over").view["recap"]
    missed = [late.id not in [pawn["player"] for pawn in past["pawns"]] for past in recap]
    assert missed == [kind not in ("quickfire", "theme")] + [False] * (len(recap) - 1)
    assert leaver.id not in [past["giver"] for past in recap]


@every_act
def test_a_locked_phone_is_not_waited_for(hub, kind):
    table = begun(hub, kind)
    table.phones[3].close()
    began = hub.now
    table.play_to("reveal")
    assert hub.now - began <= 11_000
    told = [(item["kind"], item["players"]) for item in table.view["news"]]
    assert told == ([("no_cue", ["p4"])] if ACTS[kind].words else [])


@every_act
def test_whoever_arrives_under_a_title_card_plays_that_act_unless_it_is_the_final(hub, kind):
    table = begun(hub, kind)
    hub.wait(3)
    step, deadline = table.view["step"], table.view["deadline"]
    late = table.join("Kim")
    assert (table.view["step"], table.view["deadline"]) == (step, deadline)
    assert bool(late.you["card"]) == bool(ACTS[kind].words)
    placed = [pawn["player"] for pawn in table.play_to("reveal").view["pawns"]]
    assert (late.id in placed) == (kind != "final")


def test_a_seat_that_is_added_to_a_phone_under_the_title_card_brings_its_own_time(hub):
    table = begun(hub, "quickfire")
    hub.connect().join(table.room, token=table.phones[0].token, phone="the family's own phone")
    deadline = table.view["deadline"]
    hub.wait(2)
    hub.connect().join(table.room, name="Kim", phone="the family's own phone")
    assert table.view["deadline"] == deadline + 60_000


def test_ending_a_game_at_its_last_reveal_is_not_ending_it_early(hub):
    table = begun(hub, "final").play_to("reveal")
    table.tv.act("end")
    assert (table.view["phase"], table.view["news"]) == ("over", [])


@every_act
def test_with_too_few_players_it_waits_and_deals_a_newcomer_in(hub, kind):
    table = begun(hub, kind, players=3)
    table.phones.pop().act("leave")
    hub.wait(200, tick=2000)
    assert (table.view["needed"], table.view["deadline"], table.view["round"]) == (1, None, 1)
    newcomer = table.join("Kim")
    assert bool(newcomer.you["card"]) == (table.view["act"]["stage"] == "write")
    assert newcomer.id in [pawn["player"] for pawn in table.play_to("reveal").view["pawns"]]


@every_act
def test_ending_it_keeps_the_scores_and_shows_nothing_that_was_not_played(hub, kind):
    table = begun(hub, "flashback", kind)
    table.guess_all(lambda phone: "P12" if phone is table.phones[2] else "A1")
    while table.view["act"]["number"] == 1:
        table.play_stage()
    if table.view["phase"] == "cue1":
        table.write(table.phones[0], "frog")
    table.tv.act("end")
    assert (table.view["winner"], len(table.view["recap"])) == ("p3", 4)
    assert "frog" not in str(table.view)
    table.tv.act("rematch")
    assert table.view["act"]["number"] == 1


@pytest.mark.parametrize("kind", ["quickfire", "by_eye", "final"])
def test_a_computer_stands_in_for_a_phone_that_has_died(hub, kind):
    table = begun(hub, kind)
    table.phones[3].close()
    table.tv.act("add_bot", player="p4", level="easy")
    recap = table.play_to("over").view["recap"]
    assert all("p4" in (past["giver"], *(p["player"] for p in past["pawns"])) for past in recap)
    assert ("p4" in [past["giver"] for past in recap]) == (kind == "quickfire")


def test_a_cue_that_a_computer_wrote_stays_its_own_when_the_player_comes_back(hub):
    table = begun(hub, "quickfire")
    table.phones.pop().close()
    table.tv.act("add_bot", player="p4", level="easy")
    table.play_to("guess1")
    table.tv.act("answer_claim", claim=table.claim(name="Dewi")[1], approve=True)
    room = hub.store.load(table.room)
    assert [computers_in(room, number) for number in (3, 4)] == [{"p4"}, set()]


def test_one_writers_move_makes_no_others_stale_and_restarts_no_timer(hub):
    table = begun(hub, "quickfire", gentle=True)
    step, deadline = table.view["step"], table.view["deadline"]
    cards = {tuple(phone.you["card"]) for phone in table.phones}
    for phone in table.phones[:3]:
        hub.wait(1)
        phone.act("new_card", step=step)
        cards.add(tuple(phone.you["card"]))
        phone.act("pick", cell=phone.you["card"][0], step=step)
        phone.ok("typing")
        phone.act("cue", text="very ripe banana", step=step)
    assert (table.view["step"], table.view["deadline"], len(cards)) == (step, deadline, 7)
    assert table.phones[0].error("typing") == "wrong_phase"


def test_the_referee_gives_away_no_cue_before_it_is_played(hub):
    table = begun(hub, "quickfire", "theme", strict=True)
    sari, budi, chloe, dewi = table.phones
    table.write(budi, "frgo")
    budi.act("fix_cue", text="frog")
    assert (budi.you["cue"], table.view["news"]) == ({"text": "frog"}, [])
    chloe.act("pick", cell=chloe.you["card"][0])
    chloe.act("cue", text="frog")  # neither refused nor doubted as a repeat
    table.write_all(["banana", "ocean"])
    assert table.view["used_cues"] == ["banana"]
    assert not any("frog" in str(screen.views) for screen in (table.tv, sari, dewi))
    table.play_to_act("theme")
    sari.act("pick", cell=sari.you["card"][0])
    assert sari.refused("cue", text="frog") == "cue_repeat"


def test_a_writer_cannot_change_a_name_until_their_cue_is_revealed(hub):
    table = begun(hub, "quickfire")
    sari, budi, *_ = table.phones
    assert budi.refused("rename", player=budi.id, name="Em") == "giver_cannot_rename"
    table.play_to("reveal")
    sari.act("rename", player=sari.id, name="Sa")
    assert budi.refused("rename", player=budi.id, name="Em") == "giver_cannot_rename"


def test_a_writer_can_explain_their_cue_before_it_is_played(hub):
    table = begun(hub, "quickfire")
    sari, budi, *_ = table.phones
    sari.act("set_language", language="es")
    table.write(sari, "zorblax")
    assert sari.you["cue"]["unexplained"] == ["en"]
    assert budi.refused("explain_cue", cue=1, text="frog") == "not_giver"
    sari.act("explain_cue", cue=1, text="frog")
    assert table.write_all().view["cues"][0]["meanings"] == {"en": "frog"}


@pytest.mark.parametrize("kind", ["flashback", "final"])
def test_the_games_own_cues_have_meanings_too(hub, kind):
    table = begun(hub, kind)
    table.phones[1].act("set_language", language="id")
    assert {tuple(cue["meanings"]) for cue in table.view["cues"]} == {("id",)}
    assert "explain_cue" not in table.phones[0].view["actions"]


def test_a_withdrawn_cue_is_void_and_the_next_is_played_at_once(hub):
    table = begun(hub, "theme").write_all()
    sari, budi, chloe, dewi = table.phones
    dewi.act("guess", cell=sari.you["target"])
    budi.act("object")
    chloe.act("rule", stands=False)
    assert (table.view["giver"], table.view["phase"], table.scores) == (budi.id, "guess1", [0] * 4)
    assert latest_news(table) == ("cue_withdrawn", [sari.id])
    assert table.view["news"][-1]["round"] == table.view["round"]
    assert table.play_to("over").view["recap"][0]["target"] is None


def test_a_cue_stands_if_nobody_rules_and_the_guessers_get_their_time_again(hub):
    table = begun(hub, "theme").write_all()
    hub.wait(15)
    table.phones[1].act("object")
    hub.wait(20)
    assert (latest_news(table)[0], table.view["deadline"]) == ("cue_stands", hub.now + 20_000)


def test_a_giver_who_leaves_or_is_passed_over_takes_only_their_own_round(hub):
    table = begun(hub, "quickfire", players=6).write_all()
    table.phones[2].act("leave")
    table.phones[0].act("leave")
    assert (latest_news(table)[0], table.view["giver"]) == ("new_captain", "p2")
    table.tv.act("pass_giver")
    assert (table.view["giver"], table.view["act"]["rounds"]) == ("p4", 5)


def test_the_writing_ends_when_the_last_who_had_not_written_leaves(hub):
    table = begun(hub, "quickfire")
    for phone in table.phones[:3]:
        table.write(phone, "frog")
    table.tv.act("remove", player="p4")
    assert (table.view["phase"], table.view["waiting"]) == ("guess1", ["p2", "p3"])


def test_an_act_in_which_nobody_wrote_gives_way_to_the_next(hub):
    table = begun(hub, "quickfire", "theme")
    step = table.view["step"]
    table.tv.act("skip_turn")
    assert (table.view["round_kind"], table.view["step"]) == ("theme", step + 1)
    assert table.tv.refused("skip_turn", step=step) == "stale"
    table.tv.act("end")
    assert (table.view["winner"], table.view["ties"], table.view["recap"]) == (None, [], [])


def test_each_seat_on_a_shared_phone_gets_the_whole_time(hub):
    hub.acts("quickfire")
    table = Table(hub, 1, mode="party")
    parent, child = table.join("Ma", phone="one"), table.join("Kit")
    table.join("Lu", phone="another")
    hub.connect().join(table.room, token=child.token, phone="one")
    assert table.start().view["act"]["lasts"] == 120_000
    assert table.write_all().view["act"]["lasts"] == 40_000
    parent.act("guess", cell="A1")
    hub.wait(39)
    assert table.view["waiting"] == [child.id, "p4"]
    hub.wait(6)
    assert (table.view["giver"], table.view["act"]["lasts"]) == (parent.id, 20_000)


def test_a_table_whose_phones_lie_idle_pauses_and_loses_few_rounds(hub):
    table = begun(hub, "same_page")
    hub.wait(600, tick=1000)
    assert (table.view["paused"], table.view["round"]) == (True, 3)
    assert (latest_news(table)[0], table.view["news"][-1]["cause"]) == ("paused", "timer")
    table.tv.act("resume")
    assert table.view["deadline"] == hub.now + 20_000


def test_one_player_who_only_lines_up_cells_keeps_the_game_going(hub):
    table = begun(hub, "same_page", "flashback")
    for _ in range(60):
        if table.view["waiting"]:
            table.phones[0].ok("aim", cell="A1")
        hub.wait(4, tick=1000)
    assert (table.view["round_kind"], table.view["paused"]) == ("final", False)


def test_the_turn_timer_does_nothing(hub):
    table = begun(hub, "quickfire", turn_seconds=5)
    deadline = table.view["deadline"]
    hub.wait(10)
    table.tv.act("set_options", options={"turn_seconds": None})
    assert table.view["deadline"] == deadline == hub.now + 54_000
