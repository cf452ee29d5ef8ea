"""The contract that both stores keep."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.stores.redis.connection import FORMAT, RedisConnection
from huecue.stores.redis.store import RedisStore
from huecue.stores.sqlite import SqliteStore
from huecue.stores.store import StoreUnusable
from tests.support.table import Table


@pytest.fixture(params=["sqlite", pytest.param("redis", marks=pytest.mark.outside)])
def open_store(request, tmp_path):
    if request.param == "sqlite":
        return lambda: SqliteStore(tmp_path / "store")
    url = request.getfixturevalue("redis_server").url
    return lambda: RedisStore(RedisConnection(url))


@pytest.fixture
def room(hub):
    """One in mid-game, so that most of the format is in use."""
    table = Table(hub).start()
    table.join("Zoë 🦄")
    table.finish_round()
    return hub.store.load(table.play_to("guess2").room)


@pytest.fixture
def store(open_store, room):
    with closing(open_store()) as opened:
        assert opened.add(room, "key")
        yield opened


def following(room, **changes):
    return replace(room, version=room.version + 1, **changes)


def test_a_room_is_found_by_its_code_and_by_its_key(store, room):
    store.check()
    assert (store.load(room.code), store.load_by_key("key"), store.count()) == (room, room, 1)
    assert (store.load("AAAA"), store.load_by_key("other")) == (None, None)


def test_neither_a_code_nor_a_key_is_given_out_twice(store, room):
    assert not store.add(replace(room, salt="other"), "other")
    assert not store.add(replace(room, code="AAAA"), "key")
    assert (store.load(room.code), store.load_by_key("other"), store.count()) == (room, None, 1)


def test_of_two_changes_to_one_version_only_the_first_is_kept_with_its_receipt(store, room):
    first = following(room, paused=True)
    assert store.save(first, "first")
    assert not store.save(following(room), "second")
    assert store.load(room.code) == first
    assert store.receipt(room.code, "first") == first.version
    assert (store.receipt(room.code, "second"), store.receipt("AAAA", "first")) == (None, None)


def test_a_receipt_is_good_for_one_change(store, room):
    assert store.save(following(room), "tap")
    assert not store.save(following(following(room)), "tap")
    assert store.load(room.code).version == store.receipt(room.code, "tap") == room.version + 1


def test_a_change_cannot_skip_a_version_or_make_a_room(store, room):
    assert not store.save(following(following(room)))
    assert not store.save(following(room, code="AAAA"))
    assert (store.load(room.code), store.count()) == (room, 1)


def test_rooms_and_receipts_outlive_the_hub(open_store, store, room):
    store.save(following(room), "tap")
    store.close()
    with closing(open_store()) as again:
        assert again.load(room.code) == following(room)
        assert again.receipt(room.code, "tap") == room.version + 1


def test_recent_receipts_are_kept_and_old_ones_dropped(store, room, monkeypatch):
    monkeypatch.setattr(limits, "RECEIPTS_PER_ROOM", 5)
    for number in range(20):
        room = following(room)
        store.save(room, f"tap{number}")
    kept = [store.receipt(room.code, f"tap{number}") is not None for number in range(20)]
    assert (kept[:10], kept[15:]) == ([False] * 10, [True] * 5)


def test_an_idle_room_expires_with_its_key_and_receipts_unless_it_is_kept(store, room):
    later = following(room, changed=room.changed + 5000)
    store.save(later, "tap")
    store.expire(later.expires - 1, keep=())
    store.expire(later.expires, keep={room.code})
    assert store.count() == 1

    store.expire(later.expires, keep={"AAAA"})
    assert (store.count(), store.load(room.code)) == (0, None)
    assert store.add(room, "key")
    assert store.receipt(room.code, "tap") is None


def test_a_room_on_a_board_that_this_release_lacks_is_unreadable(store, room):
    store.save(following(room, board="v99"))
    with pytest.raises(Refusal) as refused:
        store.load(room.code)
    assert refused.value.code == "room_unreadable"


@pytest.mark.parametrize(
    "damage",
    [("HSET", "version", 1000), ("HDEL", "version"), ("HDEL", "record"), ("SET", "text")],
    ids=str,
)
def test_a_damaged_key_in_redis_makes_only_its_own_room_unreadable(redis_server, room, damage):
    with closing(RedisStore(RedisConnection(redis_server.url))) as store:
        store.add(room, "key")
        redis_server.client.execute_command(damage[0], f"huecue:room:{room.code}", *damage[1:])
        with pytest.raises(Refusal) as refused:
            store.load(room.code)
        assert refused.value.code == "room_unreadable"
        store.check()


def test_the_key_of_a_room_that_was_deleted_from_redis_can_open_another(redis_server, room):
    with closing(RedisStore(RedisConnection(redis_server.url))) as store:
        store.add(room, "key")
        redis_server.client.delete(f"huecue:room:{room.code}")
        assert store.add(replace(room, code="AAAA"), "key")


def test_a_redis_that_a_newer_release_has_used_is_refused_and_left_untouched(redis_server, room):
    with closing(RedisStore(RedisConnection(redis_server.url))) as running:
        assert int(redis_server.client.set("huecue:format", FORMAT + 1, get=True)) == FORMAT
        with pytest.raises(Refusal):
            running.add(room, "key")
    with pytest.raises(StoreUnusable, match="from a newer HueCue"):
        RedisConnection(redis_server.url)
    assert redis_server.client.keys() == [b"huecue:format"]
    assert int(redis_server.client.get("huecue:format")) == FORMAT + 1
