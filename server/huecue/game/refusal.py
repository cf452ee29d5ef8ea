"""The exception that is raised for every request that the rules or the hub refuse."""

from collections.abc import Callable
from typing import TypeVar

Param = str | int | bool
_Argument = TypeVar("_Argument")


class Refusal(Exception):
    """A request that changed nothing, and why.

    `code` and `params` are public and stable: a screen words them in its own language.
    `message` is English for a programmer.
    """

    def __init__(self, code: str, message: str, **params: Param) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.params = params


def is_allowed(attempt: Callable[[_Argument], object], argument: _Argument) -> bool:
    """Whether this call raises no `Refusal`."""
    try:
        attempt(argument)
    except Refusal:
        return False
    return True
