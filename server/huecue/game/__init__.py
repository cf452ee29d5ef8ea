"""The rules: plain data and pure functions, with no clock, randomness or I/O of their own.

Start with `ways/classic.py`, which is the rulebook, and `round.py`, which plays a round by it.
"""
