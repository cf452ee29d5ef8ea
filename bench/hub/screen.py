"""A Socket.IO client that does as little as it can, so that it is not what gets measured."""

import asyncio
import time
from collections.abc import Callable
from typing import Any, cast

import msgspec

_UPGRADE = (
    b"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
)
_VIEW = b'42["view",'


class Refused(Exception):
    pass


class Screen(asyncio.BufferedProtocol):
    _space = memoryview(bytearray(2**16))  # shared: each read is used up before the next

    def __init__(self) -> None:
        self.on_view: Callable[[], None] = lambda: None
        self.view_at = 0.0
        self.views = 0
        self.bytes_received = 0
        self._view = b""
        self._unread = b""
        self._upgraded = False
        self._answer: asyncio.Future[bytes] = asyncio.Future()

    @classmethod
    async def connect(cls, port: int) -> "Screen":
        _, screen = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        await screen._answer
        return screen

    @property
    def view(self) -> bytes:
        """The latest, unparsed."""
        return self._view[len(_VIEW) : -1]

    async def call(self, event: str, **message: object) -> Any:
        self._answer = asyncio.Future()
        self._send(b"420" + msgspec.json.encode([event, message]))
        (answer,) = msgspec.json.decode((await self._answer)[3:])
        if not answer["ok"]:
            raise Refused(answer["error"]["code"])
        return answer

    def close(self) -> None:
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.write(_UPGRADE)

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._answer.done():
            self._answer.set_exception(ConnectionError("the server closed a socket"))

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._space

    def buffer_updated(self, nbytes: int) -> None:
        self.bytes_received += nbytes
        data = self._unread + self._space[:nbytes]
        if not self._upgraded and b"\r\n\r\n" in data:
            self._upgraded, data = True, data.partition(b"\r\n\r\n")[2]
        while self._upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            self._receive(data[start:end])
            data = data[end:]
        self._unread = data

    def _receive(self, packet: bytes) -> None:
        if packet.startswith(_VIEW):
            self._view, self.view_at = packet, time.perf_counter()
            self.views += 1
            self.on_view()
        elif packet == b"2":
            self._send(b"3")
        elif packet.startswith(b"0"):
            self._send(b"40")
        elif packet.startswith((b"40", b"43")) and not self._answer.done():
            self._answer.set_result(packet)

    def _send(self, packet: bytes) -> None:
        size = len(packet)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self._transport.write(b"\x81" + length + bytes(4) + packet)  # a mask of zeros
