"""Players' names."""

import pytest

from huecue.game.refusal import Refusal
from huecue.referee import clean_name, initial, name_key
from tests.referee.verdict import each

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


def answer(text: str) -> str:
    try:
        clean_name(text)
    except Refusal as refusal:
        return refusal.code
    return "accepted"


@pytest.mark.parametrize(
    "name",
    [
        *each(
            "Sari | José | Nguyễn Thị | 张伟 | さくら | 김민준 | Даша | Νίκος | محمد | שָׂרָה | प्रिया"
        ),
        *each("น้ำผึ้ง | བསྒྲུབས | ကျော် | O’Brien | J.R. | Red | M15 | :) | <b>Bo</b> | &amp; | {name}"),
        "علی\u200cرضا",
        "ශ්\u200dරී",
        "葛\U000e0100",
        *(FAMILY, FAMILY * 20, SCOTLAND, "🇮🇩", "👩🏽\u200d🚀", "🏳️\u200d🌈", "❤️", "1️⃣"),
        "👩🏽\u200d❤️\u200d💋\u200d👨🏻",
    ],
)
def test_a_name_in_any_script_or_with_emoji_or_markup_is_unchanged(name: str) -> None:
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "typed",
    [
        "  Sam \n Lee\t",
        "\u202eSam\u202c \u2066Lee\u2069\u200f\u061c",
        "S\x00a\x1bm\u00a0L\u00ade\ufeffe",
        "Sa\u200dm\u200c Lee\u200b\ufe0f\U000e0041",
        "Sam\ud83d\u3164Lee\uffff",
        "\u0301Sam Lee",
    ],
)
def test_controls_direction_marks_and_surrogates_are_removed(typed: str) -> None:
    assert clean_name(typed) == "Sam Lee"


@pytest.mark.parametrize(
    "text",
    ["", " " * 2000, *"\u200b\u200c\u200d\u3164\u115f\u1160\uffa0\u2800\u202e\ufe0f\u0301\ud800"],
    ids=lambda text: ascii(text[:1]),
)
def test_a_name_with_nothing_to_see_is_blank(text: str) -> None:
    assert answer(text) == answer(f"{text} {text}") == "name_blank"


@pytest.mark.parametrize("character", ["x", "e\u0301", "张", "🇮🇩", "👍🏽", "कि"])
def test_a_name_has_at_most_twenty_characters_as_a_reader_counts(character: str) -> None:
    assert answer(character * 20) == "accepted"
    with pytest.raises(Refusal) as caught:
        clean_name(character * 21)
    assert (caught.value.code, caught.value.params) == ("name_too_long", {"max": 20})


@pytest.mark.parametrize(
    "text",
    ["Z" + "\u0336\u0301" * 4, "ก" + "\u0e49" * 8, "\u200d".join("🐸" * 6), "ᄀ" * 30, "﷽" * 5],
)
def test_a_name_may_not_spill_over_the_screen(text: str) -> None:
    assert answer(text) == "name_too_long"


def test_a_rude_name_is_refused() -> None:
    names = """
        Fuck | FuckYou | xXfuckerXx | Mr Shit | sh1thead | Shit99 | BigAss | Big Dick | d1ck
        a s s | F U C K | Fu Ck | b!tch | Ｃｕｎｔ | ѕlut | Hitler | 🖕 | 🅵🆄🅲🅺 | Sam_the_twat
        Kontol | si kontol | k0nt0l | Memek | Anjing | Babi | Bangsat | Budi goblok | Dick Head
        HitlerFan | hitlerfan | budianjing
    """
    assert [name for name in each(names) if answer(name) != "name_rude"] == []


def test_a_real_name_is_not_rude() -> None:
    names = """
        Dick | dick | DICK | Dick Grayson | Fanny | Titi | Titik | Tito | Tita | Willy | Randy | Gay
        Cassandra | Hassan | Assad | Hancock | Babcock | Cockburn | Cummings | Van Dyke | Kike
        Wang | Kshitij | Shital | Yamashita | Dikshit | Pornchai | Siriporn | Phuc | Fukuda
        Analisa
        Ana L | Ana L. | Anu S | Nigel | Nazir | Bonner | Sexton | Tai | Asuka | Kunti | Pepe
        Bang Satria | BangSatria | Memet | Coli | Bego | T_T | Ana* | Sam 1 | AJ | Scunthorpe
    """
    assert [name for name in each(names) if answer(name) != "accepted"] == []


def test_without_the_family_filter_any_name_goes() -> None:
    assert clean_name("Shit", family_filter=False) == "Shit"


@pytest.mark.parametrize(
    "names",
    [
        "Sam | sam | SAM | S a m | Sam. | Sám | Ｓａｍ | Sаm | ЅАМ | 𝐒𝐚𝐦 | Sa\u200bm | Ꮪam",
        "Anna | ΑΝΝΑ | Άννα | Аnnа",
        "Анна | АННА | анна | AHHA",
        "Νίκος | ΝΙΚΟΣ | νικος",
        "Eva | Eνa | Еvа",
        "Søren | Soren | SØREN",
        "Łukasz | Lukasz",
        "Strauß | STRAUSS",
        "İpek | ipek | Ipek | ıpek",
        "Ali | ALI | aLI | AIi | Alі",
        "Bill | BiII",
        "Bob | B0b | Воb",
        "McIntyre | mcintyre",
        "Mary-Jane | Mary Jane | MaryJane",
        "O'Brien | O’Brien | O´Brien",
        "علي | علی",
        "❤ | ❤️",
        "ｻｸﾗ | サクラ",
    ],
)
def test_names_that_read_alike_share_a_key(names: str) -> None:
    assert len({name_key(name) for name in each(names)}) == 1


def test_names_that_read_differently_have_different_keys() -> None:
    names = each(f"""
        张 | 章 | 🐸 | 🐙 | Sam 🐸 | Sam 🐙 | 🇮🇩 | 🇵🇱 | {SCOTLAND} | {WALES} | राम | रीम | रमा | रम
        Ali | Ail | All | Sam | Sam 1 | Sam 2 | Sami | Saml | Sam 10 | Marni | Mami | Ana | Anna
        はな | ばな | 민
        만 | Даша | Маша | Саша | Мой | Мои | דן | דו | حسن | حسين | . | - | :) | :(
    """)
    assert len({name_key(name) for name in names}) == len(names)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("sari", "S"),
        ("e\u0301va", "É"),
        ("даша", "Д"),
        ("张伟", "张"),
        ("किरण", "कि"),
        (f"{FAMILY} Lee", FAMILY),
        ("🇮🇩 Budi", "🇮🇩"),
        ("ßen", "S"),
        ("@sam", "S"),
        (":)", ":"),
    ],
)
def test_a_pawn_shows_one_character_in_upper_case(name: str, shown: str) -> None:
    assert initial(name) == shown
