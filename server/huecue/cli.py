"""The `huecue` command."""

import errno
import logging
import socket
import subprocess
import sys
from contextlib import closing, suppress
from typing import NoReturn

from huecue.settings import Settings, read_settings


def main() -> None:
    if sys.argv[1:2] == ["guess"]:
        from huecue.guess_command import guess

        with suppress(BrokenPipeError, KeyboardInterrupt):
            guess(sys.argv[2:])
    else:
        serve(read_settings(sys.argv[1:]))


def serve(settings: Settings) -> None:
    # Imported here, and in this order, because `runtime` patches the process for all the rest.
    from huecue import runtime
    from huecue.rooms.sqlite_store import SqliteStore
    from huecue.rooms.store import StoreUnusable
    from huecue.speech.recogniser import start_recogniser
    from huecue.web.addresses import Site
    from huecue.web.app import create_app
    from huecue.web.routes import STATIC

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    if not (STATIC / "tv.html").exists():
        _fail("the screens are not built; run `make screens`")
    try:
        listener = runtime.listen(settings.host, settings.port)
    except OSError as error:
        _fail(_why_not_listening(settings, error))
    try:
        store = SqliteStore(settings.data_dir)
    except StoreUnusable as error:
        _fail(str(error))
    site = Site(settings.host, listener.getsockname()[1], settings.public_url)

    def greet() -> None:
        guests = next(iter(site.guest_urls()), "nowhere yet: this computer is on no network")
        print(f"HueCue is ready. The TV is at {site.own_url}/tv")
        print(f"Phones, and a television's own browser, go to {guests}")
        print("Press Ctrl-C to stop. Games are saved as you play.", flush=True)
        if not settings.no_browser:
            _open_browser(f"{site.own_url}/tv")

    with closing(store):
        app = create_app(store, site, start_recogniser(settings.speech_model))
        runtime.serve(listener, app, greet)


def _why_not_listening(settings: Settings, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"port {settings.port} is in use, perhaps by another HueCue; stop it, or use --port"
    if isinstance(error, socket.gaierror) or error.errno == errno.EADDRNOTAVAIL:
        return f"{settings.host} is not an address of this computer; check --host"
    return f"cannot listen on {settings.host} port {settings.port}: {error.strerror}"


def _open_browser(url: str) -> None:
    """In a process of its own, because some browsers do not return until they are closed."""
    nowhere = subprocess.DEVNULL
    command = [sys.executable, "-m", "webbrowser", "-t", url]
    subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)


def _fail(message: str) -> NoReturn:
    sys.exit(f"huecue: {message}")
