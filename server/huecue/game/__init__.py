"""The rules: plain data and pure functions, with no clock, randomness or I/O of their own."""
