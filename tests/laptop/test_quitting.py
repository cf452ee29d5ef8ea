import pytest
import websocket

from tests.support.process import PATIENCE, until
from tests.support.table import Table


def test_the_host_quits_every_screen_is_told_and_the_game_is_kept(real_hub):
    table, other = Table(real_hub).start(), Table(real_hub, 1)
    table.tv.ok("quit")
    assert real_hub.process.wait(PATIENCE) == 0
    for screen in (table.tv, *table.phones, *other.phones):
        assert until(lambda: screen.events["goodbye"]) == [{"reason": "quit"}]  # noqa: B023
    real_hub.start()
    phone = real_hub.connect()
    phone.ok("join", room=table.room, token=table.phones[0].token)
    assert phone.view["phase"] == table.view["phase"] != "lobby"


def test_nobody_else_can_quit(shared_hub):
    table = Table(shared_hub, 1)
    assert shared_hub.connect().error("quit") == "not_in_room"
    assert table.phones[0].error("quit") == "host_only"
    rebound = f"rebound.example:{shared_hub.port}"
    for elsewhere in (
        {"header": ["X-Forwarded-For: 203.0.113.9"]},
        {"host": rebound, "origin": f"http://{rebound}"},
    ):
        host = shared_hub.connect(**elsewhere)
        host.ok("watch", room=table.room, token=table.tv.token)
        assert host.error("quit") == "laptop_only"
    for site in ("https://evil.example", "http://127.0.0.1:1"):
        with pytest.raises(websocket.WebSocketBadStatusException):
            shared_hub.connect(origin=site)
    assert table.tv.events["goodbye"] == []
