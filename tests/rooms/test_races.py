"""What can happen while a hub waits for its store, made to happen at exactly that moment."""

import pytest

from tests.support.local import LocalHub
from tests.support.table import Table


class SecondHub(LocalHub):
    """It shares the first's store, but neither hears the other, as if all news were late."""

    features = ()

    def __init__(self, first):
        self._first = first
        super().__init__(first.folder)

    def _open_store(self):
        return self._first.store


@pytest.fixture
def second(hub):
    return SecondHub(hub)


@pytest.fixture
def after_next(hub, monkeypatch):
    """Do something between the store's next answer to this method and the hub's seeing it."""

    def arrange(method, meanwhile):
        results, real = [], getattr(hub.store, method)

        def slow(*arguments):
            monkeypatch.setattr(hub.store, method, real)
            answer = real(*arguments)
            results.append(meanwhile())
            return answer

        monkeypatch.setattr(hub.store, method, slow)
        return results

    return arrange


@pytest.mark.parametrize("moment", ["load", "receipt", "save"])
@pytest.mark.parametrize("step", [None, 1])
def test_an_action_resent_to_another_hub_applies_once(hub, second, after_next, moment, step):
    table = Table(hub)
    again = second.connect().join(table.room, token=table.phones[0].token)
    again.act("rename", player="p1", name="Al")  # so that the first hub has to ask the store
    action = {"type": "start" if step else "add_bot", "id": "tap", "step": step}
    version = again.view["version"]
    twin = after_next(moment, lambda: again.ok("act", **action))
    assert [table.phones[0].ok("act", **action)] == twin
    assert hub.store.load(table.room).version == version + 1


def test_two_different_actions_at_once_both_count(hub, second):
    table = Table(hub)
    other = second.connect().join(table.room, token=table.phones[1].token)
    other.act("rename", player="p2", name="Bo")
    table.phones[0].act("rename", player="p1", name="Al")
    assert [player["name"] for player in table.view["players"][:2]] == ["Al", "Bo"]


def test_an_action_is_judged_by_the_stored_room_and_not_by_the_one_last_shown(hub, second):
    table = Table(hub)
    second.connect().join(table.room, token=table.phones[0].token).act("start")
    table.tv.act("pause")
    assert table.view["paused"]


def test_a_create_resent_to_another_hub_gives_the_same_room(hub, second, after_next):
    twin = after_next("load_by_key", lambda: second.connect().ok("create", key="k"))
    assert [hub.connect().ok("create", key="k")] == twin
    assert hub.store.count() == 1


def test_a_join_resent_to_another_hub_gives_the_same_seat(hub, second, after_next):
    join = {"room": Table(hub, 0).room, "name": "Sari", "key": "k"}
    twin = after_next("load", lambda: second.connect().ok("join", **join))
    phone = hub.connect()
    assert [phone.ok("join", **join)] == twin
    assert len(phone.view["players"]) == 1


def test_a_change_that_is_overtaken_before_it_is_shown_is_not_shown(hub, after_next):
    table = Table(hub)
    after_next("save", lambda: table.tv.act("add_bot"))
    assert table.tv.act("add_bot") == table.view["version"] - 1


def test_a_screen_that_arrives_during_a_change_gets_the_newer_view(hub, after_next):
    table, late = Table(hub), hub.connect()
    changed = after_next("load", lambda: table.tv.act("start"))
    late.ok("watch", room=table.room)
    assert [view["version"] for view in late.views] == changed


def test_a_socket_that_closes_on_its_way_in_leaves_nothing_behind(hub, after_next):
    table = Table(hub)
    table.phones[1].close()
    phone = hub.connect()
    after_next("load", phone.close)
    phone.send("join", {"room": table.room, "token": table.phones[1].token})
    assert not table.view["players"][1]["connected"]
    for screen in (table.tv, *table.phones):
        screen.close()
    assert hub.service.hub.presence.rooms == {}


def test_a_socket_found_dead_while_views_go_out_shows_as_away_to_all(hub, monkeypatch):
    table, emit = Table(hub), hub.emit

    def emit_or_close(event, message, to):
        if hub.screens.get(to) is table.phones[1]:
            table.phones[1].close()  # as Engine.IO does when a pong is overdue
        emit(event, message, to)

    monkeypatch.setattr(hub, "emit", emit_or_close)
    table.start()
    assert not table.phones[3].view["players"][1]["connected"]


@pytest.mark.parametrize("due", ["timer", "computer"])
def test_what_is_due_happens_once_even_if_two_hubs_think_it_theirs(hub, second, due):
    table = Table(hub, turn_seconds=30)
    table.tv.act("add_bot")
    table.tv.act("start", first_giver="p1" if due == "timer" else "p5")
    second.connect().join(table.room, token=table.phones[1].token)
    version, seconds = table.view["version"], 30 if due == "timer" else 3.5
    second.wait(seconds)
    assert hub.store.load(table.room).version == version + 1
    hub.wait(seconds)
    assert hub.store.load(table.room).version == version + 1
