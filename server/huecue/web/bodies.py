"""How long a request's body may be. The server asks before Flask sees the request."""

import re

from huecue import limits

_larger: dict[tuple[str, str], int] = {}


def allow_large_body(method: str, path_pattern: str, most_bytes: int) -> None:
    _larger[method, path_pattern] = most_bytes


def most_body_bytes(method: str, path: str) -> int:
    for (allowed_method, pattern), most in _larger.items():
        if method == allowed_method and re.fullmatch(pattern, path):
            return most
    return limits.BODY_BYTES
