"""One connection that hears the rooms' channels, for as long as it lasts.

The library's own subscriber reconnects silently, and a hub has to know that it may have missed
something.
"""

import logging
from collections.abc import Callable
from threading import Thread

from huecue.game.refusal import Refusal
from huecue.rooms.redis.link import Link

_log = logging.getLogger(__name__)


class Subscription:
    """Call `ping` often: silence for `ANSWER_SECONDS` is taken for a dead connection."""

    def __init__(
        self,
        link: Link,
        on_subscribed: Callable[[str], None],
        on_news: Callable[[str, bytes], None],
    ) -> None:
        self._link = link
        self._on_subscribed = on_subscribed
        self._on_news = on_news
        self._connection = link.new_connection()
        self.alive = True
        self.ping()
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def subscribe(self, code: str) -> None:
        self._send("SUBSCRIBE", self._link.channels + code)

    def unsubscribe(self, code: str) -> None:
        self._send("UNSUBSCRIBE", self._link.channels + code)

    def ping(self) -> None:
        self._send("PING")

    def close(self) -> None:
        self.alive = False
        self._reader.join()  # eventlet cannot close a socket under another thread's read
        self._connection.disconnect()  # type: ignore[no-untyped-call]

    def _send(self, *command: str) -> None:
        with self._link.errors_as_refusals():
            self._connection.send_command(*command)  # type: ignore[no-untyped-call]

    def _read(self) -> None:
        try:
            while self.alive:
                with self._link.errors_as_refusals():
                    reply = self._connection.read_response(disconnect_on_error=False)
                match reply:
                    case [b"subscribe", bytes(channel), _]:
                        self._on_subscribed(self._code(channel))
                    case [b"message", bytes(channel), bytes(news)]:
                        self._on_news(self._code(channel), news)
        except Refusal:
            pass  # the link has logged why
        except Exception:
            _log.exception("News from another hub could not be taken in")
        finally:
            self.alive = False

    def _code(self, channel: bytes) -> str:
        return channel.decode().removeprefix(self._link.channels)
