"""The public interface is documented and typed."""

import re
from typing import get_args

import pytest

from huecue.houses.view import HouseFields
from huecue.rooms.actions import Action, name_of
from huecue.rooms.options import Options
from huecue.rooms.room import NewsKind
from huecue.rooms.view import PrivateView, PublicView
from tests.project.source import ROOT, refusal_codes
from tools import protocol


def documented(page, heading, column=0):
    """The names in one column of the tables under a heading, without their params in brackets."""
    text = (ROOT / "docs" / "reference" / page).read_text(encoding="utf-8")
    section = re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", text, re.MULTILINE | re.DOTALL)[1]
    rows = re.findall(r"^\|.*\n(?!\|---)", section, re.MULTILINE)  # all but the headers
    cells = (re.sub(r"\(.*?\)", "", row.split("|")[column + 1]) for row in rows)
    return {name for cell in cells for name in re.findall(r"`(\w+)`", cell)}


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("Actions", [name_of(kind) for kind in get_args(Action)]),
        ("Options", Options.__struct_fields__),
        (
            "The view",
            PublicView.__struct_fields__
            + PrivateView.__struct_fields__
            + HouseFields.__struct_fields__,
        ),
        ("News", get_args(NewsKind)),
    ],
)
def test_a_table_in_the_protocol_lists_exactly_what_there_is(heading, names):
    assert documented("protocol.md", heading) == set(names)


def test_the_tables_of_error_codes_list_exactly_what_there_is():
    codes = documented("protocol.md", "Error codes", column=1)
    codes |= documented("referee.md", "Refused cues") | documented("referee.md", "Names")
    codes |= documented("referee.md", "Meanings")
    codes |= {code for code in documented("speech.md", "Events") if code.startswith("speech_")}
    in_the_text = {"cue_doubtful"}  # which has a section of its own
    not_raised = {"speech_silence", "speech_microphone"}  # they come in `heard`, or from a screen
    assert codes | in_the_text == refusal_codes() | not_raised


def test_the_typescript_types_are_the_hubs():
    generated = protocol.TARGET.read_text(encoding="utf-8")
    assert generated == protocol.typescript(), "run `make protocol`"
