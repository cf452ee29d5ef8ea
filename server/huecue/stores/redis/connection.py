"""The connection to Redis: its scripts, its timeouts, and its failures as refusals."""

import logging
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from typing import Any
from urllib.parse import urlsplit

from redis import BlockingConnectionPool, Redis, RedisError
from redis.backoff import NoBackoff
from redis.commands.core import Script
from redis.connection import AbstractConnection
from redis.retry import Retry

from huecue.game.refusal import Refusal
from huecue.stores.store import StoreUnusable

FORMAT = 3
CONNECTIONS = 32
# A socket's answer to a ping waits behind its action, so this must be less than the ping timeout.
ANSWER_SECONDS = 2
CONNECT_SECONDS = 1
RETRY_SECONDS = 0.25

_log = logging.getLogger(__name__)


class RedisConnection:
    """The URL may hold a password, so nothing here repeats it."""

    def __init__(self, url: str) -> None:
        self._pool = _pool(url)
        self._password = self._pool.connection_kwargs.get("password")
        self._failing = False
        self._retry_at = 0.0
        # Channels, unlike keys, are shared by all of a server's databases.
        self.channels = f"huecue:{self._pool.connection_kwargs.get('db', 0)}:news:"

        self._scripts: dict[str, Script] = {}
        opening = f"local FORMAT, CHANNELS = {FORMAT}, '{self.channels}'\n"
        self._opening = self._register(__package__, opening)
        try:
            self._scripts["check"]()
        except RedisError as error:
            raise StoreUnusable(f"cannot use Redis: {self._words(error)}") from None

    def add_scripts(self, package: str) -> None:
        """A feature's own `scripts/`. They can use all that is in the rooms' common.lua."""
        self._register(package, self._opening)

    def run(self, script: str, *arguments: str | bytes | int) -> Any:
        """Run one of `scripts/`. Redis does nothing else meanwhile, so each is atomic."""
        with self.errors_as_refusals():
            return self._scripts[script](args=arguments)

    def check(self) -> None:
        self.run("check")
        if self._failing:
            self._failing = False
            _log.info("Redis is back.")

    def rewrite_files(self) -> None:
        """Ask Redis to write its files afresh. A managed one may refuse, and does so by itself."""
        client = Redis(connection_pool=self._pool)
        with suppress(RedisError):
            if client.info("persistence")["aof_enabled"]:
                client.bgrewriteaof()
        with suppress(RedisError):
            if client.config_get("save").get("save"):
                client.bgsave(schedule=True)

    def new_connection(self) -> AbstractConnection:
        """A connection outside the pool, for subscribing."""
        connection: AbstractConnection = self._pool.connection_class(**self._pool.connection_kwargs)
        return connection

    def close(self) -> None:
        self._pool.disconnect()

    @contextmanager
    def errors_as_refusals(self) -> Iterator[None]:
        # Fail at once for a while after a failure, or each room would wait for a timeout in turn.
        if time.monotonic() < self._retry_at:
            raise _away()
        try:
            yield
        except RedisError as error:
            self._retry_at = time.monotonic() + RETRY_SECONDS
            if not self._failing:
                _log.error("Rooms cannot be stored in Redis: %s", self._words(error))
            self._failing = True
            # The idle connections may lead to a server that has gone, or is now a replica.
            self._pool.disconnect(inuse_connections=False)
            raise _away() from None

    def _register(self, package: str, opening: str) -> str:
        """Returns what comes before each of the package's scripts."""
        redis, sources = Redis(connection_pool=self._pool), _script_sources(package)
        opening += sources.pop("common")
        self._scripts |= {name: redis.register_script(opening + sources[name]) for name in sources}
        return opening

    def _words(self, error: RedisError) -> str:
        words = str(error).partition(" script: ")[0]
        return words.replace(self._password, "…") if self._password else words


def _script_sources(package: str) -> dict[str, str]:
    folder = files(package) / "scripts"
    scripts = (file for file in folder.iterdir() if re.fullmatch(r"\w+\.lua", file.name))
    return {file.name.removesuffix(".lua"): file.read_text(encoding="utf-8") for file in scripts}


def _away() -> Refusal:
    return Refusal("store_failed", "The hub cannot store rooms: Redis is away, or refuses.")


def _pool(url: str) -> BlockingConnectionPool:
    try:
        parts = urlsplit(url)
        if "@" in parts.path + parts.query + parts.fragment:
            raise ValueError("a piece of the password would be taken for the host")
        if parts.scheme != "unix":
            int(parts.path.strip("/") or 0)  # the library would read a typo as database 0
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=CONNECTIONS,
            timeout=ANSWER_SECONDS,
            socket_timeout=ANSWER_SECONDS,
            socket_connect_timeout=CONNECT_SECONDS,
            retry=Retry(NoBackoff(), 0),  # a save whose answer was lost must not be sent again
            protocol=2,
        )
        pool.connection_class(**pool.connection_kwargs)  # raises on an unknown option
    except (ValueError, TypeError, RedisError):
        raise StoreUnusable(
            "--redis takes an address like redis://:password@host:6379/0,"
            " with any signs in the password percent-encoded"
        ) from None
    return pool
