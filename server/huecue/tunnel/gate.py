"""What a request through the tunnel may reach.

cloudflared connects from loopback, just as the laptop's own browser does. So it gets a listener of
its own, and whatever arrives there is from the internet, whatever its headers say.
"""

from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import abort, request
from werkzeug.exceptions import ServiceUnavailable

from huecue.web import peers

# The functions of `web/routes.py` that it may call. A new route is closed to it until it is listed.
OPEN_ROUTES = frozenset(
    {
        *("tv_page", "phone_page", "remote_page", "asset", "newest_board", "board_by_id"),
        *("room_invitations", "nearby_rooms", "reach"),  # these tell it nothing of the Wi-Fi
    }
)
_UNKNOWN_GUEST = "0.0.0.0"  # not loopback, so that it cannot use up the laptop's limits


def tunnel_gate(
    app: WSGIApplication, shared: Callable[[], tuple[str, str] | None]
) -> WSGIApplication:
    """`shared` gives the room's code and the tunnel's address, while there is a tunnel."""

    def gate(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if (room_and_address := shared()) is None:
            return ServiceUnavailable("The host has closed this link.")(environ, start)
        environ[peers.SHARED_ROOM], environ[peers.SHARED_ADDRESS] = room_and_address
        # Cloudflare writes this header itself, whatever the guest has sent.
        guest = peers.parse_ip(environ.get("HTTP_CF_CONNECTING_IP", ""))
        environ["REMOTE_ADDR"] = str(guest or _UNKNOWN_GUEST)
        return app(environ, start)

    return gate


def refuse_closed_routes() -> None:
    """Flask calls this before each route. With no endpoint, the request is a 404 already."""
    if peers.SHARED_ROOM in request.environ and request.endpoint not in (None, *OPEN_ROUTES):
        abort(404)
