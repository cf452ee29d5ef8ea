import pytest

from huecue.game.refusal import Refusal
from huecue.referee import is_repeat, is_small_change, judge_cue


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("en", "banana", "Bananas"),
        ("en", "cherry", "cherries"),
        ("en", "leaf", "leaves"),
        ("en", "sea foam", "seafoams"),
        ("es", "limón", "limones"),
        ("es", "nuez", "nueces"),
        ("es", "hoja seca", "hojas secas"),
        ("id", "daun", "daun-daun"),
        ("id", "daun", "daun2"),
    ],
)
def test_a_plural_is_the_same_cue_whichever_came_first(language, one, other):
    for cue, earlier in ((one, other), (other, one)):
        with pytest.raises(Refusal) as refused:
            judge_cue(cue, max_words=2, language=language, earlier=[earlier], strict=True)
        assert refused.value.code == "cue_repeat"


@pytest.mark.parametrize(
    ("one", "other"), [("cares", "cars"), ("banana", "ripe banana"), ("moss", "mosque")]
)
def test_a_word_that_only_begins_alike_is_a_new_cue(one, other):
    assert not is_repeat(one, [other], ["en"])


@pytest.mark.parametrize(
    ("cue", "corrected", "is_small"),
    [
        ("bananna", "banana", True),
        ("lmie", "lime", True),
        ("move", "mauve", True),
        ("platano", "Plátano", True),
        ("seafoam", "sea foam", True),
        ("stromy sea", "stormy sea", True),
        ("c++", "c+", True),
        ("sea", "sky", False),
        ("lime", "lemon", False),
        ("ripe banana", "ripe mango", False),
        ("banana", "old banana", False),
    ],
)
def test_a_typo_is_a_letter_or_two(cue, corrected, is_small):
    assert is_small_change(cue, corrected) == is_small
