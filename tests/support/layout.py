"""Resizes a page, and measures it for anything that is cut off, out of place or inaccessible."""

from contextlib import contextmanager
from pathlib import Path

from tests.support.browser import FULL_HD, HD, PHONE, painted, start_clock, stop_clock, viewport

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_SETTLE = """async ({ textSize, language }) => {
  if (language) await loadLanguage(language);
  else document.documentElement.style.fontSize = textSize;
  await document.fonts.ready;
  // Fitting one text can resize another, so this waits for three frames in which nothing changes.
  let quietFrames = 0;
  const observer = new MutationObserver(() => (quietFrames = 0));
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  while (quietFrames++ < 3) await new Promise(requestAnimationFrame);
  observer.disconnect();
}"""
_LEAVE_OUT = """() => {
  window.measured ??= new Set();
  const boards = [...document.querySelectorAll("svg g")].filter((g) => g.childElementCount === 480);
  // Only the cells that a finger may choose are needed again.
  const pickers = boards.filter((board) => board.closest(".picker"));
  const cells = pickers.map((board) => [board, [...board.children]]);
  for (const board of boards) board.replaceChildren();

  const layers = [...document.querySelectorAll("main, .sheet")];
  const covered = layers.slice(0, -1).filter((layer) => !layer.querySelector(".sheet"));
  const repeated = covered.filter((layer) => measured.has(layer.textContent));
  for (const layer of layers) measured.add(layer.textContent);
  for (const layer of repeated) layer.style.display = "none";

  window.putBack = () => {
    for (const [board, all] of cells) board.replaceChildren(...all);
    for (const layer of repeated) layer.style.display = "";
  };
}"""
_RUN_AXE = """async () => {
  // To save time, the rules for slighter faults are not run at all.
  const slight = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(slight.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run({ rules, resultTypes: ["violations"], selectors: false });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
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
    sizes = SIZES[screen.split("-")[0]]
    for name in filter(sizes.get, wanted):
        page.set_viewport_size(viewport(sizes[name]))
        page.evaluate(_SETTLE, {"textSize": "200%" if name == "large-text" else ""})
        yield name
    if page.viewport_size != before or name == "large-text":
        page.set_viewport_size(before)
        page.evaluate(_SETTLE, {"textSize": ""})
    start_clock(page)


def show_in(page, language):
    """Changes the words on this screen alone. The hub, and so the game, knows nothing of it."""
    page.evaluate(_SETTLE, {"language": language})


@contextmanager
def simplified(page):
    """Leaves out what would take most of a check's time and tell nothing.

    That is the 480 plain rectangles of each board and mosaic, and whatever lies behind a sheet if
    an earlier check of this page had it with the same words.
    """
    page.evaluate(_LEAVE_OUT)
    yield
    page.evaluate("putBack()")


def serious_barriers(page):
    """What axe finds that would stop a guest with a disability."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    with painted(page):
        return page.evaluate(_RUN_AXE)


def layout_faults(page, may_scroll=False):
    """A sentence for each fault. A phone `may_scroll` downwards; the TV may not scroll at all."""
    return page.evaluate(f"{_SCRIPT}; layoutFaults", may_scroll)
