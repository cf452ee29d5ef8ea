"""The examples in cues.tsv, one test each."""

from pathlib import Path

import pytest

from tests.referee.verdict import verdict

LINES = (Path(__file__).parent / "cues.tsv").read_text(encoding="utf-8").splitlines()
EXAMPLES = [line.split("\t") for line in LINES[2:]]

# What each kind of refusal or doubt must be told as.
RULES = {
    "word count": "word_count",
    "colour name": "colour",
    "colour name of the other language": "colour",
    "shows the colour": "shows_colour",
    "coordinate": "coordinate",
    "position": "position",
    "may be a position": "doubtful position",
    "may steer from a pawn": "doubtful shade",
    "may be in the room": "doubtful room",
}


@pytest.mark.parametrize(("language", "cue", "text", "answer", "kind"), EXAMPLES)
def test_an_example_gets_its_answer_by_its_own_rule(
    language: str, cue: str, text: str, answer: str, kind: str
) -> None:
    expected = "allowed" if answer == "allowed" else RULES[kind.partition(",")[0]]
    assert verdict(text, language, max_words=int(cue)) == expected
