"""`make screenshots`: every screen, in each language and at each size, and the README's pictures.

Arguments choose among them: `python -m tests.screenshots id readme`.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image

from huecue.referee import languages
from tests.support.browser import Guests, chromium
from tests.support.detours import everywhere
from tests.support.layout import SIZES, in_sizes
from tests.support.process import HubProcess
from tests.support.showcase import showcase

FOLDER = Path(__file__).parent.parent / "screenshots"


def side_by_side(files, gap=30):
    pictures = [Image.open(file) for file in files]
    width, height = pictures[0].size
    row = Image.new("RGBA", (len(pictures) * (width + gap) - gap, height))
    for place, picture in enumerate(pictures):
        row.paste(picture, (place * (width + gap), 0))
    return row


def photograph(guests, subject):
    folder = FOLDER / subject
    shutil.rmtree(folder, ignore_errors=True)
    if subject == "readme":
        for name, page in showcase(guests):
            page.screenshot(path=folder / f"{name}.png")
        side_by_side(sorted(folder.glob("phone-*.png"))).save(folder / "phones.png")
        return
    for number, (name, page) in enumerate(everywhere(guests, subject)):
        for size in in_sizes(name, page, ["720p", "1080p", *SIZES["phone"]]):
            page.screenshot(path=folder / size / f"{number:02}-{name}.png")


def main(subjects):
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        hub = HubProcess(Path(scratch))
        guests = Guests(browser, hub)
        try:
            for subject in subjects:
                photograph(guests, subject)
                guests.close()
                print(f"screenshots/{subject}")
        finally:
            hub.kill()


if __name__ == "__main__":
    main(sys.argv[1:] or ["readme", *languages()])
