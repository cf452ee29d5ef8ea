"""The line for uv in docs/hosting.md, in a new clone."""

import re
import shlex
import shutil
import sys

from uv import find_uv_bin

from tests.platforms import evening
from tests.project.repository import fresh_clone
from tests.support.process import PATIENCE
from tools.platforms import ROOT

NEEDED_BY_UV = ("sh", "dirname", "realpath", "uname")


def test_the_line_starts_a_game_with_no_node_make_or_git(tmp_path, start_hub):
    [line] = re.findall(r"`(uvx .*?)`", (ROOT / "docs" / "hosting.md").read_text("utf-8"))
    clone = fresh_clone(tmp_path / "party games")

    programs = tmp_path / "bin"
    programs.mkdir()
    for name in NEEDED_BY_UV:
        (programs / name).symlink_to(shutil.which(name))
    for name in ("uv", "uvx"):
        (programs / name).symlink_to(shutil.which(name, path=find_uv_bin().removesuffix("uv")))
    # A user's uv downloads a Python if it finds none, from a site that CI may not reach.
    (programs / "python3").symlink_to(sys._base_executable)

    environment = evening.installed_environment(PATH=str(programs))
    environment["UV_CACHE_DIR"] = str(tmp_path / "cache")
    hub = start_hub(command=shlex.split(line), env=environment, cwd=clone, patience=600)
    try:
        evening.play_whole_game(hub)
    finally:
        hub.process.terminate()  # uv passes this on, where a kill would leave the hub running
        hub.process.wait(PATIENCE)
