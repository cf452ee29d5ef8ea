"""`make screenshots`: every screen, at TV and phone sizes, in each language."""

import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from huecue.referee import languages
from tests.support.browser import LARGE_TEXT, Guests, chromium
from tests.support.detours import everywhere
from tests.support.process import HubProcess
from tests.support.showcase import showcase

FOLDER = Path(__file__).parent.parent / "screenshots"
WALKS = {
    "readme": showcase,
    **{code: partial(everywhere, language=code, phone_size=(390, 750)) for code in languages()},
    "small": partial(everywhere, language="id", tv_size=(1280, 720), phone_size=(320, 500)),
    "landscape": partial(everywhere, tv_size=None, phone_size=(740, 340)),
    "large-text": partial(everywhere, tv_size=None, script=LARGE_TEXT),
}


def photograph(browser, folder, walk):
    shutil.rmtree(folder, ignore_errors=True)
    with tempfile.TemporaryDirectory() as scratch:
        hub = HubProcess(Path(scratch))
        guests = Guests(browser, hub)
        try:
            for number, (name, page) in enumerate(walk(guests)):
                page.screenshot(path=folder / f"{number:02}-{name}.png")
        finally:
            guests.close()
            hub.kill()


if __name__ == "__main__":
    with chromium() as launched:
        for chosen in sys.argv[1:] or WALKS:
            photograph(launched, FOLDER / chosen, WALKS[chosen])
            print(f"screenshots/{chosen}")
