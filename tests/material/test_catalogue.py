"""Reading the files that people edit, and drawing from them."""

from random import Random

import pytest

from huecue.language.data_file import DataFileError
from huecue.material import PROMPTS, THEMES, Catalogue, Wording, check_files

ENGLISH = "[drawn]\nmonday | What colour is [Monday]?\n[translated]\nsiesta | What of [a nap]?\n"


@pytest.fixture
def catalogue(tmp_path):
    def with_files(**texts):
        for language, text in texts.items():
            (tmp_path / language).mkdir()
            content = text.encode() if isinstance(text, str) else text
            (tmp_path / language / "prompts.txt").write_bytes(content)
        return Catalogue(tmp_path, "prompts.txt")

    return with_files


def test_a_new_language_is_one_more_file(catalogue):
    prompts = catalogue(en=ENGLISH, zz="[drawn]\nsiesta | [Snøz] vib?\nblob | [Bløb] vib?")
    assert (prompts.pool("en"), prompts.pool("zz")) == (("monday",), ("siesta", "blob"))
    assert prompts.wordings("siesta") == {
        "en": Wording("What of a nap?", "a nap"),
        "zz": Wording("Snøz vib?", "Snøz"),
    }


def test_what_a_language_lacks_comes_from_another(catalogue):
    prompts = catalogue(en=ENGLISH, zz="[translated]\nblob | [Bløb] vib?")
    assert prompts.pool("zz") == prompts.pool("fr") == ("monday",)
    assert prompts.wordings("blob")["en"].text == "Bløb vib?"
    assert prompts.wordings("deleted") == {}


def test_a_file_is_read_however_an_editor_saved_it(catalogue):
    saved = "\ufeff# Notes | more\r\n\r\n [ Drawn ]\r\nMorning\t|  Is [ man\u0303ana]\xa0nice? \r\n"
    assert catalogue(en=saved).wordings("morning") == {"en": Wording("Is mañana nice?", "mañana")}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[drawn]\nWhat colour is [Monday]?", "line 2: expected a line such as 'monday | What"),
        ("[drawn]\nmy day | [Monday]?", "line 2: expected a line such as"),
        ("[drawn]\na | [Monday]? | [lunes]", "line 2: expected a line such as"),
        ("[drawn]\na | Monday?", "line 2: put one pair of square brackets round the subject"),
        ("[drawn]\na | [Monday] or [Friday]?", "line 2: put one pair of square brackets"),
        ("[drawn]\na | Is [ ]?", "line 2: put one pair of square brackets"),
        ("[drawn]\na | [One]?\n[translated]\na | [Two]?", "line 4: the key 'a' is used twice"),
        ("a | [Monday]?", "line 1: this line must come under the heading [drawn] or"),
        ("[draw]\na | [Monday]?", "line 2: this line must come under the heading"),
        (f"[drawn]\na | [{'x' * 41}]?", "line 2: the subject has 41 characters, and the screens"),
        (f"[drawn]\na | [x]{'?' * 70}", "line 2: the sentence has 71 characters"),
        ("[drawn]\na | [mañana]?".encode("cp1252"), "line 2: save the file as UTF-8"),
        ("[translated]\na | [Monday]?", "nothing is listed under [drawn]"),
        ("", "the file lists nothing"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(catalogue, text, message):
    with pytest.raises(DataFileError, match=r"prompts\.txt") as error:
        catalogue(en=text).pool("en")
    assert message in str(error.value)


def test_no_theme_has_a_prompts_key(catalogue):
    check_files()
    with pytest.raises(DataFileError, match="both have the key 'monday'"):
        check_files(themes=catalogue(en=ENGLISH))


@pytest.mark.parametrize(("material", "count"), [(THEMES, 1), (PROMPTS, 4)])
def test_a_house_meets_all_before_any_twice_and_then_none_soon_again(material, count):
    random, pool, played = Random(1), material.pool("es"), []
    while len(played) < 3 * len(pool):
        played += material.draw("es", count, played, random)
    assert sorted(played[: len(pool)]) == sorted(pool)
    assert played[len(pool) : 2 * len(pool)] != played[: len(pool)]
    most = len(pool) * 3 // 4
    assert all(len(set(played[at : at + most])) == most for at in range(len(played) - most))


def test_a_pool_that_is_too_small_repeats(catalogue):
    assert catalogue(en=ENGLISH).draw("en", 2, ["deleted"], Random(1)) == ["monday", "monday"]
