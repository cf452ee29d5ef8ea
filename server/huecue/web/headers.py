"""Security headers for every response."""

import re

from flask import Response, request

from huecue.web.addresses import Site

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "font-src 'self'; media-src 'self' data:; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; connect-src 'self'"
)


def secure(response: Response, site: Site) -> Response:
    # Before 15.4, Safari does not count the page's own WebSocket as 'self'.
    hosts = [request.host, (site.public_url or "").partition("://")[2]]
    sockets = "".join(f" ws://{h} wss://{h}" for h in hosts if re.fullmatch(r"[\w.:-]+", h))
    response.headers["Content-Security-Policy"] = _POLICY + sockets
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
