"""Prints what the announcer says in a seeded game. See docs/reference/announcer.md."""
