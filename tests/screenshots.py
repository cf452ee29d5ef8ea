"""`make screenshots`: every screen, at TV and phone sizes, in each language."""

import shutil
import tempfile
from pathlib import Path

from huecue.referee import languages
from tests.support.browser import Guests, chromium
from tests.support.process import HubProcess
from tests.support.tour import tour

FOLDER = Path(__file__).parent.parent / "screenshots"
WALKS = [(language, language, (1920, 1080), (390, 750)) for language in languages()] + [
    ("small", "id", (1280, 720), (320, 500)),
    ("landscape", "en", None, (740, 340)),
]


def main():
    shutil.rmtree(FOLDER, ignore_errors=True)
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        hub = HubProcess(Path(scratch))
        try:
            for folder, *walk in WALKS:
                guests = Guests(browser, hub)
                for number, (name, page) in enumerate(tour(guests, *walk)):
                    page.screenshot(path=FOLDER / folder / f"{number:02}-{name}.png")
                guests.close()
                print(f"screenshots/{folder}: {number + 1} screens")
        finally:
            hub.kill()


if __name__ == "__main__":
    main()
