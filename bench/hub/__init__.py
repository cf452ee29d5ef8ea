"""`python -m bench.hub [PART ...]`: the hub against a relay. See docs/reference/performance.md."""
