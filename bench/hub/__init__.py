"""The hub against a bare relay: `python -m bench.hub [PART ...]`. See docs/performance.md."""
