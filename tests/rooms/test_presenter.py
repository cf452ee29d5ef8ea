"""A room that its host runs: the remote, and the approval of names and cues."""

import json
import re
from itertools import product
from random import Random

import pytest

from huecue import limits
from huecue.game.ways import MODES
from tests.support.table import Table

WORDED = ("rename", "cue", "fix_cue", "write_cue", "explain_cue")


def presented(hub, players=4, **options):
    table = Table(hub, players, presenter=True, **options)
    table.pair_remote()
    return table.approve_all()


def names(table):
    return [player["name"] for player in table.view["players"]]


def answer(table, text, *, approve):
    [id_] = [proposal["id"] for proposal in table.proposals if proposal["text"] == text]
    table.remote.act("answer_proposal", proposals=[id_], approve=approve)


def own(phone):
    return [(each["kind"], each["text"], each["state"]) for each in phone.you["proposals"]]


def hearers(table, word):
    """The screens that have ever been sent this word."""
    screens = [table.tv, table.remote, *table.phones]
    return [s for s in screens if word.lower() in json.dumps([s.views, s.events]).lower()]


def due_a_cue(table):
    """A phone whose cue is due, in a game that has just been started."""
    table.tv.act("start")
    giver = table.mover
    if not giver.you["target"]:
        giver.act("pick", cell=giver.you["card"][0])
    return giver


def test_only_the_host_switches_it_on_and_only_in_the_lobby(hub):
    table = Table(hub, 3)
    on, off = ({"options": {"presenter": value}} for value in (True, False))
    assert table.phones[0].refused("set_options", **on) == "host_only"
    assert table.tv.error("offer_remote") == "no_presenter"
    table.tv.act("set_options", **on)
    assert table.start().tv.refused("set_options", **off) == "option_fixed"
    table.tv.act("end")
    assert table.tv.refused("set_options", **off) == "option_fixed"


@pytest.mark.parametrize("mode", MODES)
def test_no_guest_is_captain_or_goes_on_from_a_reveal(hub, mode):
    table = presented(hub, mode=mode)
    assert table.tv.refused("set_captain", player="p1") == "no_captain"
    assert table.phones[0].refused("start") == "not_allowed"
    table.remote.act("start")
    table.play_to("reveal")
    hub.wait(3.5)
    for phone in table.phones:
        assert not {"next", "skip_show", "pause", "strike"} & set(phone.view["actions"])
    assert (table.view["captain"], table.view["waiting"]) == (None, [])
    for action in ("next", "end", "rematch"):
        table.remote.act(action)
    assert table.view["captain"] is None


def test_the_remotes_code_is_for_a_host_works_once_and_a_new_remote_ends_the_old(hub):
    table = Table(hub, 1, presenter=True)
    assert table.phones[0].error("offer_remote") == "host_only"
    offer = table.tv.ok("offer_remote", base="http://party.test:8480")
    assert offer["url"] == f"http://party.test:8480/remote/{table.room}#{offer['code']}"
    assert table.view["remote"] == "offered"
    request, first = {"room": table.room, "code": offer["code"]}, hub.connect()
    token = first.ok("pair_remote", **request, key="a")["token"]
    assert first.ok("pair_remote", **request, key="a")["token"] == token
    assert hub.connect().error("pair_remote", **request, key="b") == "remote_code_used"
    assert (table.view["remote"], table.view["hosts"]) == ("paired", [])
    assert offer["code"] not in json.dumps(table.phones[0].views + table.tv.views)

    hub.restart()
    table.reconnect_all()
    first = hub.connect()
    assert first.ok("watch", room=table.room, token=token)["host"]
    table.pair_remote()
    assert not first.open
    assert hub.connect().error("watch", room=table.room, token=token) == "bad_token"


@pytest.mark.parametrize("how", ["lapses", "withdrawn", "replaced"])
def test_a_code_that_was_shown_and_not_used_stops_working(hub, how):
    table = Table(hub, 1, presenter=True)
    code = table.tv.ok("offer_remote")["code"]
    if how == "lapses":
        hub.wait(limits.CLAIM_LIFE / 1000, tick=1000)
    else:
        table.tv.ok("withdraw_remote" if how == "withdrawn" else "offer_remote")
    reply = hub.connect().error("pair_remote", room=table.room, code=code, key="a")
    assert reply == "remote_code_used"


def test_a_name_is_a_number_until_it_is_approved_and_a_rejected_one_is_typed_again(hub):
    table = presented(hub, 1)
    guest = table.join("  Quokka ")
    assert (names(table), own(guest)) == (["Sari", "#2"], [("name", "Quokka", "waiting")])
    assert table.view["awaiting_approval"] == {"names": 1, "cues": 0}
    assert table.tv.refused("answer_proposal", proposals=[2], approve=True) == "remote_only"
    answer(table, "Quokka", approve=False)
    assert (own(guest), table.proposals) == ([("name", "Quokka", "rejected")], [])
    assert guest.refused("rename", player=guest.id, name="Sari") == "name_taken"
    guest.act("rename", player=guest.id, name="Budi")
    answer(table, "Budi", approve=True)
    assert (names(table), own(guest)) == (["Sari", "Budi"], [])
    assert "unnamed" not in table.view["players"][1]
    guest.act("rename", player=guest.id, name="Wombat")
    assert names(table) == ["Sari", "Budi"]
    assert hearers(table, "Quokka") == hearers(table, "Wombat") == [table.remote, guest]


def test_words_that_are_changed_after_the_host_saw_them_are_not_approved_by_that_tap(hub):
    table = presented(hub, 0)
    guest = table.join("Budi")
    [seen] = table.proposals
    guest.act("rename", player=guest.id, name="Quokka")
    table.remote.act("answer_proposal", proposals=[seen["id"]], approve=True)
    assert (names(table), own(guest)) == (["#1"], [("name", "Quokka", "waiting")])


def test_of_two_who_ask_for_one_name_the_second_is_told_that_it_is_taken(hub):
    table = presented(hub, 0)
    _, second = table.join("Sam"), table.join("sam")
    assert (names(table.approve_all()), own(second)) == (["Sam", "#2"], [("name", "sam", "taken")])
    table.remote.act("rename", player=second.id, name="Sam B")
    assert (names(table), own(second)) == (["Sam", "Sam B"], [])


def test_a_leaver_comes_back_under_the_spelling_that_was_approved(hub):
    table = presented(hub, 2)
    table.phones.pop().act("leave")
    assert table.join("BUDI").id == "p2"
    assert (names(table), table.proposals) == (["Sari", "Budi"], [])


def test_switching_on_hides_the_names_that_are_there_and_switching_off_lets_them_in(hub):
    table = Table(hub, 3)
    table.tv.act("add_bot")
    table.tv.act("remove", player=table.phones.pop().id)
    table.tv.act("set_options", options={"presenter": True})
    assert (names(table), table.view["captain"]) == (["#1", "#2", "Pixel"], None)
    assert hub.connect().error("join", room=table.room, name="Chloe") == "name_taken"
    table.claim(name="Chloe")
    assert not [name for name in ("Sari", "Budi", "Chloe") if name in json.dumps(table.view)]
    table.pair_remote()
    answer(table, "Budi", approve=False)
    table.tv.act("set_options", options={"presenter": False})
    assert (names(table), table.view["captain"]) == (["Sari", "#2", "Pixel"], "p1")
    assert not table.remote.open


@pytest.mark.parametrize("mode", MODES)
def test_a_cue_waits_unseen_with_the_timer_held_and_can_be_typed_again(hub, mode):
    table = presented(hub, mode=mode, turn_seconds=30)
    giver = due_a_cue(table)
    assert giver.refused("cue", text="red") == "cue_colour"
    hub.wait((table.view["deadline"] - hub.now) / 1000 - 2)
    giver.act("cue", text=" quokka", confirmed=True)
    step = table.view["step"]
    assert (table.view["deadline"], table.view["time_left"]) == (None, 2000)
    hub.wait(100, tick=1000)
    hub.restart()
    table.reconnect_all()
    giver = table.phone(giver.id)
    assert (table.view["step"], own(giver)) == (step, [("cue", "quokka", "waiting")])

    answer(table, "quokka", approve=False)
    assert own(giver) == [("cue", "quokka", "rejected")]
    assert table.view["deadline"] == hub.now + limits.SECOND_CHANCE
    giver.act("cue", text="lagoon")
    assert hearers(table, "lagoon") == [table.remote, giver]
    answer(table, "lagoon", approve=True)
    assert own(giver) == []
    assert "lagoon" in table.play_to("over").view["used_cues"]
    assert hearers(table, "quokka") == [table.remote, giver]


def test_a_correction_a_meaning_and_a_cue_that_is_written_in_all_wait(hub):
    table = presented(hub)
    giver = due_a_cue(table)
    next(p for p in table.phones if p is not giver).act("set_language", language="es")
    giver.act("cue", text=None)
    assert table.mover.refused("object") == "already_ruled"
    for kind, text in (("write_cue", "zorblex"), ("fix_cue", "zorblax"), ("explain_cue", "rana")):
        giver.act(kind, cue=1, text=text, confirmed=True)
        assert (own(giver), hearers(table, text)) == (
            [(kind, text, "waiting")],
            [table.remote, giver],
        )
        table.approve_all()
    [cue] = table.view["cues"]
    assert (cue["text"], cue["meanings"]) == ("zorblax", {"es": "rana"})


@pytest.mark.parametrize("mode", MODES)
def test_a_cue_goes_when_the_host_skips_it_and_is_not_approved_into_another_round(hub, mode):
    table = presented(hub, mode=mode)
    giver = due_a_cue(table)
    giver.act("cue", text="quokka", confirmed=True)
    [proposal] = table.proposals
    for _ in range(2):
        table.remote.act("skip_turn")
    table.remote.act("answer_proposal", proposals=[proposal["id"]], approve=True)
    assert (table.proposals, hearers(table, "quokka")) == ([], [table.remote, giver])


@pytest.mark.parametrize("mode", MODES)
def test_a_giver_whose_phone_locks_while_their_cue_waits_keeps_it(hub, mode):
    table = presented(hub, 8, mode=mode)
    giver = due_a_cue(table)
    giver.act("cue", text="lagoon")
    giver.close()
    hub.wait(60, tick=1000)
    table.remote.act("pause")
    table.approve_all()
    shown = [*table.view["used_cues"], *table.remote.view["approvals"]["unplayed_cues"]]
    assert (shown, table.view["paused"], table.view["deadline"]) == (["lagoon"], True, None)


def test_a_name_that_waits_does_not_hold_the_timer_and_computers_need_no_approval(hub):
    table = presented(hub, 1, mode="teams")
    for _ in range(3):
        table.remote.act("add_bot")
    table.remote.act("start")
    deadline = table.view["deadline"]
    table.join("Late")
    hub.wait(5)
    assert [proposal["kind"] for proposal in table.proposals] == ["name"]
    assert any(team["ready"] for team in table.view["teams"]) or table.view["phase"] == "guess1"
    assert table.view["deadline"] >= deadline


def test_the_time_that_approval_takes_counts_against_the_minutes(hub):
    table = presented(hub, 8, mode="teams", minutes=20)
    table.remote.act("start")
    began = hub.now
    while table.view["phase"] != "over":
        hub.wait(20, tick=1000)
        if table.view["phase"] in ("cue1", "cue2"):
            table.mover.act("cue", text="lagoon")
            hub.wait(60, tick=1000)
        table.play_teams_phase()
    assert 15 <= (hub.now - began) / 60_000 <= 20


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("mode", MODES)
def test_no_word_that_was_not_approved_leaves_the_hub_but_for_the_remote(hub, mode, seed):
    """Guests send a new word in every action that takes one, and the host approves only some."""
    random, table = Random(seed), presented(hub, 6, mode=mode)
    words = (f"zork{a}{b}{c}x" for a, b, c in product("aeiou", "bdfgklmnprstvz", "aeiou"))
    authors, approved = {}, set()
    table.phones[1].act("set_language", language="es")
    table.remote.act("start")
    for turn in range(2000):
        if table.view["phase"] == "over" or len(authors) > 300:
            break
        if turn % 20 == 0 and len(table.phones) < 9:
            word = next(words)
            authors[word] = table.join(word)
        for phone in table.phones:
            offered = [kind for kind in WORDED if kind in phone.view["actions"]]
            if offered != ["rename"] or random.random() < 0.05:
                for kind in random.sample(offered, min(1, len(offered))):
                    authors[word := next(words)] = phone
                    fields = {"text": word, "name": word, "player": phone.id, "cue": 1}
                    phone.send("act", {"type": kind, "confirmed": True, **fields})
        hub.wait(1)
        for proposal in table.proposals:
            if approve := random.random() < 0.5:
                approved.add(proposal["text"])
            table.remote.act("answer_proposal", proposals=[proposal["id"]], approve=approve)
        if table.view["phase"] in ("pick", "guess1", "guess2", "reveal"):
            go_on(table)
        elif table.view["act"]:
            for phone in [p for p in table.guessers if "pick" in p.view["actions"]]:
                phone.act("pick", cell=phone.you["card"][0])
    if table.view["phase"] != "over":
        table.remote.act("end")

    assert min(len(approved), len(authors.keys() - approved)) > 10
    for screen in (table.tv, *table.phones):
        heard = set(re.findall(r"zork\w+", json.dumps([screen.views, screen.events])))
        assert heard & approved
        assert {word for word in heard - approved if authors[word] is not screen} == set()


def go_on(table):
    if table.view["phase"] == "pick" and table.view["giver"]:
        table.move()
    else:
        table.remote.act("next" if table.view["phase"] == "reveal" else "skip_turn")
