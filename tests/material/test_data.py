"""The themes and prompts that the game comes with."""

from collections import Counter

import pytest

from huecue.material import DATA, PROMPTS, THEMES
from huecue.material.file import read_entries
from huecue.referee import is_rude_cue, languages
from huecue.referee.colour_name import find_colour_name
from huecue.referee.listed import spoken_languages

LANGUAGES = ("en", "es", "id")
KINDS = {"themes": THEMES, "prompts": PROMPTS}

pytestmark = pytest.mark.parametrize("language", LANGUAGES)
each_kind = pytest.mark.parametrize("kind", KINDS)


def wordings(kind, language):
    entries = read_entries(DATA / language / f"{kind}.txt")
    return {key: entry.wording for key, entry in entries.items()}


@pytest.mark.parametrize(("kind", "least", "own"), [("themes", 40, 4), ("prompts", 200, 25)])
def test_each_language_has_enough_and_some_of_its_own(kind, least, own, language):
    pool = set(KINDS[kind].pool(language))
    elsewhere = [KINDS[kind].pool(other) for other in LANGUAGES if other != language]
    assert len(pool) >= least
    assert len(pool.difference(*elsewhere)) >= own


@each_kind
def test_a_guest_can_read_whatever_any_room_draws(kind, language):
    drawn = {key for code in LANGUAGES for key in KINDS[kind].pool(code)}
    assert wordings(kind, language).keys() == drawn


@each_kind
def test_no_two_have_the_same_subject(kind, language):
    subjects = Counter(each.subject.casefold() for each in wordings(kind, language).values())
    assert [subject for subject, count in subjects.items() if count > 1] == []


@each_kind
def test_none_is_rude(kind, language):
    texts = [each.text for each in wordings(kind, language).values()]
    assert [text for text in texts if is_rude_cue(text.split(), language, languages())] == []


@each_kind
def test_none_names_a_colour(kind, language):
    spoken = spoken_languages(language)
    subjects = [each.subject for each in wordings(kind, language).values()]
    assert [subject for subject in subjects if find_colour_name(subject.split(), spoken)] == []


def test_a_prompt_is_a_question_and_a_theme_ends_with_its_subject(language):
    assert all(each.text.endswith("?") for each in wordings("prompts", language).values())
    assert all(each.text.endswith(each.subject) for each in wordings("themes", language).values())
