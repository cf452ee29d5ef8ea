"""On the screens, only a mode's own folder knows which mode it is."""

import re

import pytest

from huecue.game.ways import MODES
from tests.project.source import ROOT

SCREENS = ["common_ui", "controller_ui", "host_ui"]
# Comments do not count, nor do types: those of the interface are declared beside Classic's.
NOT_RUN = re.compile(
    r"/\*.*?\*/|(?<!\S)//[^\n]*|import type [^;]*|typeof import\([^)]*\)", re.DOTALL
)
# It finds a literal, a class in a style sheet, the key of a string, and an import.
A_MODE = re.compile(rf"\b({'|'.join(MODES)})\b")


def modes_named_in(file):
    return set(A_MODE.findall(NOT_RUN.sub("", file.read_text("utf-8"))))


@pytest.mark.parametrize("screen", SCREENS)
def test_no_source_outside_the_modes_folder_names_a_mode(screen):
    folder = ROOT / screen
    assert modes_named_in(folder / "modes" / "index.ts") == set(MODES)
    named = {
        str(file.relative_to(ROOT)): modes_named_in(file)
        for file in folder.rglob("[!.]*")
        if file.suffix in (".ts", ".tsx", ".css") and file.name != "protocol.ts"
        if not file.is_relative_to(folder / "modes")
    }
    assert {file: modes for file, modes in named.items() if modes} == {}
