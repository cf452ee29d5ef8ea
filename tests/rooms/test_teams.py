"""Teams at a hub: the lobby, what each screen is told, and guests who come and go."""

import json

import pytest

from huecue import limits
from tests.support.local import LocalHub
from tests.support.table import Table

AWAY = limits.TEAMMATE_AWAY / 1000 + 1


def sizes(table):
    return [len(team["players"]) for team in table.view["teams"]]


def team_id(phone):
    return phone.you["team"]["id"]


def members(table, index):
    """The team's giver, its placer, and then the rest."""
    team = table.team(index)
    ids = dict.fromkeys([team["giver"], team["placer"], *team["players"]])
    return [table.phone(player) for player in ids if player]


def kinds(table):
    return [(item["kind"], item["players"]) for item in table.view["news"]]


def test_the_lobby_keeps_even_teams_as_guests_arrive_and_moves_as_few_as_it_can(hub):
    table = Table(hub, 0, mode="teams")
    before = {}
    for count in range(1, 61):
        table.join(f"Guest {count}")
        after = {p: team["id"] for team in table.view["teams"] for p in team["players"]}
        assert len(sizes(table)) == min(6, max(2, (count + 2) // 4))
        assert max(sizes(table)) - min(sizes(table)) <= 1
        moved = {after[p] for p in before if before[p] != after[p]}
        assert moved == ({table.team(-1)["id"]} if count in (10, 14, 18, 22) else set())
        before = after
    assert table.join("One too many").you.get("team") is None


def test_teams_are_dealt_by_lot_and_can_be_dealt_again(tmp_path):
    deals = set()
    for seed in (1, 2):
        hub = LocalHub(tmp_path / str(seed), seed)
        table = Table(hub, 12)
        assert table.view["teams"] == []
        assert table.tv.refused("deal_teams") == "no_such_team"
        table.tv.act("set_options", options={"mode": "teams"})
        deals.add(frozenset(table.team(0)["players"]))
        assert table.phones[1].refused("deal_teams") == "not_allowed"
        table.tv.act("deal_teams")
        deals.add(frozenset(table.team(0)["players"]))
        assert sizes(table) == [4, 4, 4]
        hub.store.close()
    assert len(deals) == 4


def test_a_guest_chooses_a_team_and_only_those_in_charge_move_another(hub):
    table = Table(hub, 9, mode="teams")
    guest, other = [p for p in table.phones[1:] if team_id(p) == "foxes"][:2]
    guest.act("choose_team", team="owls")
    assert guest.refused("choose_team", team="owls", player=other.id) == "not_allowed"
    assert guest.refused("choose_team", team="cats") == "no_such_team"
    table.tv.act("choose_team", team="owls", player=other.id)
    table.join("Tenth")
    assert (len(sizes(table)), team_id(guest), team_id(other)) == (3, "owls", "owls")
    assert table.start().tv.refused("choose_team", team="bees", player=guest.id) == "wrong_phase"


def test_with_four_a_change_of_team_is_a_swap_and_a_game_always_has_two_pairs(hub):
    table = Table(hub, 4, mode="teams")
    fox = next(phone for phone in table.phones if team_id(phone) == "foxes")
    fox.act("choose_team", team="owls")
    assert (sizes(table), team_id(fox)) == ([2, 2], "owls")
    for phone in table.phones:
        phone.act("choose_team", team="owls")
    assert sizes(table) == [0, 4]
    assert sizes(table.start()) == [2, 2]


def test_guests_who_share_a_phone_are_on_one_team_however_they_come(hub):
    table = Table(hub, 10, mode="teams")
    family = [table.join(name, phone="one") for name in ("Mum", "Kid")]
    for _ in range(5):
        table.tv.act("deal_teams")
        assert len(set(map(team_id, family))) == 1
    wanted = "owls" if team_id(family[0]) == "foxes" else "foxes"
    family[1].act("choose_team", team=wanted)
    table.start()
    family.append(table.join("Gran", phone="one"))
    assert set(map(team_id, family)) == {wanted}


def test_a_teams_cues_cursors_and_pawns_are_its_own_until_the_reveal(hub):
    table = Table(hub, 8, mode="teams").start()
    fan = table.join("Fan", only_watch=True)
    (giver, placer, *advisers), rivals = members(table, 0), members(table, 1)
    assert {p.id for p in table.phones if p.you["target"]} == {giver.id, rivals[0].id}
    assert (giver.you["target"], giver.you["card"]) == (rivals[0].you["target"], None)

    giver.act("cue", text="lagoon")
    assert [team["ready"] for team in table.view["teams"]] == [True, False]
    advisers[0].ok("aim", cell="P29")
    assert giver.error("aim", cell="A1") == "not_your_turn"
    rivals[0].act("cue", text="moss")
    assert advisers[0].refused("guess", cell="A1") == "not_your_turn"
    placer.act("guess", cell="P30")
    rivals[1].act("guess", cell="A1")
    giver.act("skip_cue")
    for phone in (giver, placer, advisers[1]):
        assert phone.aims == [{"player": advisers[0].id, "cell": "P29"}]
        assert phone.you["team"]["cues"] == [{"text": "lagoon"}]
        assert [(p["cell"], p["points"]) for p in phone.you["team"]["pawns"]] == [("P30", None)]
    for screen in (table.tv, fan, *rivals):
        heard = json.dumps([screen.views, screen.events])
        assert [word for word in ("lagoon", '"P29"', '"P30"') if word in heard] == []

    rivals[0].act("skip_cue")
    assert [team["cues"] for team in table.view["teams"]] == [
        [{"text": w}] for w in ("lagoon", "moss")
    ]
    assert (table.view["target"], fan.view["used_cues"]) == (table.target, ["lagoon", "moss"])


def test_the_strict_referee_does_not_give_away_another_teams_cue(hub):
    table = Table(hub, 4, mode="teams", strict=True).start()
    for giver in table.guessers:
        giver.act("cue", text="lagoon")
    table.play_to("reveal").tv.act("next")
    assert table.mover.refused("cue", text="lagoon") == "cue_repeat"


def test_a_team_that_missed_its_first_cue_has_two_words_for_its_only_one(hub):
    table = Table(hub, 4, mode="teams").start()
    late = members(table, 1)[0]
    assert late.refused("cue", text="wet frog") == "cue_word_count"
    hub.wait(39)
    assert table.view["phase"] == "cue1"
    hub.wait(1)
    assert (table.view["phase"], kinds(table)[-1][0]) == ("cue2", "no_cue")
    late.act("cue", text="wet frog")


def test_the_cursors_count_after_forty_seconds(hub):
    table = Table(hub, 6, mode="teams").start().play_to("guess1")
    members(table, 0)[2].ok("aim", cell=table.target)
    hub.wait(40)
    assert kinds(table) == [("skipped", [table.team(1)["placer"]])]
    table.tv.act("skip_turn")
    assert [team["gained"] for team in table.view["teams"]] == [3, 0]


def test_a_giver_corrects_explains_and_writes_in_their_own_teams_cue(hub):
    table = Table(hub, 4, mode="teams").start()
    (giver, placer), (rival, _) = members(table, 0), members(table, 1)
    placer.act("set_language", language="es")
    giver.act("cue", text="zorblex", confirmed=True)
    giver.act("fix_cue", text="zorblax", confirmed=True)
    giver.act("explain_cue", cue=1, text="rana", confirmed=True)
    assert placer.you["team"]["cues"][0]["meanings"] == {"es": "rana"}
    rival.act("cue", text=None)
    assert giver.refused("write_cue", cue=1, text="moss") == "not_giver"
    table.play_to("reveal")
    rival.act("write_cue", cue=1, text="moss")
    assert [team["cues"][0]["text"] for team in table.view["teams"]] == ["zorblax", "moss"]


def test_an_absent_giver_is_replaced_and_takes_no_more_part_in_that_round(hub):
    table = Table(hub, 8, mode="teams").start()
    giver, placer, second, _ = members(table, 0)
    hub.wait(30)
    giver.close()
    hub.wait(AWAY)
    assert (table.team(0)["giver"], table.team(0)["placer"]) != (giver.id, placer.id)
    second = table.phone(table.team(0)["giver"])
    assert kinds(table) == [("giver_replaced", [second.id])]
    assert table.view["deadline"] - hub.now >= 14_000
    giver = table.come_back(giver)
    second.act("cue", text="lagoon")
    assert (giver.you["target"], giver.you["team"]["benched"]) == (None, [giver.id])
    assert giver.error("aim", cell="A1") in ("not_your_turn", "wrong_phase")
    assert giver.refused("rename", player=giver.id, name="M15") == "giver_cannot_rename"
    table.finish_round()
    assert table.team(0)["giver"] == giver.id


def test_an_absent_placer_is_replaced_and_a_team_that_is_all_away_is_not_waited_for(hub):
    table = Table(hub, 8, mode="teams").start().play_to("guess1")
    _, placer, adviser, _ = members(table, 0)
    for phone in (placer, *members(table, 1)):
        phone.close()
    hub.wait(AWAY)
    assert kinds(table) == [("placer_replaced", [table.team(0)["placer"]])]
    table.phone(table.team(0)["placer"]).act("guess", cell="A1")
    hub.wait(limits.GIVER_AWAY / 1000 - AWAY)
    assert table.view["phase"] == "cue2"
    assert adviser.you["blocked"] == ["A1"]


def test_a_latecomer_joins_the_smallest_team_at_the_next_cue_and_has_its_score(hub):
    table = Table(hub, 5, mode="teams").start()
    table.finish_round()
    smallest = sizes(table).index(2)
    late = table.play_to("guess1").join("Late")
    assert (late.you["status"], late.you.get("team"), late.view["joins_at"]) == (
        "waiting",
        None,
        "cue",
    )
    table.play_to("cue2")
    assert late.you["team"]["cues"]
    assert (team_id(late), table.scores[-1]) == (table.team(smallest)["id"], [5, 4][smallest])


def test_a_team_that_falls_below_two_is_folded_and_its_giver_cannot_tell_the_colour(hub):
    table = Table(hub, 10, mode="teams").start()
    index = sizes(table).index(3)
    giver, *leavers = members(table, index)
    gone = team_id(giver)
    for phone in leavers:
        phone.act("leave")
    assert gone not in [team["id"] for team in table.view["teams"]]
    assert (sizes(table), giver.you["team"]["benched"]) == ([4, 4], [giver.id])
    assert ("team_changed", [giver.id]) in kinds(table)
    table.play_to("guess1")
    assert giver.error("aim", cell="A1") == "not_your_turn"
    assert (giver.aims, giver.you["target"], giver.you["team"]["cues"]) == ([], None, [])
    assert len(table.play_to("over").view["recap"]) == 10


def test_with_three_left_the_game_waits_for_a_fourth(hub):
    table = Table(hub, 4, mode="teams").start().play_to("guess1")
    members(table, 0)[1].act("leave")
    assert (table.view["needed"], table.view["phase"], table.view["deadline"]) == (
        1,
        "guess1",
        None,
    )
    newcomer = table.join("Fourth")
    assert (table.team(0)["placer"], table.view["needed"]) == (newcomer.id, 0)
    newcomer.act("guess", cell="A1")


def test_winners_who_go_home_from_the_last_reveal_have_still_won(hub):
    table = Table(hub, 10, mode="teams").start()
    for _ in range(4):
        table.finish_round()
    for phone in members(table.play_to("reveal"), 0)[1:]:
        phone.act("leave")
    table.tv.act("next")
    assert [(team["score"], team["place"]) for team in table.view["teams"]] == [
        (25, 1),
        (20, 2),
        (10, 3),
    ]


def test_the_ending_has_each_side_an_award_for_all_and_the_same_teams_for_a_rematch(hub):
    table = Table(hub, 28, mode="teams").start().play_to("over")
    view = table.view
    assert [team["points"] for team in view["teams"][:3]] == [[5] * 5, [4] * 5, [2] * 5]
    assert (view["winner"], view["ties"], view["standings"][0]["score"]) == (None, [], 25)
    assert [(r["number"], r["team"]) for r in view["recap"][5:7]] == [(1, "cats"), (2, "foxes")]
    assert [a["player"] for a in view["awards"]] == [s["player"] for s in view["standings"]]
    clearest = next(award for award in view["awards"] if award["kind"] == "clearest_cue")
    assert view["recap"][clearest["round"]]["giver"] == clearest["player"]
    table.tv.act("rematch")
    assert [t["players"] for t in table.view["teams"]] == [t["players"] for t in view["teams"]]


def test_computers_give_and_place_and_follow_only_their_own_teams_cursors(hub):
    table = Table(hub, 1, mode="teams")
    for _ in range(5):
        table.tv.act("add_bot")
    person = table.start().phones[0]
    for _ in range(2000):
        if (phase := table.view["phase"]) == "over":
            break
        team = person.you["team"]
        cell = f"A{len(team['cues'])}"
        if team["choosing"] and person.id != team["giver"] and table.view["since"] > hub.now - 1500:
            person.ok("aim", cell=cell)
        if person.id in table.view["waiting"]:
            kind = "next" if phase == "reveal" else phase[:-1]
            person.act(kind, cell=cell, text=None)
        hub.wait(1)
    recap = table.view["recap"]
    assert [len(side["pawns"]) for side in recap] == [2] * 10
    for side in recap:
        was_pointed_at = side["team"] == team_id(person) and side["giver"] != person.id
        assert ([pawn["cell"] for pawn in side["pawns"]] == ["A1", "A2"]) == was_pointed_at
    assert sum(table.team(index)["score"] for index in (0, 1)) > 0


@pytest.mark.parametrize("minutes", [5, 10, 20, 45])
@pytest.mark.parametrize("seconds_a_move", [12, 25, 38])
def test_a_game_to_the_clock_ends_within_its_minutes_and_uses_most(hub, minutes, seconds_a_move):
    table = Table(hub, 8, mode="teams", minutes=minutes).start()
    began, announced = hub.now, []
    while table.view["phase"] != "over":
        if table.view["phase"] == "cue1":
            announced.append(table.view["round"] == table.view["rounds"])
        hub.wait(20 if table.view["phase"] == "reveal" else seconds_a_move, tick=1000)
        table.play_teams_phase()
    a_round = 4 * seconds_a_move + 20
    assert minutes * 60 - 1.5 * a_round <= (hub.now - began) / 1000 <= minutes * 60
    # Only a first round that is slower than anybody could know turns out to be the last.
    assert announced == [*[False] * (len(announced) - 1), len(announced) > 1]


def test_a_round_of_sixty_reaches_each_phone_in_few_bytes_and_says_who_is_ready(hub):
    table = Table(hub, 0, mode="teams")
    for number in range(60):
        table.join(f"The longest name {number:03}")
    for phone in table.phones:
        phone.bytes_received = 0
    table.start()
    onlooker = members(table, 5)[5]
    members(table, 0)[0].act("cue", text="moss")
    hub.wait(1)
    assert onlooker.events["progress"][-1]["players"] == table.view["waiting"]
    for phase in ("guess1", "guess2"):
        table.play_to(phase)
        advisers = [phone for phone in table.phones if not phone.you["target"]]
        for second in range(39):
            for phone in advisers:
                phone.ok("aim", cell=f"H{second % 20 + 10}")
            hub.wait(1)
    table.play_to("reveal").tv.act("skip_show")
    assert max(phone.bytes_received for phone in table.phones) <= 300_000


def test_the_captain_writes_in_another_teams_whispered_cue_only_at_the_reveal(hub):
    table = Table(hub, 6, mode="teams").start()
    captain, (giver, placer, _) = members(table, 0)[2], members(table, 1)
    table.tv.act("set_captain", player=captain.id)
    giver.act("cue", text=None)
    write = {"cue": 1, "text": "moss", "team": "owls"}
    assert "write_cue" not in captain.view["actions"] + table.view["actions"]
    members(table, 0)[0].act("cue", text=None)
    assert captain.refused("write_cue", **write) == "nothing_to_write"
    captain.act("write_cue", cue=1, text="lagoon")
    table.play_to("reveal")
    assert placer.refused("write_cue", **write) == "not_giver"
    assert members(table, 1)[0].refused("write_cue", **write | {"team": "foxes"}) == "not_allowed"
    captain.act("write_cue", **write)
    assert [team["cues"][0]["text"] for team in table.view["teams"]] == ["lagoon", "moss"]


def test_a_giver_may_name_their_own_team_when_writing_a_cue_in(hub):
    table = Table(hub, 4, mode="teams").start()
    giver = next(p for p in table.phones if p.you["target"] and p.id != table.view["captain"])
    own, other = sorted(table.view["teams"], key=lambda team: team["giver"] != giver.id)
    giver.act("cue", text=None)
    assert giver.refused("write_cue", cue=1, text="moss", team=other["id"]) == "not_allowed"
    giver.act("write_cue", cue=1, text="🐸", team=own["id"])
    assert giver.you["team"]["cues"] == [{"text": "frog"}]
