"""Tidying, counting and confirming a cue."""

import pytest

from huecue.game.refusal import Refusal
from huecue.referee import judge_cue
from tests.referee.verdict import each, verdict


def refusal(text: str, max_words: int = 2) -> tuple[str, dict[str, object]]:
    with pytest.raises(Refusal) as caught:
        judge_cue(text, max_words=max_words, language="en", earlier=["envy"])
    return caught.value.code, dict(caught.value.params)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ripe \t\n Banana ", "Ripe Banana"),
        ("“banana”.", "banana"),
        ('"banana!"', "banana"),
        ("« crème brûlée »", "crème brûlée"),
        ("'banana'", "banana"),
        ("‘moss’,", "moss"),
        ("´moss´", "moss"),
        ("＇moss＇", "moss"),
        ("'robin's egg'", "robin's egg"),
        ("'wet' 'moss'", "'wet' 'moss'"),
        ("banana…", "banana"),
        ('"\u0301banana"', "banana"),
        ("banana?", "banana?"),
        ("rockin’", "rockin’"),
        ('"Big" Bird', '"Big" Bird'),
        ("\u202eban\x00ana\u200f\ud800", "banana"),
        ("cre\u0300me", "crème"),
        ("ripe\u00a0banana", "ripe banana"),
    ],
)
def test_a_cue_is_tidied_but_keeps_its_case_and_accents(typed: str, shown: str) -> None:
    assert judge_cue(typed, max_words=2, language="en") == shown


@pytest.mark.parametrize(
    "text",
    ["jack-in-the-box", "rock'n'roll", "U.S.A.", "Ke$ha", "AC/DC", "1,000", "香蕉", "केला", "موز"],
)
def test_hyphens_apostrophes_and_initials_make_one_word(text: str) -> None:
    assert verdict(text, max_words=1) == "allowed"


@pytest.mark.parametrize("gap", [" ", "_", ",", ", ", "/", ".", "+", ";", "—", " - ", "\u3164"])
def test_spaces_and_other_signs_part_two_words(gap: str) -> None:
    assert refusal(f"ripe{gap}banana", 1) == ("cue_word_count", {"max": 1, "count": 2})


@pytest.mark.parametrize("quotes", ["''", "‘’", "’’", "‚‘", "``", "´´", "ʼʼ", '""', "“”", "«»"])
def test_quotes_round_a_cue_never_change_the_answer(quotes: str) -> None:
    for cue in each(
        "moss | wet moss | a moss | robin's | reed | top | sofa | M | purp | Dick | ass"
    ):
        assert verdict(quotes[0] + cue + quotes[1]) == verdict(cue)


@pytest.mark.parametrize(
    "text",
    each("""
        Mr.Bean | dr.pepper | St.Louis | es.teh | wet...sand | MrBean | RipeBanana | ripeBanana
        RipeBANANA | DaunPisang | CrèmeBrûlée | Robin'sEgg | YouTubeLogo | OldMacDonald
        СпелыйБанан
    """),
)
def test_words_glued_by_a_full_stop_or_a_capital_are_counted(text: str) -> None:
    assert refusal(text, 1) == ("cue_word_count", {"max": 1, "count": 2})
    assert judge_cue(text, max_words=2, language="en") == text


def test_a_name_with_a_capital_or_a_full_stop_inside_is_one_word() -> None:
    names = """
        McDonald's | MacArthur | DiCaprio | O'Brien | iPhone | eBay | FedEx | YouTube | YouTuber
        SpongeBob | SpongeBob's | KitKats | BlackBerry | JetBlue | BoBoiBoy | GoPay | U.S.A. | Ph.D.
        J.Lo | will.i.am | No.5 | Coca-Cola | BANANA | bAnAnA | BAnana | DRAGON | STone
    """
    assert [name for name in each(names) if verdict(name, max_words=1) != "allowed"] == []


def test_glued_words_are_judged_like_words_with_a_space() -> None:
    assert verdict("RedApple") == "colour"
    assert verdict("YelLow") == "colour"
    assert verdict("OldSofa") == verdict("old.sofa") == verdict("old_sofa") == "doubtful room"
    assert verdict("TopGun") == "doubtful position"
    assert verdict("RipeBanana", earlier=["ripe banana"]) == "doubtful repeat"


def test_a_sentence_in_hyphens_is_not_one_word() -> None:
    assert refusal("the-skin-of-ripe-bananas") == ("cue_word_count", {"max": 2, "count": 5})


@pytest.mark.parametrize("text", ["", "   ", "?!", "-", "“”", "\u200b\u2800", "\u0301"])
def test_a_cue_needs_a_word(text: str) -> None:
    assert refusal(text) == ("cue_word_count", {"max": 2, "count": 0})


def test_three_words_are_judged_like_two_where_they_are_allowed() -> None:
    assert verdict("very ripe banana", max_words=3) == "allowed"
    assert verdict("a very ripe banana", max_words=3) == "word_count"
    assert verdict("very dark red", max_words=3) == "colour"
    assert verdict("M lima belas", "id", max_words=3) == "coordinate"
    assert verdict("banana row M", max_words=3) == "coordinate"
    assert verdict("to the left", max_words=3) == "doubtful position"
    assert verdict("a bit left", max_words=3) == "position"
    assert verdict("pojok kiri atas", "id", max_words=3) == "position"


def test_a_cue_has_at_most_forty_characters() -> None:
    assert verdict("ñu" * 20 + "!") == "allowed"
    assert refusal("ñu" * 20 + "s") == ("cue_too_long", {"max": 40})


def test_a_cue_may_not_tower_over_the_screen() -> None:
    assert verdict("ban" + "\u0301" * 30 + "ana") == "too_long"


def test_a_refusal_quotes_the_word_as_it_was_typed() -> None:
    assert refusal("dark Gr33n") == ("cue_colour", {"word": "Gr33n"})
    assert refusal("Top Left") == ("cue_position", {"word": "Top Left"})
    assert refusal("Top Gun") == ("cue_doubtful", {"word": "Top", "reason": "position"})
    assert refusal("old Sofa") == ("cue_doubtful", {"word": "Sofa", "reason": "room"})
    assert refusal("dull Yelliw") == ("cue_doubtful", {"word": "Yelliw", "reason": "colour"})
    assert refusal("Envy") == ("cue_doubtful", {"word": "Envy", "reason": "repeat"})


@pytest.mark.parametrize("text", ["creme brulee", "CRÈME BRÛLÉE!", "crème-brûlée"])
def test_a_cue_used_before_is_doubtful_in_any_spelling(text: str) -> None:
    assert verdict(text, earlier=iter(["envy", "Crème brûlée"])) == "doubtful repeat"


def test_a_cue_that_only_resembles_an_earlier_one_is_allowed() -> None:
    assert verdict("ripe banana", earlier=["banana"]) == "allowed"
    assert verdict("काला", earlier=["केला"]) == "allowed"


@pytest.mark.parametrize("text", ["top", "darker", "sofa", "envy", "yelliw"])
def test_confirming_passes_a_doubtful_cue(text: str) -> None:
    assert verdict(text, earlier=["envy"]).startswith("doubtful")
    assert verdict(text, earlier=["envy"], confirmed=True) == "allowed"


@pytest.mark.parametrize("text", ["red sofa", "M15", "top left", "🔴", "shit", "my old sofa"])
def test_confirming_passes_no_refused_cue(text: str) -> None:
    assert verdict(text, confirmed=True) == verdict(text) != "allowed"


def test_without_the_family_filter_only_the_games_rules_apply() -> None:
    assert verdict("shit", family_filter=False) == "allowed"
    assert verdict("brown shit", family_filter=False) == "colour"


def test_a_room_in_an_unknown_language_still_knows_the_colours() -> None:
    assert verdict("merah", "xx") == "colour"
    assert verdict("item", "xx") == "allowed"
