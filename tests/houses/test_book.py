"""The cue book's lists, and what the host can erase."""

from itertools import permutations

import pytest

from huecue.houses import family_filter, limits
from huecue.limits import ROOM_IDLE
from huecue.rooms import boards
from tests.support.houses import (
    begin,
    cues_in,
    houses_of,
    listed,
    our_table,
    play_together,
    players_in,
    reveal,
    saved_file,
    to_the_end,
    win,
)
from tests.support.process import until
from tests.support.table import Table

LISTS = ("book_cues", "book_misses", "book_games", "book_pairs", "book_players")


def names(items, *fields):
    return [tuple(item[field]["name"] for field in fields) for item in items]


def stored_bytes(folder):
    return b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file()).lower()


def test_cues_rank_by_hearts_and_then_by_how_well_they_were_read(hub):
    table = our_table(hub)
    win(table, cue="clear")
    begin(table, table.phones[0])
    table.play_to("cue1").giver.act("cue", text="muddle", confirmed=True)
    table.finish_round()
    table.play_to("reveal").tv.act("end")  # its cues were said aloud
    reveal(table, cue="loved").phones[2].act("heart")
    target = table.view["target"]
    table.tv.act("end")

    best, *_ = cues = listed(table.tv, "book_cues")
    assert [cue["cues"] for cue in cues] == [["loved"], ["clear"], ["muddle"]]
    assert (best["cell"], best["colour"]) == (target, boards.board("v1").cells[target])
    assert (best["giver"]["name"], best["hearts"], best["pawns"], best["points"]) == (
        "Sari",
        1,
        2,
        3,
    )


def test_lists_come_in_pages_and_games_newest_first(hub):
    table = our_table(hub)
    for cue in ("moss", "lava", "frog"):
        win(table, cue=cue)
    pages = [table.tv.ok("book_games", start=start, count=2) for start in (0, 2, 10**30)]
    assert [[g["cues"] for g in p["items"]] for p in pages] == [
        [["frog"], ["lava"]],
        [["moss"]],
        [],
    ]
    assert {page["total"] for page in pages} == {3}
    assert (
        table.tv.error("book_games", count=201)
        == table.tv.error("book_cues", start=-1)
        == "bad_request"
    )
    table.tv.act("rematch")
    assert table.tv.error("book_cues") == "wrong_phase"


@pytest.mark.parametrize("unsure", [False, True])
def test_the_wildest_miss_is_a_rounds_worst_pawn_unless_its_owner_was_unsure(hub, unsure):
    table = our_table(hub, free_choice=True).start()
    table.giver.act("pick", cell="H2")
    table.giver.act("cue", text="tomato", confirmed=True)
    table.mover.act("guess", cell="H16", unsure=unsure)
    table.mover.act("guess", cell="H9")
    table.giver.act("skip_cue")
    table.tv.act("end")
    [miss] = listed(table.tv, "book_misses")
    expected = ("Chloe", "H9", 7) if unsure else ("Budi", "H16", 14)
    assert (miss["person"]["name"], miss["cell"], miss["away"]) == expected
    assert (miss["cues"], miss["target"]) == (["tomato"], "H2")


def test_who_reads_whom_from_ten_guesses_up_and_who_has_won(hub):
    table = our_table(hub)
    for _ in range(9):
        win(table, "Budi", giver="Sari")
    win(table, "Sari", giver="Chloe")
    assert listed(table.tv, "book_pairs") == []
    win(table, "Chloe", giver="Sari")
    pairs = listed(table.tv, "book_pairs")
    assert names(pairs, "reader", "giver") == [("Budi", "Sari"), ("Chloe", "Sari")]
    assert [(pair["pawns"], pair["points"]) for pair in pairs] == [(10, 27), (10, 3)]
    assert players_in(table.tv) == [("Budi", 11, 9), ("Chloe", 11, 1), ("Sari", 11, 1)]


def test_only_the_best_five_pairs_are_listed(hub, monkeypatch):
    monkeypatch.setattr(limits, "PAWNS_FOR_PAIR", 1)
    table, everybody = our_table(hub), ("Sari", "Budi", "Chloe")
    for winner, giver in permutations(everybody, 2):
        win(table, winner, giver=giver)
    assert table.tv.ok("book_pairs")["total"] == 5


def test_the_family_filter_hides_a_rude_cue_from_a_night_without_it(hub):
    table = our_table(hub, family_filter=False)
    win(table, cue="Shit")
    win(table, cue="moss")
    game = listed(table.tv)[-1]["game"]
    assert cues_in(table.tv) == ["Shit", "moss"]
    table.tv.act("set_options", options={"family_filter": True})
    assert cues_in(table.tv) == ["moss"]
    assert "Shit" not in str(
        [table.tv.ok("book_game", game=game), *(listed(table.tv, e) for e in LISTS)]
    )


def test_the_filter_hides_a_rude_champion_and_cues_from_before_it_went_on(any_hub):
    table = our_table(any_hub, family_filter=False)
    table.join("Shithead")
    reveal(table, "Shithead", cue="shit").tv.act("set_options", options={"family_filter": True})
    game = to_the_end(table).view["house"]["outcome"]["game"]
    later = our_table(any_hub, 0)
    house = later.view["house"]
    assert (house["champion"]["person"]["name"], house["champion"]["streak"]) == ("", 1)
    seen = [house, later.tv.ok("book_game", game=game), *(listed(later.tv, e) for e in LISTS)]
    assert "shit" not in str(seen).lower()
    later.tv.act("set_options", options={"family_filter": False})
    assert later.view["house"]["champion"]["person"]["name"] == "Shithead"


def test_words_are_judged_when_they_are_kept_and_not_when_they_are_read(hub, monkeypatch):
    table = our_table(hub, family_filter=False)
    game = win(table, cue="shit")["outcome"]["game"]
    for judge in ("_is_rude", "is_rude_name"):
        monkeypatch.delattr(family_filter, judge)
    later = our_table(hub, 0)
    assert later.tv.ok("book_game", game=game)["game"]["recap"][0]["cues"] == [{"text": None}]
    assert all("shit" not in str(listed(later.tv, event)) for event in LISTS)


def test_a_game_that_was_stopped_is_kept_and_gives_no_win(any_hub):
    table = our_table(any_hub)
    win(table, "Chloe")
    begin(table, table.phones[0])
    table.play_to("reveal").tv.act("end")
    house, stopped = table.view["house"], listed(table.tv)[0]
    assert (house["champion"]["person"]["name"], house["outcome"]["streak"]) == ("Chloe", 0)
    assert (house["games"], stopped["winner"], stopped["ended_early"]) == (2, None, True)
    assert table.tv.ok("book_game", game=stopped["game"])["game"]["winner"] is None
    assert players_in(table.tv) == [("Chloe", 2, 1), ("Budi", 2, 0), ("Sari", 2, 0)]


def test_houses_that_do_not_fit_in_memory_together_are_each_still_read_whole(hub, monkeypatch):
    monkeypatch.setattr(limits, "CACHED_ITEMS", 1)
    ours, theirs = our_table(hub), Table(hub, 3)
    for table, cue in ((ours, "moss"), (theirs, "lava"), (ours, "frog")):
        win(table, cue=cue)
        assert cue in cues_in(table.tv)
    assert (cues_in(theirs.tv), cues_in(ours.tv)) == (["lava"], ["frog", "moss"])


def test_removing_a_game_gives_the_crown_and_the_record_back_in_every_room(any_hub):
    table = our_table(any_hub, turns=1)
    win(table, "Budi")
    last_win = win(table, "Chloe", cue="mistake")["outcome"]["game"]
    table.tv.act("set_options", options={"mode": "together"})
    earlier, later = (play_together(table, away)["record"] for away in (2, 1))
    other, edition = our_table(any_hub), table.view["house"]["edition"]
    assert cues_in(other.tv) == ["banana", "mistake"]
    for game in (last_win, later["game"], last_win):
        table.tv.ok("remove_game", game=game)
    for house in (table.view["house"], other.view["house"]):
        assert (house["champion"]["person"]["name"], house["record"]) == ("Budi", earlier)
        assert (house["games"], house["outcome"], house["edition"] != edition) == (2, None, True)
    assert cues_in(other.tv) == ["banana"]


def whole_games(table):
    return [table.tv.ok("book_game", game=game["game"])["game"] for game in listed(table.tv)]


def test_a_removed_player_becomes_nameless_and_every_game_and_result_stays(any_hub):
    table = our_table(any_hub, turns=1)
    win(table, "Chloe", cue="alone", giver="Budi")
    win(table, "Budi", cue="moss")
    win(table, "Chloe", cue="lava")
    expected = whole_games(table)
    for game in expected:
        [budi] = [player for player in game["players"] if player["id"] == "p2"]
        budi.update(name="", initial="")
    expected[2]["recap"][0]["cues"] = [{"text": None}]

    table.tv.ok("remove_player", name=" BUDI. ")
    assert "Budi" not in str([table.view["house"], *(listed(table.tv, event) for event in LISTS)])
    assert (whole_games(table), cues_in(table.tv)) == (expected, ["lava", "moss"])
    assert players_in(table.tv) == [("Chloe", 3, 2), ("Sari", 3, 0)]
    assert table.view["house"]["champion"]["streak"] == 1


def test_nobody_inherits_a_removed_champions_crown(hub):
    table = our_table(hub)
    win(table, "Chloe")
    win(table, "Budi")
    table.tv.ok("remove_player", name="Budi")
    assert (table.view["house"]["champion"], len(table.view["house"]["tonight"])) == (None, 1)


def test_the_owner_strikes_one_cue_and_its_points_stay(any_hub):
    table = our_table(any_hub).start().play_to("cue1")
    table.giver.act("cue", text="honeymoon", confirmed=True)
    table.mover.act("guess", cell=table.free_cell(0))
    table.play_to("cue2").giver.act("cue", text="moss", confirmed=True)
    to_the_end(table.play_to("reveal"))
    [cue], [expected] = listed(table.tv, "book_cues"), whole_games(table)
    expected["recap"][0]["cues"][0] = {"text": None, "struck": True}
    where = {"game": cue["game"], "round": cue["round"]}
    for _ in range(2):
        table.tv.ok("strike_cue", **where, cue=1)
    assert (whole_games(table), cues_in(table.tv)) == ([expected], ["moss"])
    assert "honeymoon" not in str([table.view, *(listed(table.tv, event) for event in LISTS)])
    assert b"honeymoon" not in saved_file(table)
    assert table.tv.error("strike_cue", game=cue["game"], round=1, cue=1) == "no_such_cue"
    assert table.tv.error("strike_cue", game="none", round=0, cue=1) == "no_such_game"


def test_removing_what_is_not_there_writes_nothing(hub, monkeypatch):
    table = our_table(hub)
    win(table)
    for method in ("write", "write_games", "scrub"):
        monkeypatch.setattr(houses_of(hub).store, method, None)
    table.tv.ok("remove_game", game="none")
    table.tv.ok("remove_player", name="Nobody")


@pytest.mark.parametrize("event", ["forget_house", "remove_player"])
def test_what_is_erased_is_gone_from_the_files(hub, event):
    table = our_table(hub, 2)
    table.join("Zebedee")
    for _ in range(12):
        win(table, "Sari", cue="honeymoon", giver="Zebedee")
    win(table, "Zebedee")
    hub.restart(after=ROOM_IDLE // 1000)
    hub.store.expire(hub.now, keep=())
    table, idle = our_table(hub, 0), our_table(hub, 0)
    idle.tv.close()
    assert all(word in stored_bytes(hub.folder) for word in (b"zebedee", b"honeymoon"))
    table.tv.ok(event, name="Zebedee")
    assert not any(word in stored_bytes(hub.folder) for word in (b"zebedee", b"honeymoon"))


def test_forgetting_leaves_nothing_not_even_the_game_on_show(any_hub):
    table, elsewhere = our_table(any_hub, gentle=True), our_table(any_hub)
    empty = table.view["house"]
    win(elsewhere, cue="honeymoon")
    win(table, cue="honeymoon")
    table.tv.ok("forget_house")
    for each in (table, elsewhere):
        assert (each.view["phase"], each.view["house"], listed(each.tv)) == ("lobby", empty, [])
    assert b"honeymoon" not in stored_bytes(any_hub.folder)
    assert (houses_of(any_hub).store.count(), our_table(any_hub).view["options"]["gentle"]) == (
        0,
        False,
    )
    assert (win(table)["games"], cues_in(table.tv)) == (1, ["banana"])


def test_a_public_hub_has_redis_rewrite_its_files_within_ten_minutes(redis_hub, redis_server):
    def is_in_the_files():
        try:
            return b"honeymoon" in stored_bytes(redis_server.folder)
        except FileNotFoundError:  # Redis is replacing them
            return True

    redis_server.client.config_set("rdbcompression", "no")
    redis_hub.is_public = True
    redis_hub.restart()
    table = our_table(redis_hub)
    win(table, cue="honeymoon")
    table.tv.ok("forget_house")
    assert is_in_the_files()
    redis_hub.wait(600, tick=600_000)
    until(lambda: not is_in_the_files())


def test_one_address_cannot_erase_without_end(hub):
    tv = our_table(hub).tv
    for _ in range(limits.EDITS_PER_ADDRESS.burst):
        tv.ok("remove_game", game="none")
    assert tv.error("forget_house") == "too_many_edits"
