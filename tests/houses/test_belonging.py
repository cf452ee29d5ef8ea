"""Which house a room belongs to, and that no room reaches another."""

import pytest

from huecue.houses import limits
from huecue.limits import DAY
from tests.support.houses import (
    cues_in,
    houses_of,
    laptop_table,
    listed,
    our_table,
    win,
)
from tests.support.table import Table

BROWSER = {"house": "a browser's secret", "prefer_shared_house": True}


def test_rooms_with_one_secret_share_a_house_and_others_see_nothing_of_it(any_hub):
    game = win(our_table(any_hub))["outcome"]["game"]
    any_hub.restart()
    assert cues_in(our_table(any_hub).tv) == ["banana"]
    for other in (
        Table(any_hub),
        Table(any_hub, create={"house": "shared"}),
        laptop_table(any_hub),
    ):
        assert (other.view["house"]["games"], listed(other.tv)) == (0, [])
        assert other.tv.error("book_game", game=game) == "no_such_game"
        other.tv.ok("remove_game", game=game)
        other.tv.ok("forget_house")
    assert len(listed(our_table(any_hub).tv)) == 1


def test_the_secret_is_stored_only_as_a_hash(hub):
    win(our_table(hub))
    stored = b"".join(file.read_bytes() for file in hub.folder.iterdir())
    assert b"banana" in stored
    assert b"our secret" not in stored


def test_the_hubs_machine_shares_a_house_unless_a_secret_decides(hub):
    win(laptop_table(hub))
    assert laptop_table(hub).view["house"]["games"] == 1
    assert laptop_table(hub, **BROWSER).view["house"]["games"] == 1
    assert laptop_table(hub, house="mine").view["house"]["games"] == 0


def test_a_phone_that_hosts_plays_in_the_hubs_house_whatever_its_storage_holds(any_hub):
    win(Table(any_hub, 3, create=BROWSER))
    cleared = Table(any_hub, 3, create={**BROWSER, "house": "a new secret"})
    assert (win(cleared)["games"], cleared.view["house_powers"]) == (2, ["tonight"])
    assert laptop_table(any_hub).view["house"]["champion"]["streak"] == 2


def test_a_browser_that_has_a_house_with_games_keeps_it(hub):
    win(Table(hub, 3, create={"house": BROWSER["house"]}))
    table = Table(hub, 3, create=BROWSER)
    assert (table.view["house"]["shared"], table.view["house"]["games"]) == (False, 1)
    assert table.view["house_powers"] == ["read", "edit"]


def test_a_phone_cannot_choose_among_the_hubs_houses(hub):
    win(laptop_table(hub, house_name="Office"))
    assert Table(hub, create={**BROWSER, "house_name": "Office"}).view["house"]["games"] == 0


def test_on_a_public_hub_a_browser_never_lands_in_the_machines_house(hub):
    hub.is_public = True
    hub.restart()
    for table in (laptop_table(hub, **BROWSER), Table(hub, create=BROWSER)):
        assert not table.view["house"]["shared"]


def test_a_room_opened_elsewhere_without_a_secret_has_no_house(hub):
    table = Table(hub, 3, create={"house_name": "Office"})
    assert (win(table), table.view["house_powers"]) == (None, [])
    assert table.tv.error("book_games") == "no_house"
    assert houses_of(hub).store.count() == 0


@pytest.mark.parametrize("typed", ["cafe lima", "  CAFÉ   LIMA. ", "CaféLima", "Cafe lIma"])
def test_a_houses_name_may_be_typed_in_any_way(hub, typed):
    table = laptop_table(hub)
    win(table, cue="family")
    table.tv.ok("switch_house", name="Café Lima")
    assert (table.view["phase"], table.view["house"]["name"]) == ("lobby", "Café Lima")
    assert (table.view["house"]["champion"], cues_in(table.tv)) == (None, [])
    win(table, cue="stapler")

    later = laptop_table(hub, house_name=typed)
    assert cues_in(later.tv) == ["stapler"]
    later.tv.ok("switch_house", name=" ")
    assert (later.view["house"]["name"], cues_in(later.tv)) == (None, ["family"])


def test_switching_takes_on_that_houses_settings_and_leaves_both_as_they_were(hub):
    laptop_table(hub, house_name="Office").tv.act("set_options", options={"strict": True})
    table = laptop_table(hub)
    table.tv.act("set_options", options={"gentle": True, "locked": True})
    table.tv.ok("switch_house", name="office")
    assert [table.view["options"][o] for o in ("strict", "gentle", "locked")] == [True, False, True]
    assert laptop_table(hub).view["options"]["gentle"]


def test_only_the_host_at_the_laptop_switches_and_only_a_shared_house(hub):
    table, elsewhere = laptop_table(hub), hub.connect()
    elsewhere.ok("watch", room=table.room, token=table.tv.token)
    assert elsewhere.error("switch_house", name="Office") == "not_hub_machine"
    assert laptop_table(hub, house="mine").tv.error("switch_house", name="A") == "not_hub_machine"
    assert table.tv.error("switch_house", name="x" * 21) == "name_too_long"
    assert table.start().tv.error("switch_house", name="Office") == "wrong_phase"


def test_a_full_hub_starts_no_house_and_its_games_go_on(any_hub, monkeypatch):
    monkeypatch.setattr(limits, "HOUSES_PER_HUB", 1)
    win(our_table(any_hub))
    late = Table(any_hub, 3)
    assert late.view["house"]["trouble"] == win(late)["trouble"] == "hub_full"
    assert win(our_table(any_hub))["games"] == 2
    laptop = laptop_table(any_hub)
    assert win(laptop)["games"] == 1
    assert laptop.tv.error("switch_house", name="Office") == "too_many_houses"


@pytest.mark.parametrize("is_public", [True, False])
def test_only_a_public_hub_deletes_unused_houses(any_hub, is_public):
    def after_days(days):
        any_hub.restart(after=0)
        any_hub.now += days * DAY
        any_hub.service.tick()
        return houses_of(any_hub).store.count()

    any_hub.is_public = is_public
    for table in (our_table(any_hub), Table(any_hub, 3), laptop_table(any_hub)):
        win(table)
    Table(any_hub).tv.act("set_options", options={"gentle": True})
    counts = [after_days(29), after_days(2)]
    our_table(any_hub, players=0)
    counts += [after_days(368), after_days(2), after_days(31)]
    assert counts == ([4, 3, 3, 2, 1] if is_public else [4] * 5)
    assert laptop_table(any_hub).view["house"]["games"] == 1
