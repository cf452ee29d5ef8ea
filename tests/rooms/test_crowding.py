"""No guest can use up what the others need, although all may share one address."""

import json
from contextlib import closing

import pytest
import websocket

from huecue import limits
from tests.support.process import PATIENCE
from tests.support.table import Table


@pytest.mark.parametrize("event", ["join", "watch"])
def test_one_token_has_only_so_many_sockets(hub, event):
    table = Table(hub)
    greeting = {"room": table.room, "token": table.phones[1].token}
    admitted = [hub.connect().send(event, greeting)["ok"] for _ in range(20)]
    assert admitted.count(True) == limits.SOCKETS_PER_TOKEN - 1
    table.phones[1].ok(event, **greeting)


def test_the_captain_and_the_tv_get_in_however_full_the_room_is(hub):
    table = Table(hub)
    for number in range(2 * limits.SOCKETS_PER_ROOM // limits.SOCKETS_PER_TOKEN):
        token = table.join(f"Guest {number}").token
        for _ in range(limits.SOCKETS_PER_TOKEN - 1):
            hub.connect().join(table.room, token=token)
    assert hub.connect().error("join", room=table.room, name="Kim") == "room_full"
    table.come_back(table.phones[0])
    hub.connect().ok("watch", room=table.room, token=table.tv.token)


def test_one_connection_cannot_fill_a_room_with_ghosts(hub):
    table, other, flooder = Table(hub, 0), Table(hub, 0), hub.connect()
    for number in range(limits.GUESTS_PER_CONNECTION):
        flooder.join(table.room, name=f"Ghost {number}", key=str(number))
    flooder.join(table.room, name="Ghost 0", key="0")
    table.tv.act("remove", player="p2")
    flooder.join(other.room, name="Ghost")
    assert flooder.reopen().error("join", room=table.room, name="Ghost") == "too_many_seats"
    table.join("Sari")


def test_a_phone_may_leave_and_join_as_often_as_it_likes(hub):
    table, phone = Table(hub), hub.connect()
    for number in range(10):
        phone.join(table.room, name=f"Name {number}").act("leave")


def test_a_new_socket_on_the_same_connection_does_not_reset_the_event_limit(hub):
    flooder = hub.connect()
    while flooder.send("probe", {})["ok"]:
        pass
    flooder.reopen()
    hub.service.tick()
    assert flooder.error("probe") == "too_fast"
    hub.connect().ok("probe")


def test_the_packets_41_and_40_lead_to_the_same_connection_on_a_real_hub(real_hub):
    room = Table(real_hub, 0).room
    url = f"ws://127.0.0.1:{real_hub.port}/socket.io/?EIO=4&transport=websocket"
    answers = []
    with closing(websocket.create_connection(url, timeout=PATIENCE)) as ws:
        for number in range(limits.GUESTS_PER_CONNECTION + 1):
            ws.send("40")
            ws.send("421" + json.dumps(["join", {"room": room, "name": f"Ghost {number}"}]))
            answers.append(next(p for p in iter(ws.recv, "") if p.startswith("431")))
            ws.send("41")
    assert "too_many_seats" in answers[-1]
