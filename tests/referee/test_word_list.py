"""The word lists, as people edit them."""

import unicodedata
from pathlib import Path

import pytest

from huecue.language.data_file import DataFileError
from huecue.referee import languages
from huecue.referee.listed import every_form, listed_words, ordinary_words
from huecue.referee.word_list import SECTIONS, WORDS, read_word_list
from tests.referee.verdict import verdict

LIST = "# Colours\n[names]\nrouge, bleu clair\nvert (exact, local)\n\n[forms]\n*s\n*e > *eâtre\n"


def written(folder: Path, data: bytes) -> Path:
    path = folder / "colours.txt"
    path.write_bytes(data)
    return path


def test_the_languages_are_the_folders_of_word_lists() -> None:
    assert {"en", "id", "es"} <= set(languages())


def test_stray_files_and_hidden_folders_are_not_languages(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    for name in ("en/colours.txt", ".en.bak/colours.txt", "fr/._colours.txt", ".DS_Store", "._en"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.setattr("huecue.referee.word_list.WORDS", tmp_path)
    assert languages.__wrapped__() == ("en",)


def test_each_word_that_counts_at_an_edge_is_listed_as_rude() -> None:
    rude = every_form((), "rude", "words") | every_form((), "rude", "insults")
    assert listed_words((), "rude", "edges") - rude == set()


@pytest.mark.parametrize(
    "path", sorted(WORDS.glob("[!.]*/[!.]*.txt")), ids=lambda p: f"{p.parent.name}/{p.name}"
)
def test_each_shipped_list_is_one_that_the_referee_reads(path: Path) -> None:
    assert read_word_list(path, SECTIONS[path.name.removesuffix(".txt")]).sections


@pytest.mark.parametrize(
    "data",
    [
        LIST.encode(),
        LIST.encode("utf-8-sig"),
        LIST.replace("\n", "\r\n").encode(),
        LIST.replace("\n", "\r").encode(),
        LIST.upper().encode(),
        LIST.replace("\n", " \t\n  ").replace(" ", "\u00a0 ").encode(),
        LIST.replace("clair", "clair,  # pale").rstrip().encode(),
    ],
    ids=["plain", "bom", "crlf", "cr", "capitals", "spaces", "comment"],
)
def test_a_list_reads_the_same_however_an_editor_saves_it(tmp_path: Path, data: bytes) -> None:
    words = read_word_list(written(tmp_path, data), SECTIONS["colours"])
    assert words.sections == {
        "names": [("rouge", False, False), ("bleu clair", False, False), ("vert", True, True)]
    }
    assert words.forms("rouge") == {"rouge", "rouges", "rougeatre"}


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"# Colours\nrouge", "line 2: 'rouge' stands before the first"),
        (b"[names]\nrouge\n[nmaes]", r"line 3: '\[nmaes\]' is not a heading"),
        (b"[names\nrouge", "line 1"),
        (b"", "line 1: the list is empty"),
        (b"[names]\nrouge; bleu", "line 2: .* with commas"),
        (b"[names]\nrouge\tbleu", "line 2: .* with commas"),
        (b"[names]\nrouge bleu vert jaune", "line 2: .* with commas"),
        (b"[names]\nrouge (exact", "line 2"),
        (b"[names]\nrouge (lokal)", "line 2: .* unknown mark"),
        (b"[names] (lokal)\nrouge", "line 1: .* unknown mark"),
        (b"[forms]\r\n\r\n-ish", "line 3: '-ish' is not a form"),
        (b"[names]\ndor\xe9", "line 2: save the file as UTF-8"),
        (LIST.encode("utf-16"), "line 1: save the file as UTF-8"),
    ],
)
def test_a_bad_line_is_named_with_its_file(tmp_path: Path, data: bytes, complaint: str) -> None:
    with pytest.raises(DataFileError, match=f"colours.txt, {complaint}"):
        read_word_list(written(tmp_path, data), SECTIONS["colours"])


def test_a_mark_on_a_heading_applies_to_its_words_and_no_further(tmp_path: Path) -> None:
    path = written(tmp_path, b"[names] (local)\nvert, bleu (exact)\n[names]\nrouge")
    assert read_word_list(path, SECTIONS["colours"]).sections == {
        "names": [("vert", False, True), ("bleu", True, True), ("rouge", False, False)]
    }


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_list_keeps_a_languages_own_letters(tmp_path: Path, form: str) -> None:
    path = written(tmp_path, unicodedata.normalize(form, "[names]\nAÑIL, marrón").encode())
    names = read_word_list(path, SECTIONS["colours"]).sections["names"]
    assert [entry.text for entry in names] == ["añil", "marron"]


@pytest.mark.parametrize("language", languages())
def test_each_ordinary_word_is_on_another_languages_list(language: str) -> None:
    others = [code for code in languages() if code != language]
    needless = {
        word
        for word in ordinary_words((language,))
        if all(verdict(word, other) == "allowed" for other in others)
    }
    assert needless == set()
