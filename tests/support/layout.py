"""Measures a page for anything that is cut off or spills out of its place."""

from pathlib import Path

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def layout_faults(page, may_scroll=False):
    """A sentence for each fault. A phone `may_scroll` downwards; the TV may not scroll at all."""
    return page.evaluate(f"{_SCRIPT}; layoutFaults", may_scroll)
