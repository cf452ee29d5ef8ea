"""What else is running: a second double-click opens that game, and any other program is avoided.

The store's lock says that a game is running, and a file beside the store says on which port.
"""

import errno
import socket
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from huecue.command.browser import open_browser
from huecue.command.settings import Settings
from huecue.stores.sqlite import SqliteStore
from huecue.stores.store import StoreInUse
from huecue.web.site import EVERY_ADAPTER, Site

PORT_FILE = "port.txt"
PATIENCE_SECONDS = 20
NEXT_PORTS = 20

# Windows gives the second for the blocks of ports that Hyper-V and WSL set aside.
_TAKEN = (errno.EADDRINUSE, errno.EACCES)
_LOOPBACK = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}


def open_store_or_running_game(settings: Settings) -> SqliteStore:
    """Exits if another hub has the store. That one may still be starting, or about to end."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return SqliteStore(settings.data_dir)
        except StoreInUse:
            if time.monotonic() > deadline:
                raise
        if port := _running_port(settings):
            tv = f"{Site(settings.host, port).own_url}/tv"
            print(f"HueCue is running already. The TV is at {tv}")
            if not settings.no_browser:
                open_browser(tv)
            sys.exit()
        time.sleep(0.1)


def note_port(settings: Settings, port: int) -> None:
    with suppress(OSError):  # a second start then looks on the usual port only
        (settings.data_dir / PORT_FILE).write_text(str(port))


def _running_port(settings: Settings) -> int | None:
    ports = [settings.port]  # the `huecue` command leaves no note
    with suppress(OSError, ValueError):
        ports.insert(0, int((settings.data_dir / PORT_FILE).read_text()))
    host = _LOOPBACK.get(settings.host, settings.host)
    return next((port for port in ports if 0 < port < 65536 and _is_huecue(host, port)), None)


def _is_huecue(host: str, port: int) -> bool:
    with suppress(OSError, HTTPException), closing(HTTPConnection(host, port, timeout=2)) as hub:
        hub.request("GET", "/tv")
        return b"<title>HueCue" in hub.getresponse().read(4096)
    return False


def free_port(host: str, wanted: int) -> int:
    """The first free one from `wanted`, or else 0, which leaves the choice to the system.

    They are tried in order, so that the next start finds the same one. A browser keeps its seat
    and its settings for one port only.
    """
    # Another program can have the port on `localhost` alone, and would then get the TV's requests.
    hosts = (host, "127.0.0.1", "::1") if host in EVERY_ADAPTER else (host,)
    ports = range(wanted, min(wanted + NEXT_PORTS, 65536))
    return next((port for port in ports if not any(_is_taken(at, port) for at in hosts)), 0)


def _is_taken(host: str, port: int) -> bool:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.socket(family) as probe:
            if not hasattr(socket, "SO_EXCLUSIVEADDRUSE"):  # on Windows it would share the port
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))  # it does not listen, so no firewall asks about it
    except OSError as error:
        return error.errno in _TAKEN  # any other error is reported when the hub listens
    return False
