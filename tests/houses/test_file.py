"""Saving a house to a file, and opening it on another hub."""

import gzip
import json
from http.client import HTTPConnection
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.houses import book
from huecue.houses.editing import recounted
from huecue.houses.file import read_file, write_file
from huecue.houses.house import House
from huecue.hub.caller import Caller, Connection
from tests.support.houses import cues_in, listed, our_table, win
from tests.support.table import Table

# It is never regenerated, because people keep such files.
SAVED = (Path(__file__).parent.parent / "fixtures" / "house-1.json").read_bytes()
CUES = ["banana", "brick", "denim", "honeymoon", "moss", "ocean"]


def read(data):
    return read_file(data, give_way=lambda: None)


def open_in(table, data):
    caller, room = Caller("", Connection(""), "address"), table.hub.store.load(table.room)
    return table.hub.service.desk.open_file(caller, room, data)


def edited(path, value):
    """The file with one value changed, and its checksum deleted."""
    place = contents = json.loads(SAVED)
    del contents["checksum"]
    *way, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in way:
        place = place[step]
    place[last] = value
    return json.dumps(contents).encode()


def request(table, method, body=None, token=None, room=None):
    connection = HTTPConnection("127.0.0.1", table.hub.port, timeout=30)
    headers = {"Authorization": f"Bearer {token or table.tv.token}"}
    connection.request(method, f"/api/house/{room or table.room}", body, headers)
    response = connection.getresponse()
    answer = response.status, response.read()
    connection.close()
    return answer


def refusal(answer):
    return answer[0], json.loads(answer[1])["error"]["code"]


def test_an_empty_house_becomes_the_one_that_was_saved(any_hub):
    table = our_table(any_hub, 0)
    assert open_in(table, SAVED) == (2, 2)
    house = table.view["house"]
    assert (house["champion"]["person"]["name"], house["record"]["rating"]["points"]) == (
        "Chloe",
        6,
    )
    assert (cues_in(table.tv), table.view["options"]["turns"]) == (CUES, 1)
    assert table.join("Chloe").view["players"][0]["pawn"] == 2
    again = any_hub.service.desk.save_file(any_hub.store.load(table.room))
    assert read(again) == read(SAVED)


def test_a_file_adds_to_a_house_and_brings_back_nobody_who_was_removed(any_hub):
    table = our_table(any_hub)
    win(table, cue="papaya")
    assert open_in(table, SAVED) == (2, 3)
    assert (cues_in(table.tv), table.view["options"]["turns"]) == ([*CUES, "papaya"], None)
    table.tv.ok("remove_player", name="Chloe")
    assert open_in(table, SAVED) == (0, 3)
    assert "Chloe" not in str(listed(table.tv, "book_players"))


@pytest.mark.parametrize(
    "resaved",
    [
        b"\xef\xbb\xbf" + SAVED.replace(b"\n", b"\r\n"),
        SAVED.decode().encode("utf-16"),
        json.dumps(json.loads(SAVED), indent=4, sort_keys=True).encode(),
    ],
    ids=["notepad", "utf-16", "reformatted"],
)
def test_a_file_that_an_editor_has_saved_again_reads_the_same(resaved):
    assert read(resaved) == read(SAVED)


BAD_FILES = {
    "not_a_house_file": [b"", b"[]", b"{}", b"\x89PNG\r\n", gzip.compress(SAVED), b"[" * 100_000],
    "house_file_newer": [b'{"huecue_house": 2, "games": "of another shape"}'],
    "house_file_damaged": [
        SAVED[:-200],
        SAVED + SAVED,
        SAVED.replace(b"banana", b"bonana"),
        SAVED.replace(b"Sari", b"S\xffri"),
        b'{"huecue_house": 1}',
        edited("games.1.board", "v99"),
        edited("games.1.ended", 10**20),
        edited("games.1.winner", "p9"),
        edited("games.1.best_cue", 3),
        edited("games.1.players.0.pawn", 10),
        edited("games.1.players.0.name", "\u202eevil"),
        edited("games.1.rounds", []),
        edited("games.1.rounds.0.target", "Z99"),
        edited("games.1.rounds.0.giver", "p9"),
        edited("games.1.rounds.0.cues.0.text", "x" * 41),
        edited("games.0.rating.rounds", 0),
        edited("settings.mode", "chess"),
    ],
}


def test_a_bad_file_gets_a_clear_refusal_and_changes_nothing(hub):
    table = our_table(hub)
    before = win(table), listed(table.tv)
    for code, files in BAD_FILES.items():
        for number, data in enumerate(files):
            with pytest.raises(Refusal) as refused:
                open_in(table, data)
            assert refused.value.code == code, number
    assert (table.view["house"], listed(table.tv)) == before


def test_a_refusal_names_the_game_and_the_field():
    with pytest.raises(Refusal, match=r"in game 2, `players\[0\]\.pawn` is wrong"):
        read(edited("games.1.players.0.pawn", 10))


def paths(value, way=""):
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield f"{way}{step}"
            yield from paths(inner, f"{way}{step}.")


@given(
    st.sampled_from(list(paths(json.loads(SAVED)))),
    st.sampled_from([None, -1, 0, 2, 2**70, True, "", "p1", "A1", "\ud800", "<b>", [], {}]),
)
def test_whatever_value_is_changed_the_file_is_refused_or_makes_a_whole_book(path, value):
    try:
        settings, games = read(edited(path, value))
    except Refusal:
        return
    assert recounted(House(), games).honours.games == len(book.past_games(games))
    for listing in (book.best_cues, book.wildest_misses, book.best_readers, book.players):
        listing(games)
    assert read(write_file(settings, games)) == (settings, games)


def test_a_file_whose_games_do_not_fit_changes_nothing(hub, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_PER_HOUSE", 2)
    table = our_table(hub)
    win(table)
    with pytest.raises(Refusal, match="do not fit"):
        open_in(table, SAVED)
    assert cues_in(table.tv) == ["banana"]


def test_one_address_cannot_fill_the_store_with_files(hub):
    for _ in range(limits.HOUSE_IMPORTS_PER_ADDRESS.burst):
        open_in(Table(hub, 0), SAVED)
    with pytest.raises(Refusal, match="too often"):
        open_in(Table(hub, 0), SAVED)


def test_a_house_travels_by_http_for_its_host_alone(shared_hub):
    old, new = Table(shared_hub, 3), Table(shared_hub, 1)
    win(old, cue="piñata")
    status, file = request(old, "GET")
    assert status == 200
    status, answer = request(new, "POST", file + b" " * 2 * limits.BODY_BYTES)
    assert (status, json.loads(answer)) == (200, {"ok": True, "added": 1, "games": 1})
    assert cues_in(new.phones[0]) == ["piñata"]

    for wrong in ({"token": old.phones[0].token}, {"token": new.tv.token}, {"room": "ZZZZ"}):
        assert refusal(request(old, "GET", **wrong)) == (403, "bad_token")
        assert refusal(request(old, "POST", SAVED, **wrong)) == (403, "bad_token")
    assert refusal(request(old, "POST", b"shopping list")) == (400, "not_a_house_file")
    oversized = bytes(limits.HOUSE_FILE_BYTES + 1)
    assert refusal(request(old, "POST", oversized)) == (413, "house_file_too_large")
    assert cues_in(old.tv) == ["piñata"]
