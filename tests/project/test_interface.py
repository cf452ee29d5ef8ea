"""The public interface is documented and typed."""

import re
from typing import get_args

import pytest

from huecue.rooms.actions import Action, name_of
from huecue.rooms.options import Options
from huecue.rooms.room import NewsKind
from tests.project.source import ROOT, refusal_codes
from tools import protocol

DOCS = ROOT / "docs" / "reference"


def names_in(tables, column=0):
    """The names in one column, without their params in brackets."""
    rows = re.findall(r"^\|.*\n(?!\|---)", tables, re.MULTILINE)  # all but the headers
    cells = (re.sub(r"\(.*?\)", "", row.split("|")[column + 1]) for row in rows)
    return {name for cell in cells for name in re.findall(r"`(\w+)`", cell)}


def documented(page, heading, column=0):
    text = (DOCS / page).read_text(encoding="utf-8")
    section = re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", text, re.MULTILINE | re.DOTALL)[1]
    return names_in(section, column)


@pytest.mark.parametrize(
    ("header", "events"),
    [("Event", protocol.EVENTS), ("The hub sends", ["view", *protocol.PUSHES])],
)
def test_the_tables_of_events_list_exactly_those_that_are_declared(header, events):
    text = "".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
    tables = re.findall(rf"^\| {header} \|.*\n(?:\|.*\n)+", text, re.MULTILINE)
    assert names_in("".join(tables)) == set(events)


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("Actions", [name_of(kind) for kind in get_args(Action)]),
        ("Options", Options.__struct_fields__),
        ("The view", [field for part in protocol.VIEW for field in part.__struct_fields__]),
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
