"""One connection that receives the rooms' channels, until it breaks.

The library's own subscriber reconnects silently, and a hub has to know that it may have missed
something.
"""

import logging
from collections.abc import Callable
from threading import Thread

from huecue.game.refusal import Refusal
from huecue.stores.redis.connection import RedisConnection

_log = logging.getLogger(__name__)


class Subscription:
    """Call `ping` often: silence for `ANSWER_SECONDS` is taken for a dead connection."""

    def __init__(
        self,
        redis: RedisConnection,
        on_subscribed: Callable[[str], None],
        on_message: Callable[[str, bytes], None],
    ) -> None:
        self._redis = redis
        self._on_subscribed = on_subscribed
        self._on_message = on_message
        self._connection = redis.new_connection()
        self.alive = True
        self.ping()
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def subscribe(self, code: str) -> None:
        self._send("SUBSCRIBE", self._redis.channels + code)

    def unsubscribe(self, code: str) -> None:
        self._send("UNSUBSCRIBE", self._redis.channels + code)

    def ping(self) -> None:
        self._send("PING")

    def close(self) -> None:
        self.alive = False
        self._reader.join()  # eventlet cannot close a socket under another thread's read
        self._connection.disconnect()  # type: ignore[no-untyped-call]

    def _send(self, *command: str) -> None:
        with self._redis.errors_as_refusals():
            self._connection.send_command(*command)  # type: ignore[no-untyped-call]

    def _read(self) -> None:
        try:
            while self.alive:
                with self._redis.errors_as_refusals():
                    reply = self._connection.read_response(disconnect_on_error=False)
                match reply:
                    case [b"subscribe", bytes(channel), _]:
                        self._on_subscribed(self._code(channel))
                    case [b"message", bytes(channel), bytes(message)]:
                        self._on_message(self._code(channel), message)
        except Refusal:
            pass  # the connection has logged why
        except Exception:
            _log.exception("A message from another hub could not be handled")
        finally:
            self.alive = False

    def _code(self, channel: bytes) -> str:
        return channel.decode().removeprefix(self._redis.channels)
