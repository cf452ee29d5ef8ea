"""Resizes a page, and measures it for anything that is cut off or spills out of its place."""

from pathlib import Path

from tests.support.browser import FULL_HD, HD, PHONE, start_clock, stop_clock, viewport

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_SETTLE = """async (textSize) => {
  document.documentElement.style.fontSize = textSize;
  await document.fonts.ready;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""

SIZES = {
    "tv": {"720p": HD, "1080p": FULL_HD, "4k": (3840, 2160)},
    "phone": {
        "usual": PHONE,
        "small": (320, 500),
        "landscape": (568, 300),
        "large-text": PHONE,
        "laptop": (1366, 657),
    },
}


def in_sizes(screen, page, wanted):
    """Shows one stop of the tour in each wanted size that suits it, and yields the size's name.

    The page's clock stands still meanwhile, so that every size shows the same moment.
    """
    before = page.viewport_size
    stop_clock(page)
    for name, size in SIZES[screen.split("-")[0]].items():
        if name in wanted:
            page.set_viewport_size(viewport(size))
            page.evaluate(_SETTLE, "200%" if name == "large-text" else "")
            yield name
    page.set_viewport_size(before)
    page.evaluate(_SETTLE, "")
    start_clock(page)


def layout_faults(page, may_scroll=False):
    """A sentence for each fault. A phone `may_scroll` downwards; the TV may not scroll at all."""
    return page.evaluate(f"{_SCRIPT}; layoutFaults", may_scroll)
