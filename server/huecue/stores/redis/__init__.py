"""Rooms in Redis. This is imported only for `--redis`."""
