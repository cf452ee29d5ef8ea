"""Builds the download for this system: `python -m tools.app`. See docs/reference/platforms.md."""
