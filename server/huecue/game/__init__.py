"""The rules: plain data and pure functions, with no clock, randomness or I/O of their own.

Start with `ways/classic.py`, which is the rulebook, and `round.py`, which plays a round by it.
Every public name in this package stays importable from its module in later releases. That is why
a few modules import a name `as` itself.
"""
