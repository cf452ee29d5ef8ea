"""Long-polling is as good as a WebSocket, and bad HTTP gets an answer."""

from contextlib import closing

import pytest
import websocket

from huecue.limits import UNFETCHED_PACKETS
from tests.support.polling import Poller, batch, http
from tests.support.process import until
from tests.support.table import Table

PROBE = ("probe", {})


def acknowledged(packets):
    return [int(packet[2 : packet.index("[")]) for packet in packets if packet.startswith("43")]


def test_a_long_batch_is_answered_whole_and_in_order(shared_hub):
    phone = Poller(shared_hub)
    assert phone.post(batch(*[PROBE] * 100)) == 200
    assert acknowledged(phone.fetch()) == list(range(100))


def test_a_packet_that_a_websocket_ignores_does_not_lose_its_batch(shared_hub):
    phone = Poller(shared_hub)
    for odd in ("6", "2", "0", "b!", "4" + "[" * 5000):
        assert phone.post(f"{odd}\x1e{batch(PROBE)}") == 200
        assert acknowledged(phone.fetch()) == [0]


def test_a_post_that_is_no_batch_is_refused_and_ends_only_its_own_session(shared_hub):
    table = Table(shared_hub)
    for body in (b"9", b"hello", b"4\x1e", b"\xff", b"4" * 70_000):
        stranger = Poller(shared_hub)
        assert (stranger.post(body), stranger.post(batch(PROBE))) == (400, 400), body[:9]
    table.start()


def test_a_client_that_never_fetches_cannot_pile_up_answers(shared_hub):
    hoarder, body = Poller(shared_hub), batch(*[PROBE] * 1000)
    statuses = [hoarder.post(body) for _ in range(UNFETCHED_PACKETS // 1000 + 1)]
    assert (statuses[0], statuses[-1]) == (200, 400)


def test_polling_goes_on_while_an_upgrade_hangs(shared_hub):
    phone = Poller(shared_hub)
    address = f"ws://127.0.0.1:{shared_hub.port}{phone.path.replace('polling', 'websocket')}"
    upgrade = websocket.create_connection(address)
    phone.post(batch(PROBE))
    until(lambda: acknowledged(phone.fetch()) == [0], seconds=5)
    upgrade.shutdown()


def test_a_websocket_handshake_with_a_part_missing_gets_400(shared_hub):
    whole = {
        "Upgrade": "websocket",
        "Connection": "Upgrade",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    }
    for path in ("/socket.io/?EIO=4&transport=polling", Poller(shared_hub).path):
        for missing in whole:
            with closing(http(shared_hub)) as connection:
                headers = {name: whole[name] for name in whole if name != missing}
                connection.request("GET", path.replace("polling", "websocket"), headers=headers)
                assert connection.getresponse().status == 400, missing


@pytest.mark.parametrize(
    ("header", "status"),
    [({"Content-Length": "9" * 12}, 413), ({"Transfer-Encoding": "chunked"}, 411)],
)
def test_a_body_that_need_never_end_is_refused_unread_and_unlogged(shared_hub, header, status):
    with closing(http(shared_hub)) as connection:
        connection.request("POST", "/j/KXQP", headers=header)
        assert connection.getresponse().status == status
    assert "KXQP" not in shared_hub.log
