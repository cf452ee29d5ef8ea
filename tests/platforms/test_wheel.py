"""The package as a user gets it: installed outside the checkout, with no Node on the PATH."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import Guests, chromium, room_of
from tests.support.remote import remote_of
from tests.support.table import Table

ROOT = Path(__file__).parents[2]


def run(*command, **how):
    done = subprocess.run(command, capture_output=True, text=True, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_wheel_serves_every_screen_and_a_whole_game_from_any_folder(tmp_path, start_hub):
    # From a copy without what git ignores, so that the wheel has to build its own screens.
    source = tmp_path / "source"
    ignored = [line.strip("/").split("/")[-1] for line in (ROOT / ".gitignore").read_text().split()]
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".git", *ignored))
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path / "dist", source)
    shutil.rmtree(source)

    venv.create(tmp_path / "venv")
    scripts = tmp_path / "venv" / "bin"
    [wheel] = (tmp_path / "dist").iterdir()
    pip = (sys.executable, "-m", "pip", "--python", scripts / "python")
    run(*pip, "install", "--no-compile", wheel)
    bare = {"PATH": str(scripts)}
    assert shutil.which("node", path=bare["PATH"]) is None

    hub = start_hub(command=[scripts / "huecue"], env=bare)
    with chromium() as browser:
        guests = Guests(browser, hub)
        tv = guests.tv()
        guests.phone(room_of(tv), "Sari")
        expect(tv.locator(".seats .name")).to_have_text(["Sari"])
        expect(remote_of(guests, Table(hub, 1, presenter=True)).card("Sari")).to_be_visible()
    assert guests.errors == []
    assert Table(hub, 3).start().play_to("over").view["winner"]
    assert run(scripts / "huecue", "guess", input="banana\n", env=bare).startswith("banana\tE")
