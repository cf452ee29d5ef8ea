"""Keeps an error on the screen. A window that a double-click opened closes with its program."""

import html
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from huecue.command.browser import open_browser

BROWSER_SECONDS = 60  # how long a browser is given to start and fetch the page

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="color-scheme" content="dark">
<title>HueCue could not run</title>
<body style="font: 1.25rem/1.5 sans-serif; max-width: 44em; margin: 15vh auto; padding: 0 1em">
<h1>HueCue could not run</h1>
<pre style="white-space: pre-wrap">%s</pre>
<p>When that is put right, start HueCue again.</p>
"""


@contextmanager
def window_kept_open() -> Iterator[None]:
    """After an error in a terminal, wait for Enter."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if not (_has_terminal() and _is_failure(error)):
            raise
        print(f"{_message(error)}\nPress Enter to close.".lstrip(), file=sys.stderr, flush=True)
        with suppress(KeyboardInterrupt, OSError):
            sys.stdin.readline()
        sys.exit(1)


@contextmanager
def error_in_browser() -> Iterator[None]:
    """Linux gives a double-clicked program no terminal, so the browser shows the error."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if _is_failure(error) and not _has_terminal():
            with suppress(OSError):
                _serve_once(_PAGE % html.escape(_message(error)))
        raise


def _has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.__stdin__, sys.__stderr__))


def _is_failure(error: BaseException) -> bool:
    return not isinstance(error, SystemExit) or bool(error.code)


def _message(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return error.code if isinstance(error.code, str) else ""  # argparse has printed its own
    return "".join(traceback.format_exception(error))


def _serve_once(page: str) -> None:
    """A file would not do: the disk may be full, and Ubuntu's browser cannot read /tmp."""
    from http.server import BaseHTTPRequestHandler  # `runtime` must be able to patch these first
    from socketserver import TCPServer

    fetched: list[str] = []

    class Handler(BaseHTTPRequestHandler):
        timeout = 1  # a browser also opens connections that it never uses

        def do_GET(self) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page.encode(errors="replace"))
            fetched.append(self.path)

        def log_message(self, *_: object) -> None:
            pass

    with TCPServer(("127.0.0.1", 0), Handler) as server:
        server.timeout, deadline = 1, time.monotonic() + BROWSER_SECONDS
        open_browser(f"http://127.0.0.1:{server.server_address[1]}/")
        while "/" not in fetched and time.monotonic() < deadline:
            server.handle_request()
