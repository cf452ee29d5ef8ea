"""Asking for a seat back, or for the host's powers."""

import re
from random import SystemRandom

import pytest

from huecue import limits
from tests.support.table import Table


def test_a_guest_with_a_dead_phone_gets_their_seat_back_once_it_is_approved(hub):
    table = Table(hub).start().play_to("cue1")
    old, target = table.giver, table.giver.you["target"]
    new, request = table.claim(name="sari")
    assert new.error("join", room=table.room, token=new.token) == "claim_pending"
    assert table.phones[1].refused("answer_claim", claim=request, approve=True) == "not_allowed"
    table.tv.act("answer_claim", claim=request, approve=True)

    assert new.join(table.room, token=new.token).you["target"] == target
    assert old.you is None
    assert old.refused("cue", text="banana") == "not_a_player"
    assert old.error("join", room=table.room, token=old.token) == "bad_token"


@pytest.mark.parametrize("fate", ["refused", "ignored", "beaten"])
def test_typing_a_name_is_never_enough(hub, fate):
    table = Table(hub)
    thief, request = table.claim(name="Budi")
    if fate == "refused":
        table.phones[0].act("answer_claim", claim=request, approve=False)
    elif fate == "beaten":
        table.phones[0].act("answer_claim", claim=table.claim(name="Budi")[1], approve=True)
    else:
        hub.wait(181)
    assert thief.error("join", room=table.room, token=thief.token) == "bad_token"
    assert (table.view["claims"], thief.views) == ([], [])


def test_a_television_gets_the_hosts_powers_once_the_captain_approves(hub):
    table = Table(hub)
    television, request = table.claim()
    assert television.error("watch", room=table.room, token=television.token) == "claim_pending"
    table.phones[0].act("answer_claim", claim=request, approve=True)
    assert television.ok("watch", room=table.room, token=television.token)["host"]
    television.act("start")
    table.tv.act("pause")


def test_each_open_claim_has_a_code_of_its_own_that_its_asker_is_told(hub, monkeypatch):
    table = Table(hub)
    monkeypatch.setattr(SystemRandom, "choice", lambda _, codes: codes[0])
    askers = [table.claim(name="Budi")[0] for _ in range(limits.CLAIMS_PER_ROOM)]
    codes = [claim["code"] for claim in table.view["claims"]]
    assert [asker.code for asker in askers] == codes
    assert len(set(codes)) == len(codes)
    assert all(re.fullmatch(r"\d{3}", code) for code in codes)
    pending = askers[3].send("join", {"room": table.room, "token": askers[3].token})
    assert pending["error"]["params"] == {"code": codes[3]}


@pytest.mark.parametrize("name", ["Budi", None])
def test_a_repeated_claim_gets_the_same_answer_even_once_it_is_approved(hub, name):
    table, ask = Table(hub), {"name": name, "key": "k"}
    first = hub.connect().ok("claim", room=table.room, **ask)
    assert hub.connect().ok("claim", room=table.room, **ask) == first
    table.tv.act("answer_claim", claim=table.view["claims"][0]["id"], approve=True)
    assert hub.connect().ok("claim", room=table.room, **ask) == first
    assert table.view["claims"] == []


def test_a_key_does_not_choose_the_code(hub):
    table, codes = Table(hub), set()
    for _ in range(5):
        asker, _ = table.claim(key="k")
        asker.ok("withdraw_claim", room=table.room, token=asker.token)
        codes.add(asker.code)
    assert len(codes) > 1


def test_a_claim_is_withdrawn_by_its_own_token_and_only_while_it_is_open(hub):
    table = Table(hub)
    (quitter, dead), (owner, live) = table.claim(name="Budi"), table.claim(name="Budi")
    for token in (quitter.token, quitter.token, "made-up"):
        quitter.ok("withdraw_claim", room=table.room, token=token)
    assert table.tv.refused("answer_claim", claim=dead, approve=True) == "no_such_claim"
    version = table.tv.act("answer_claim", claim=live, approve=True)
    owner.ok("withdraw_claim", room=table.room, token=owner.token)
    assert owner.join(table.room, token=owner.token).view["version"] == version


@pytest.mark.parametrize("flood", ["one address", "one connection", "one seat"])
def test_junk_claims_neither_block_a_real_one_nor_push_it_out(hub, flood):
    table, flooder = Table(hub), hub.connect()

    def junk(names):
        for name in names:
            if flood == "one address":
                table.claim(hub.connect("192.168.1.66"), name=name)
            elif flood == "one connection":
                hub.wait(10, tick=1000)
                table.claim(flooder, name=name)
            else:
                table.claim(name="Sari")

    junk(["Budi"] * limits.CLAIMS_PER_ROOM)
    owner, request = table.claim(name="Budi")
    junk(["Budi"] * (limits.CLAIMS_PER_ROOM + 1))
    assert len(table.view["claims"]) == limits.CLAIMS_PER_ROOM
    table.tv.act("answer_claim", claim=request, approve=True)
    assert owner.join(table.room, token=owner.token).id == "p2"


def test_one_connection_may_make_only_so_many_claims_but_may_repeat_one(hub):
    table, asker = Table(hub), hub.connect()
    for key in range(limits.CLAIMS_PER_CONNECTION.burst):
        table.claim(asker, key=str(key))
    assert asker.reopen().error("claim", room=table.room) == "too_many_claims"
    table.claim(asker, key="0")


def test_a_claim_does_not_store_the_askers_address(hub):
    table = Table(hub)
    table.claim(hub.connect("192.168.1.66"))
    assert "192.168" not in repr(hub.store.load(table.room))
