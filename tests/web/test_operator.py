"""Metrics and logs tell the rooms, sockets, action times and errors, and never a secret."""

import logging
import re

from huecue.command.activity import ActivityLog
from huecue.command.settings import read_settings
from tests.support.process import until
from tests.support.table import Table


def test_metrics_count_rooms_sockets_actions_and_errors(start_hub):
    hub = start_hub("--metrics", "0")
    table = Table(hub).start()
    table.move()
    table.tv.refused("start")
    table.tv.error(table.tv.token)
    Table(hub, 0).tv.close()
    until(lambda: hub.metrics()["huecue_sockets"] == 5)

    metrics = hub.metrics()
    assert (metrics["huecue_rooms"], metrics["huecue_stored_rooms"]) == (1, 2)
    assert metrics['huecue_event_seconds_count{event="act"}'] == 3
    assert metrics['huecue_event_seconds_sum{event="act"}'] > 0
    assert metrics['huecue_errors_total{code="wrong_phase"}'] == 1
    assert metrics['huecue_errors_total{code="unknown_event"}'] == 1
    assert not any(secret in str(metrics) for secret in (table.room, table.tv.token, "Sari"))
    assert hub.get("/metrics").status == 404


def test_metrics_are_off_unless_asked_for_and_then_on_loopback(monkeypatch):
    monkeypatch.delenv("HUECUE_METRICS", raising=False)
    assert read_settings([]).metrics is None
    assert read_settings(["--metrics", "9480"]).metrics == ("127.0.0.1", 9480)
    assert read_settings(["--metrics", "[::1]:9480"]).metrics == ("::1", 9480)


def test_the_log_has_one_line_for_each_minute_in_which_something_happened(hub, caplog):
    hub.features = [ActivityLog]
    hub.restart()
    caplog.set_level(logging.INFO)
    table = Table(hub).start()
    table.tv.refused("start")
    table.tv.error(table.tv.token)
    hub.wait(300)
    (line,) = caplog.messages
    assert re.fullmatch(
        r"rooms=1 sockets=5 actions=2 median_ms=[\d.]+ slowest_ms=[\d.]+"
        r" errors=wrong_phase:1,unknown_event:1",
        line,
    )
