"""The exception that is raised for every request that the rules or the hub refuse."""

Param = str | int | bool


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
