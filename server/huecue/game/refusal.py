"""The one way to say no."""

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
