"""`make screenshots`: every screen in each language and at each size, and the README's pictures.

`readme` also holds the reveal and the ending as strips of frames. Arguments choose among the
folders: `python -m tests.screenshots id readme`.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from huecue.referee import languages
from tests.support.browser import Guests, chromium, painted
from tests.support.layout import SIZES, in_sizes
from tests.support.process import HubProcess
from tests.tour import everywhere
from tests.tour.film import strip
from tests.tour.showcase import FRAME_MS, showcase

FOLDER = Path(__file__).parent.parent / "screenshots"
FRAMES_IN_A_STRIP = 12
ANIMATION_SIZE = (800, 450)


def photograph_showcase(guests, folder):
    made = dict(showcase(guests))
    for name in ("reveal", "ending"):
        frames = made[name]
        chosen = [
            frames[len(frames) * n // FRAMES_IN_A_STRIP - 1]
            for n in range(1, FRAMES_IN_A_STRIP + 1)
        ]
        strip(chosen).save(folder / f"{name}-strip.png")
    first, *rest = (frame.resize(ANIMATION_SIZE) for frame in made["reveal"])
    first.save(
        folder / "reveal.webp",
        save_all=True,
        append_images=rest,
        duration=FRAME_MS,
        loop=0,
        quality=65,
    )
    for name in ("tv-lobby", "tv-over"):
        made[name].save(folder / f"{name}.png")
    phones = [made[name] for name in sorted(made) if name.startswith("phone")]
    strip(phones, gap=30).save(folder / "phones.png")


def photograph(guests, subject):
    folder = FOLDER / subject
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    if subject == "readme":
        photograph_showcase(guests, folder)
        return
    for number, (name, page) in enumerate(everywhere(guests, subject)):
        with painted(page):
            for size in in_sizes(name, page, ["720p", "1080p", *SIZES["phone"]]):
                page.screenshot(path=folder / size / f"{number:03}-{name}.png")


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
