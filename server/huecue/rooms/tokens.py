"""Tokens are held by screens; a room keeps only their digests."""

import hashlib
import hmac
from typing import NewType

Digest = NewType("Digest", str)


def digest(secret: str) -> Digest:
    return Digest(hashlib.sha256(secret.encode()).hexdigest()[:32])


def token_for(salt: str, purpose: str, key: str) -> str:
    """The token that a request with this key earns in the room with this salt.

    Deriving it lets the hub repeat a lost acknowledgement without ever storing a token.
    """
    return hmac.new(salt.encode(), f"{purpose}:{key}".encode(), hashlib.sha256).hexdigest()[:40]
