"""Long work pauses often, so that the caller's event loop can serve others."""

from collections.abc import Callable

Breathe = Callable[[], None]


def hold_breath() -> None:
    """For callers that have nothing else to do."""
