"""A store that misbehaves gets a clear refusal, and never holds the hub up."""

from itertools import count

from huecue import limits
from tests.support.table import Table


def refuse_every_save(hub, monkeypatch):
    saves = count(1)

    def save(*_):
        assert next(saves) <= limits.SAVE_ATTEMPTS + 1  # the first is made without loading
        return False

    monkeypatch.setattr(hub.store, "save", save)


def test_a_change_that_the_store_never_takes_is_given_up(hub, monkeypatch):
    table = Table(hub)
    refuse_every_save(hub, monkeypatch)
    assert table.tv.refused("start") == "store_failed"


def test_screens_are_hung_up_on_when_their_room_is_found_to_be_gone(hub, monkeypatch):
    table = Table(hub)
    monkeypatch.setattr(hub.store, "load", lambda _: None)
    assert hub.connect().error("watch", room=table.room) == "no_such_room"
    assert not any(screen.open for screen in (table.tv, *table.phones))
