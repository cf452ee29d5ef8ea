"""One guest's backlog of requests does not hold up the rooms.

The hub is frozen while a backlog and then a join are sent. The backlog ends by looking at the room,
so what it sees tells which was served first, with no stopwatch.
"""

import json
import signal
from contextlib import ExitStack, closing, contextmanager

import pytest

from tests.support.polling import Poller, batch, http
from tests.support.table import Table

pytestmark = pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="freezes the hub")


@contextmanager
def ahead_of_a_join(hub, room):
    guest = hub.connect()
    hub.process.send_signal(signal.SIGSTOP)
    yield
    guest.ws.send("42" + guest.as_text("join", {"room": room, "name": "Sari"}))
    hub.process.send_signal(signal.SIGCONT)


def open_connection(hub):
    """One that the hub has accepted, and is waiting on."""
    connection = http(hub)
    connection.request("GET", "/healthz")
    connection.getresponse().read()
    return closing(connection)


def test_pipelined_requests_give_way(empty_hub):
    room = Table(empty_hub, 0).room
    backlog = b"GET /healthz HTTP/1.1\r\n\r\n" * 50 + b"GET /api/nearby HTTP/1.0\r\n\r\n"
    with open_connection(empty_hub) as connection:
        with ahead_of_a_join(empty_hub, room):
            connection.sock.sendall(backlog)
        with connection.sock.makefile("rb") as answers:
            assert answers.read().endswith(b'"players":1}]')


def test_many_connections_from_one_address_count_as_one(empty_hub):
    room = Table(empty_hub, 0).room
    with ExitStack() as stack:
        connections = [stack.enter_context(open_connection(empty_hub)) for _ in range(50)]
        with ahead_of_a_join(empty_hub, room):
            for connection in connections:
                connection.request("GET", "/api/nearby")
        seen = [json.load(connection.getresponse())[0]["players"] for connection in connections]
    assert seen.count(0) < 10


def test_a_long_polling_batch_gives_way(empty_hub):
    room, poller = Table(empty_hub, 0).room, Poller(empty_hub)
    backlog = batch(*[("probe", {})] * 200, ("watch", {"room": room}))
    with open_connection(empty_hub) as connection:
        with ahead_of_a_join(empty_hub, room):
            connection.request("POST", poller.path, backlog)
        assert connection.getresponse().status == 200
    first_view = next(packet for packet in poller.fetch() if packet.startswith('42["view"'))
    assert "Sari" in first_view
