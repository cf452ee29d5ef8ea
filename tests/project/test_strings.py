"""The screens have words for all that the hub can send, in every language."""

import json
import re
from collections import Counter

import pytest

from huecue.game.ways import WAYS
from huecue.referee import languages
from tests.project.source import PACKAGE, ROOT, refusal_codes
from tests.support.strings import LANGUAGES, catalogue, parts, wordings

CATALOGUES = {language: catalogue(language) for language in LANGUAGES}


def test_the_screens_and_the_referee_know_the_same_languages():
    assert set(CATALOGUES) == set(languages())


@pytest.mark.parametrize("language", CATALOGUES)
def test_no_string_is_missing_and_none_names_a_value_that_it_is_not_given(language):
    english, words = CATALOGUES["en"], CATALOGUES[language]
    assert words.keys() == english.keys()
    for key, entry in words.items():
        texts = wordings(entry)
        assert texts, key
        assert all(texts), key
        assert set(re.findall(r"\{\w+\}", str(texts))) == set(
            re.findall(r"\{\w+\}", str(english[key]))
        ), key


@pytest.mark.parametrize("not_loaded", ["tv", "phone"])
def test_no_key_is_in_two_files_that_one_page_loads(not_loaded):
    keys = Counter(
        key for name, words in parts("en").items() if name != not_loaded for key in words
    )
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_refusal_has_words():
    assert len(refusal_codes()) > 40
    assert {code for code in refusal_codes() if f"error.{code}" not in CATALOGUES["en"]} == set()


def test_every_colour_description_has_words():
    for file in (PACKAGE / "data" / "boards").glob("v*.json"):
        for looks in json.loads(file.read_text())["looks"].values():
            for kind, code in zip(("tone", "hue", "region"), looks, strict=True):
                assert f"{kind}.{code}" in CATALOGUES["en"]


def test_every_way_to_play_has_words():
    wanted = {f"option.{way}{part}" for way in WAYS for part in ("", ".hint")}
    assert wanted - CATALOGUES["en"].keys() == set()


@pytest.mark.parametrize(
    ("folder", "not_loaded"),
    [("host_ui", ["phone"]), ("controller_ui", ["tv"]), ("common_ui", ["tv", "phone"])],
)
def test_no_screen_uses_a_string_that_only_the_other_page_loads(folder, not_loaded):
    files = parts("en")
    loaded = {key for name, words in files.items() if name not in not_loaded for key in words}
    source = "".join(file.read_text("utf-8") for file in (ROOT / folder).rglob("*.ts*"))
    named = {key for key in re.findall(r'"(\w+\.[\w.]+)"', source) if key in CATALOGUES["en"]}
    assert len(named) > 30
    assert named - loaded == set()
    # A key that is built from a code, such as `hue.${hue}`, can be any key with that beginning.
    beginnings = tuple(re.findall(r"`(\w+\.[\w.]*)\$\{", source))
    built = {key for key in CATALOGUES["en"] if key.startswith(beginnings)}
    assert built - loaded == set()


def test_the_join_screen_uses_only_the_strings_that_a_phone_fetches_first():
    phone = ROOT / "controller_ui"
    files = [*phone.glob("*.tsx"), *phone.glob("join/*.ts*"), *ROOT.glob("common_ui/hub/*.ts*")]
    source = "".join(file.read_text("utf-8") for file in files)
    calls = " ".join(re.findall(r"\bt\([^()]*", source))
    named = set(re.findall(r'"([\w.]+)"', calls))
    assert len(named) > 20
    assert named - parts("en")["join"].keys() == set()
