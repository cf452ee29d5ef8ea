"""Tools for words and word files that the referee and the computer players both use."""
