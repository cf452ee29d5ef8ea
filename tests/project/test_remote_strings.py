"""The remote shares a folder with the phone, but each page loads its own file of strings."""

import re

from tests.project.source import ROOT
from tests.support.strings import parts

REMOTE = ROOT / "controller_ui" / "remote"


def keys_named_in(files):
    return {
        key for file in files for key in re.findall(r'"([\w.]+\.\w+)"', file.read_text("utf-8"))
    }


def test_only_the_remote_uses_its_strings_and_it_uses_none_of_the_phones():
    words, own = parts("en"), set(REMOTE.glob("*.ts*"))
    others = set(ROOT.glob("*_ui/**/*.ts*")) - own
    assert len(keys_named_in(own) & words["remote"].keys()) > 15
    assert keys_named_in(others) & words["remote"].keys() == set()
    assert keys_named_in(own) & words["phone"].keys() == set()
