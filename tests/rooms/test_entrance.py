"""Codes, tokens, locks and limits."""

from random import Random

import pytest

from huecue import limits
from huecue.rooms.codes import ALPHABET, is_code, new_code
from tests.support.table import Table


def test_codes_have_four_letters_none_of_which_look_alike_or_spell_a_word():
    random = Random(1)
    codes = [new_code(random) for _ in range(2000)]
    assert {len(code) for code in codes} == {4}
    assert set("".join(codes)) == set(ALPHABET)
    assert set(ALPHABET).isdisjoint("AEIOUYLV01")
    assert not any(map(is_code, ["FCKR", "SHTS", "KKKX", "XNGR", "BGST", "MMKK"]))


def test_a_code_may_be_typed_in_any_case_with_spaces_and_a_full_stop(hub):
    room = Table(hub).room
    typed = f" {room[:2].lower()} {room[2:]}."
    assert hub.connect().ok("join", room=typed, name="Kim")["room"] == room


def test_a_lost_acknowledgement_leaves_no_ghost_even_over_a_restart(hub):
    created = hub.connect().ok("create", key="k1")
    joined = hub.connect().ok("join", room=created["room"], name="Sari", key="k2")
    hub.restart()
    assert hub.connect().ok("create", key="k1") == created
    phone = hub.connect()
    assert phone.ok("join", room=created["room"], name="Sari", key="k2") == joined
    assert (len(phone.view["players"]), hub.store.count()) == (1, 1)


def test_an_action_sent_again_is_applied_once_and_acknowledged_the_same(hub):
    table = Table(hub).start().play_to("guess1")
    phone, tap = table.mover, {"cell": "A1", "id": "tap", "step": table.view["step"]}
    version = phone.act("guess", **tap)
    table.play_to("guess2")
    hub.restart()
    assert table.come_back(phone).act("guess", **tap) == version
    assert len(table.phones[1].view["pawns"]) == 3


def test_ids_belong_to_a_seat_and_refusals_are_not_remembered(hub):
    table = Table(hub).start().play_to("guess1")
    assert table.phones[2].refused("guess", cell="A2", id="1") == "not_your_turn"
    table.phones[1].act("guess", cell="A1", id="1")
    table.phones[2].act("guess", cell="A2", id="1")
    assert len(table.view["pawns"]) == 2


def test_a_late_tap_never_lands_in_a_later_turn(hub):
    table = Table(hub).start().play_to("guess1")
    step = table.view["step"]
    table.tv.act("skip_turn")
    while table.view["phase"] != "guess2" or table.view["turn"] != "p2":
        table.move()
    assert table.mover.refused("guess", cell="H15", step=step) == "stale"


def test_the_step_changes_only_with_the_decision(hub):
    table = Table(hub).start().play_to("guess1")
    step = table.view["step"]
    table.join("Late")
    table.phones[3].close()
    table.tv.act("rename", player="p1", name="Ratu")
    table.tv.act("pause")
    table.tv.act("resume")
    assert table.view["step"] == step


@pytest.mark.parametrize("name", ["Sari", " sari. ", "SÁRI", "Ѕari", "Sa\u200bri"])
def test_a_name_that_looks_like_another_is_refused_with_the_reason(hub, name):
    error = hub.connect().send("join", {"room": Table(hub).room, "name": name})["error"]
    assert (error["code"], error["params"]) == ("name_taken", {"name": "Sari"})


def test_a_token_is_good_for_its_own_room_and_role_only(hub):
    table, other = Table(hub), Table(hub)
    screen = hub.connect()
    assert screen.refused("start") == "not_in_room"
    assert screen.error("watch", room=table.room, token=other.tv.token) == "bad_token"
    assert screen.error("join", room=table.room, token=table.tv.token) == "bad_token"
    assert not screen.ok("watch", room=table.room, token=table.phones[0].token)["host"]
    assert (screen.you, screen.refused("start")) == (None, "not_a_player")


def test_no_token_or_key_is_stored_or_shown(hub):
    table = Table(hub)
    table.join("Kim", key="the-secret-key")
    stored = b"".join(file.read_bytes() for file in hub.folder.iterdir())
    assert b"Kim" in stored
    for secret in ("the-secret-key", table.tv.token, *(phone.token for phone in table.phones)):
        assert secret.encode() not in stored
        assert secret not in str(table.tv.views)


def test_a_locked_room_lets_in_only_its_own(hub):
    table = Table(hub)
    assert table.phones[0].refused("set_options", options={"locked": True}) == "host_only"
    table.tv.act("set_options", options={"locked": True})
    stranger = hub.connect()
    assert stranger.error("watch", room=table.room) == "room_locked"
    assert stranger.error("join", room=table.room, name="Kim") == "room_locked"
    assert stranger.error("claim", room=table.room) == "room_locked"
    assert stranger.error("claim", room=table.room, name="Budi") == "room_locked"
    table.phones[1].close()
    stranger.ok("claim", room=table.room, name="Budi")
    table.come_back(table.phones[2])


def test_guessing_at_codes_is_slowed_but_players_at_that_address_still_get_back(hub):
    table, guesser = Table(hub), hub.connect()
    answers = [guesser.error("watch", room="AAAA") for _ in range(101)]
    assert answers == ["no_such_room"] * 100 + ["too_many_tries"]
    assert guesser.error("watch", room=table.room) == "too_many_tries"
    assert guesser.error("watch", room=table.room, token="made-up") == "too_many_tries"
    table.come_back(table.phones[0])
    hub.connect("192.168.1.51").ok("watch", room=table.room)
    hub.wait(2)
    guesser.ok("watch", room=table.room)


def test_a_socket_may_send_a_burst_and_then_must_slow_down(hub):
    table = Table(hub)
    flooder = hub.connect()
    answers = [flooder.send("probe", {})["ok"] for _ in range(400)]
    assert answers.count(True) == limits.EVENTS_PER_CONNECTION.burst >= 100
    assert flooder.error("probe") == "too_fast"
    table.start()
    hub.wait(1)
    flooder.ok("probe")


def test_watchers_cannot_crowd_a_player_or_a_newcomer_out_of_the_room(hub):
    table = Table(hub)
    for _ in range(limits.SOCKETS_PER_ROOM - 5):
        hub.connect().ok("watch", room=table.room)
    assert hub.connect().error("watch", room=table.room) == "room_full"
    table.come_back(table.phones[0])
    assert table.join("New").you["status"] == "seated"


def test_a_room_holds_so_many_guests(hub):
    table = Table(hub, 0)
    for number in range(limits.GUESTS_PER_ROOM):
        table.join(f"Guest {number}").close()
    assert hub.connect().error("join", room=table.room, name="Kim") == "room_full"


def test_a_full_hub_refuses_new_rooms_and_serves_the_old(hub, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS_PER_HUB", 1)
    table = Table(hub)
    assert hub.connect().error("create") == "hub_full"
    table.start()


def test_idle_rooms_expire_but_not_while_a_screen_shows_them(hub):
    unjoined, abandoned, shown = Table(hub, 0), Table(hub), Table(hub)
    for screen in (unjoined.tv, abandoned.tv, *abandoned.phones):
        screen.close()

    def remaining(hours):
        hub.wait(hours * 3600, tick=600_000)
        return [bool(hub.store.load(table.room)) for table in (unjoined, abandoned, shown)]

    assert remaining(2) == [False, True, True]
    assert remaining(23) == [False, False, True]


def test_a_game_can_be_taken_up_again_after_the_hub_was_off_for_a_week(hub):
    table = Table(hub).start()
    hub.restart(after=7 * 24 * 3600)
    hub.wait(60)
    table.reconnect_all()
    table.finish_round()
