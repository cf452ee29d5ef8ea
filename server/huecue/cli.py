"""The `huecue` command."""

import errno
import logging
import socket
import sys
from contextlib import closing, nullcontext, suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, NoReturn

from huecue.browser import open_browser
from huecue.download import errors, frozen
from huecue.limits import METRICS_CONNECTIONS
from huecue.settings import IS_DOWNLOAD, Settings, read_settings

if TYPE_CHECKING:
    from huecue.hub.clock import SteadyClock
    from huecue.stores.store import Store
    from huecue.web.service import Cluster, Service


def main() -> None:
    if IS_DOWNLOAD:
        frozen.restore_environment()
    if sys.argv[1:2] == ["guess"]:
        from huecue.guess_command import guess

        with suppress(BrokenPipeError, KeyboardInterrupt):
            guess(sys.argv[2:])
    elif sys.argv[1:] and not sys.argv[1].startswith("-"):
        _run_command(sys.argv[1], sys.argv[2:])
    elif not IS_DOWNLOAD:
        serve(read_settings(sys.argv[1:]))
    elif sys.argv[1:2] == ["-m"]:
        frozen.run_module()
    else:
        with errors.window_kept_open():
            settings = read_settings(sys.argv[1:])
            with nullcontext() if settings.no_browser else errors.error_in_browser():
                serve(settings)


def _run_command(name: str, arguments: list[str]) -> None:
    from huecue.features import FEATURES

    commands = {name: run for feature in FEATURES for name, run in feature.commands.items()}
    if name in commands:
        commands[name](arguments)
    else:
        read_settings([name, *arguments])  # which says what is wrong with them


def serve(settings: Settings) -> None:
    # Imported here, and in this order, because `runtime` patches the process for all the rest.
    from huecue import runtime
    from huecue.features import FEATURES
    from huecue.speech.recogniser import start_recogniser
    from huecue.speech.voices import find_voices
    from huecue.terminal import never_wait_for_terminal
    from huecue.web.addresses import Site
    from huecue.web.app import create_app
    from huecue.web.routes import STATIC

    never_wait_for_terminal()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    if not (STATIC / "tv.html").exists():
        _fail("the screens are not built; run `make screens`")
    if IS_DOWNLOAD:
        # The store comes first, so that of two quick double-clicks the winner has the usual port.
        store, others, clock = _open_store(settings)
        listener = _listen_on_free_port(settings)
    else:
        listener = _listen(settings.host, settings.port, "--host", "--port")
        store, others, clock = _open_store(settings)
    site = Site(settings.host, listener.getsockname()[1], settings.public_url)

    def greet() -> None:
        guest_url = next(iter(site.guest_urls()), None)
        guests = guest_url or "nowhere yet: this computer is on no network"
        print(f"HueCue is ready. The TV is at {site.own_url}/tv")
        print(f"Phones, and a television's own browser, go to {guests}")
        for feature in service.features:
            for line in feature.greeting(guest_url or site.own_url):
                print(line)
        stop = "Keep this window open while you play" if IS_DOWNLOAD else "Press Ctrl-C to stop"
        print(f"{stop}. Games are saved as you play.", flush=True)
        if not settings.no_browser:
            open_browser(f"{site.own_url}/tv")

    with closing(store):
        recogniser = start_recogniser(settings.speech_model)
        voices = find_voices(settings.voice)
        app, service = create_app(
            store, others, clock.now, site, runtime, recogniser, voices, FEATURES
        )
        if settings.metrics:
            _serve_metrics(service, *settings.metrics)
        try:
            runtime.serve(listener, app, greet)
        except runtime.ServerEnded as why:
            _fail(f"the server stopped by itself: {why}; games are saved, so start it again")


def _listen(host: str, port: int, host_flag: str, port_flag: str) -> socket.socket:
    from huecue import runtime

    try:
        return runtime.listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            _fail(f"port {port} is in use, perhaps by another HueCue; stop it, or use {port_flag}")
        if isinstance(error, socket.gaierror) or error.errno == errno.EADDRNOTAVAIL:
            _fail(f"{host} is not an address of this computer; check {host_flag}")
        _fail(f"cannot listen on {host} port {port}: {error.strerror}")


def _listen_on_free_port(settings: Settings) -> socket.socket:
    from huecue.download.ports import free_port
    from huecue.download.running import note_port

    listener = _listen(settings.host, free_port(settings.host, settings.port), "--host", "--port")
    port = listener.getsockname()[1]
    if settings.port not in (0, port):
        print(f"Another program has port {settings.port}, so HueCue takes {port}.")
    note_port(settings, port)
    return listener


def _open_store(settings: Settings) -> "tuple[Store, Cluster | None, SteadyClock]":
    from huecue.download.running import open_store_or_running_game
    from huecue.game.refusal import Refusal
    from huecue.hub.clock import LocalClock
    from huecue.stores.sqlite import SqliteStore
    from huecue.stores.store import StoreUnusable

    try:
        if settings.redis is None and IS_DOWNLOAD:
            return open_store_or_running_game(settings), None, LocalClock()
        if settings.redis is None:
            return SqliteStore(settings.data_dir), None, LocalClock()
        _require_extra("redis", module="redis")
        from huecue.hub.redis.hubs import RedisHubs
        from huecue.stores.redis.connection import RedisConnection
        from huecue.stores.redis.store import RedisStore

        redis = RedisConnection(settings.redis)
        hubs = RedisHubs(redis)
        return RedisStore(redis), hubs, hubs.clock
    except (StoreUnusable, Refusal) as error:
        _fail(str(error))


def _serve_metrics(service: "Service", host: str, port: int) -> None:
    _require_extra("metrics", module="prometheus_client")
    from huecue import runtime
    from huecue.web.addresses import Site
    from huecue.web.metrics import metrics_app

    listener = _listen(host, port, "--metrics", "another for --metrics")
    runtime.serve_in_background(listener, metrics_app(service), METRICS_CONNECTIONS)
    logging.info("Metrics are at %s/metrics", Site(host, listener.getsockname()[1]).own_url)


def _require_extra(name: str, module: str) -> None:
    if find_spec(module) is None:
        if IS_DOWNLOAD:
            _fail(f"--{name} is not in the download; install HueCue with Python to use it")
        # Double quotes are the only ones that cmd.exe, PowerShell and Unix shells all take.
        _fail(f'--{name} needs the `{name}` extra: pip install ".[{name}]" in HueCue\'s folder')


def _fail(message: str) -> NoReturn:
    sys.exit(f"huecue: {message}")
