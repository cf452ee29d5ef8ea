"""An emoji as a cue."""

import subprocess
import sys

import emoji
import pytest

from huecue.game.refusal import Refusal
from huecue.referee import judge_cue
from huecue.referee.emoji_name import emoji_as_names, has_emoji
from huecue.referee.meaning import judge_meaning
from tests.referee.verdict import misjudged, verdict

LANGUAGES = ("en", "es", "id")
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def refusal_of(text, language="en"):
    with pytest.raises(Refusal) as refused:
        judge_cue(text, max_words=1, language=language)
    return refused.value.code, refused.value.params


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("🥕", ("carrot", "zanahoria", "wortel")),
        (" “🥕🥕🥕!” ", ("carrot", "zanahoria", "wortel")),
        ("🌶", ("hot pepper", "chile picante", "cabai pedas")),
        ("🌶\ufe0f", ("hot pepper", "chile picante", "cabai pedas")),
        ("🌶\ufe0e", ("hot pepper", "chile picante", "cabai pedas")),
        ("👶🏿", ("baby", "bebé", "bayi")),
        ("🫱🏻\u200d🫲🏿", ("handshake", "apretón de manos", "jabat tangan")),
        ("🧑🏽\u200d🚀", ("astronaut", "astronauta", "astronaut")),
        ("🇯🇵", ("Japan", "Japón", "Jepang")),
        ("🇨🇮", ("Côte d’Ivoire", "Côte D’Ivoire", "Côte D’Ivoire")),
        (SCOTLAND, ("Scotland", "Escocia", "Skotlandia")),
        ("⭐", ("star", "estrella", "bintang")),
        ("0️⃣0️⃣7️⃣", ("007", "007", "007")),
        ("Lego®\ufe0f", ("Lego®", "Lego®", "Lego®")),
    ],
)
def test_an_emoji_is_one_word_and_becomes_its_name(typed, names):
    assert tuple(judge_cue(typed, max_words=1, language=code) for code in LANGUAGES) == names


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("ripe🍌", "ripe banana"), ("🌶️ sauce", "hot pepper sauce"), ("🍓🦃", "strawberry turkey")],
)
def test_an_emoji_beside_a_word_or_another_makes_two(typed, shown):
    assert judge_cue(typed, max_words=2, language="en") == shown
    assert refusal_of(typed) == ("cue_word_count", {"max": 1, "count": 2})


def test_a_language_that_the_library_lacks_has_the_english_name():
    assert emoji_as_names("🥕", "zz") == "carrot"


def test_a_refusal_tells_the_name_that_the_giver_never_typed():
    assert refusal_of("🔴") == (
        "cue_colour",
        {"word": "red", "name": "red circle", "reason": "emoji"},
    )
    assert refusal_of("🔴", "es")[1]["name"] == "círculo rojo"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("cases", "expected"),
    [
        ("🟦 | 💚 | ❤️ | ❤ | ⬛ | 🍏 | 🅱️lue | 🅿️ink", "colour"),
        ("⬆️ | ↘️ | ➡ | 👈 | 👇🏽 | 🔼 | ⏬ | banana ⬅️", "position"),
        ("🅱️5 | M1️⃣5️⃣ | Ⓜ️🔟", "coordinate"),
        ("🖕 | 🖕🏻 | 🅰️ss", "rude"),
        ("🏿 | 🇷 | 🇷🇪🇩 | 🇿🇿 | 🐱\u200d👤 | \U0001faff | 🥕 🏽", "shows_colour"),
    ],
)
def test_what_a_word_may_not_say_an_emoji_may_not(cases, expected, language):
    assert misjudged(cases, expected, language) == {}


def test_an_emoji_repeats_its_name():
    assert verdict("🥕", earlier=["Carrots"]) == "doubtful repeat"


def test_a_meaning_can_be_an_emoji_which_is_named_for_its_reader():
    assert judge_meaning("🌶️", "rawit", readers=["es"], cue_languages=["id"]) == "chile picante"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_emoji_gets_through_as_a_picture_and_most_can_be_played(language):
    listed = [e for e, data in emoji.EMOJI_DATA.items() if data["status"] == 2]
    untoned = [e for e in listed if "skin_tone" not in emoji.EMOJI_DATA[e]["en"]]
    assert [e for e in listed if has_emoji(emoji_as_names(e, language))] == []
    played = 0
    for picture in untoned:
        try:
            shown = judge_cue(picture, max_words=1, language=language, confirmed=True)
            played += 1
        except Refusal as refusal:
            shown = str(refusal.params)
        assert not has_emoji(shown)
    print(f"\n{language}: {played} of {len(untoned)}")
    assert played > 0.88 * len(untoned)


def test_the_library_is_not_loaded_until_a_cue_has_a_picture():
    script = (
        "import sys, huecue.rooms.apply, huecue.referee as referee\n"
        "referee.judge_cue('piña', max_words=1, language='es')\n"
        "print('emoji' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
