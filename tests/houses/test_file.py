"""Saving a house to a file, and opening it on another hub."""

import gzip
import json
import unicodedata
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from huecue.game.refusal import Refusal
from huecue.houses import limits
from huecue.houses.file import read_file
from huecue.hub.caller import Caller, Connection
from huecue.limits import BODY_BYTES
from huecue.rooms.options import CARRIED_OVER
from tests.support.houses import (
    approved_screen,
    cues_in,
    houses_of,
    listed,
    open_file,
    our_table,
    players_in,
    saved_file,
    to_the_end,
    win,
)
from tests.support.local import LocalHub
from tests.support.table import Table

# It is never regenerated, because people keep such files.
FIXTURES = Path(__file__).parent.parent / "fixtures"
SAVED = (FIXTURES / "house-1.json").read_bytes()
CUES = ["banana", "brick", "denim", "honeymoon", "moss", "ocean"]


def read(data):
    return read_file(data, breathe=lambda: None)


def edited(path, value):
    """The file with one value changed."""
    place = contents = json.loads(SAVED)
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
    assert open_file(table, SAVED) == (2, 2)
    house = table.view["house"]
    assert (house["champion"]["person"]["name"], house["record"]["rating"]["points"]) == (
        "Chloe",
        6,
    )
    assert (cues_in(table.tv), table.view["options"]["turns"]) == (CUES, 1)
    assert table.join("Chloe").view["players"][0]["pawn"] == 2
    again = read(saved_file(table))
    assert again.games == read(SAVED).games
    for name in (*CARRIED_OVER, "language"):
        assert getattr(again.settings, name) == getattr(read(SAVED).settings, name)


def test_a_file_adds_to_a_house_and_brings_back_nobody_who_was_removed(any_hub):
    table = our_table(any_hub)
    win(table, cue="papaya")
    assert open_file(table, SAVED) == (2, 3)
    assert (cues_in(table.tv), table.view["options"]["turns"]) == ([*CUES, "papaya"], None)
    table.tv.ok("remove_player", name="Chloe")
    assert open_file(table, SAVED) == (0, 3)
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
    "house_file_newer": [b'{"huecue_house": 3, "games": "of another shape"}'],
    "house_file_damaged": [
        SAVED[:-200],
        SAVED + SAVED,
        SAVED.replace(b"Sari", b"S\xffri"),
        b'{"huecue_house": 1}',
        edited("games.1.board", "v99"),
        edited("games.1.ended", 10**20),
        edited("games.1.winner", "p9"),
        edited("games.1.best_cue", 3),
        edited("games.1.players.0.pawn", 10),
        edited("games.1.players.0.name", "x" * 21),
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
                open_file(table, data)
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
        contents = read(edited(path, value))
    except Refusal:
        return
    with new_hub() as hub:
        table = our_table(hub, 0)
        assert open_file(table, edited(path, value)) == (len(contents.games),) * 2
        for event in ("book_cues", "book_misses", "book_games", "book_pairs", "book_players"):
            listed(table.tv, event)
        assert read(saved_file(table)).games == contents.games


@contextmanager
def new_hub():
    with TemporaryDirectory() as folder, closing((hub := LocalHub(Path(folder))).store):
        yield hub


AWKWARD = 'e`I. \u1fef\u0301\u0323\u0344\u200d\ufe0f\u202e\u037e\ufb2c\u0958\u1100\u1161👩"\\<'
TYPED = st.text(st.sampled_from(AWKWARD) | st.characters(exclude_categories=["Cs"]), max_size=24)


@settings(max_examples=60)
@given(TYPED, TYPED)
@example("Cem\u1fef\u0301", "x\u1fef\u0301")
@example("Zoe\u0308", "cafe\u0301")
@example("e" + "\u0344" * 4, "\ufb2c\u05b0\u05b1\u05b2")
def test_whatever_the_hub_saved_it_opens_and_reads_the_same(name, cue):
    with new_hub() as hub:
        table = our_table(hub)
        table.phones[1].send("act", {"type": "rename", "player": "p2", "name": name})
        table.start().play_to("cue1").giver.send(
            "act", {"type": "cue", "text": cue, "confirmed": True}
        )
        game = to_the_end(table.play_to("reveal")).view["house"]["outcome"]["game"]
        other = Table(hub, 0)
        assert open_file(other, saved_file(table)) == (1, 1)
        assert other.tv.ok("book_game", game=game) == table.tv.ok("book_game", game=game)


def test_a_file_that_the_released_hub_saved_and_could_not_open_opens(hub):
    table = our_table(hub, 0)
    assert open_file(table, (FIXTURES / "house-1-unruly.json").read_bytes()) == (4, 4)
    assert sorted(name for name, *_ in players_in(table.tv)) == ["", "Cem`", "Sari", "Thúy", "Thủy"]
    assert (cues_in(table.tv), table.view["options"]["family_filter"]) == (
        ["honeymoon", "moss"],
        True,
    )


def test_decomposed_accents_new_fields_and_hidden_signs_make_no_difference():
    contents = json.loads(SAVED.replace(b"Sari", "Sarí".encode()))
    expected = read(json.dumps(contents).encode())
    contents["games"][0]["weather"] = contents["signature"] = "fine"
    text = json.dumps(contents, ensure_ascii=False).replace("Budi", "\u202e Budi ")
    assert read(unicodedata.normalize("NFD", text).encode()) == expected


def test_a_file_keeps_who_is_who_and_its_marks_are_not_believed(hub):
    table = our_table(hub, family_filter=False)
    win(table, cue="shit")
    table.tv.act("rename", player="p2", name="Bud")
    other = Table(hub, 0)
    open_file(other, saved_file(table).replace(b',"rude":true', b""))
    other.join("Bud")
    champion = other.view["house"]["champion"]
    assert (champion["person"]["name"], champion["player"], cues_in(other.tv)) == ("Bud", "p1", [])


AWARD = json.loads(SAVED)["games"][0]["awards"][0]
NAMED_CAUSES = {
    "windows": (SAVED.replace(b"Sari", "Sarí".encode("cp1252")), "not_unicode", "not Unicode"),
    "surrogate": (SAVED.replace(b"Sari", b"Sar\\ud800"), "not_unicode", "not Unicode"),
    "awards": (edited("games.0.awards", [AWARD] * 4), "oversized", "more than 3 awards"),
    "bytes": (edited("games.0.awards", [AWARD] * 30_000), "oversized", "over 1.5 MB"),
    "people": (edited("people", [0] * 300_000), "oversized", "too many people"),
}


@pytest.mark.parametrize("case", NAMED_CAUSES)
def test_a_refusal_for_size_or_encoding_names_that_cause(case):
    data, reason, words = NAMED_CAUSES[case]
    with pytest.raises(Refusal, match=words) as refused:
        read(data)
    assert (refused.value.code, refused.value.params) == ("house_file_damaged", {"reason": reason})


def test_a_file_that_is_too_many_bytes_for_the_house_says_so(hub, monkeypatch):
    table = our_table(hub)
    win(table)
    monkeypatch.setattr(limits, "HOUSE_BYTES", 2000)
    with pytest.raises(Refusal) as refused:
        open_file(table, SAVED)
    assert (refused.value.code, refused.value.params["reason"]) == ("house_full", "bytes")


def test_a_file_whose_games_do_not_fit_changes_nothing(hub, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_PER_HOUSE", 2)
    table = our_table(hub)
    win(table)
    with pytest.raises(Refusal, match="do not fit"):
        open_file(table, SAVED)
    assert cues_in(table.tv) == ["banana"]


def test_one_address_cannot_fill_the_store_with_files(hub):
    for _ in range(limits.IMPORTS_PER_ADDRESS.burst):
        open_file(Table(hub, 0), SAVED)
    with pytest.raises(Refusal, match="too often"):
        open_file(Table(hub, 0), SAVED)


def test_files_that_arrive_together_share_the_limit_and_useless_ones_do_not_use_it(hub):
    table, transfers = Table(hub, 0), houses_of(hub).transfers
    caller, room = Caller("", Connection(""), "address"), hub.store.load(table.room)

    def while_more_arrive(more):
        if more:
            transfers.open(caller, room, while_more_arrive(more - 1))
        yield SAVED

    with pytest.raises(Refusal, match="too often"):
        transfers.open(caller, room, while_more_arrive(limits.IMPORTS_PER_ADDRESS.burst))
    added = [open_file(table, SAVED)[0] for _ in range(2 * limits.IMPORTS_PER_ADDRESS.burst)]
    assert sum(added) == 2


def test_a_house_travels_by_http_for_its_host_alone(shared_hub):
    old, new = Table(shared_hub, 3), Table(shared_hub, 1)
    win(old, cue="piñata")
    status, file = request(old, "GET")
    assert status == 200
    status, answer = request(new, "POST", file + b" " * 2 * BODY_BYTES)
    assert (status, json.loads(answer)) == (200, {"ok": True, "added": 1, "games": 1})
    assert cues_in(new.tv) == ["piñata"]
    television = approved_screen(old, old.tv)
    assert refusal(request(old, "GET", token=television.token)) == (403, "owner_only")

    for wrong in ({"token": old.phones[0].token}, {"token": new.tv.token}, {"room": "ZZZZ"}):
        assert refusal(request(old, "GET", **wrong)) == (403, "bad_token")
        assert refusal(request(old, "POST", SAVED, **wrong)) == (403, "bad_token")
    assert refusal(request(old, "POST", b"shopping list")) == (400, "not_a_house_file")
    oversized = bytes(limits.FILE_BYTES + 1)
    assert refusal(request(old, "POST", oversized)) == (413, "house_file_too_large")
    assert cues_in(old.tv) == ["piñata"]
