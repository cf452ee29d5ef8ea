"""Keeps a blocked terminal from stopping the game.

A write waits for as long as nobody reads: after Ctrl-S, while text is selected in a Windows
console, or when a pipe is full. Every room would wait with it. So `sys.stdout` and `sys.stderr` are
replaced with streams that only add to a backlog, and a thread of its own does the waiting. That
covers the log, `print`, warnings and the libraries' tracebacks alike.
"""

import atexit
import codecs
import io
import itertools
import os
import stat
import sys
from collections import deque
from contextlib import suppress
from queue import Empty
from typing import TextIO

from huecue import runtime

BACKLOG_LINES = 1000  # beyond this the oldest are dropped, since the last may say why the hub ended
LONGEST_LINE = 2000
EXIT_SECONDS = 2  # how long the exit waits for the backlog to be written


def never_wait_for_terminal() -> None:
    """Call this before anything keeps hold of the standard streams, as a log handler does."""
    backlog = _Backlog()
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        # A file waits for no reader, and writing to it at once loses nothing in a crash.
        if stream and not stat.S_ISREG(os.fstat(stream.fileno()).st_mode):
            stream.flush()
            setattr(sys, name, _Stream(_Terminal(stream), backlog))
    runtime.start_real_thread(backlog.write_for_ever)
    atexit.register(backlog.finish)


class _Terminal:
    """The real end of a standard stream."""

    def __init__(self, stream: TextIO) -> None:
        self.encoding = stream.encoding
        # Below the buffer, whose lock Python would wait for at the exit. With -u there is none.
        self._raw = getattr(stream.buffer, "raw", stream.buffer)

    def write(self, text: str) -> None:
        data = text.replace("\n", os.linesep).encode(self.encoding, "backslashreplace")
        with suppress(OSError, ValueError):  # the game outlives a terminal that has been closed
            while data:
                written = self._raw.write(data)
                if not written:  # it is full, and another program has made it non-blocking
                    runtime.real_sleep(0.05)
                data = data[written or 0 :]


class _Backlog:
    """The lines that wait to be written, for both streams, so that they keep their order.

    It has no lock, because a signal handler or a finaliser can write in the middle of a write.
    Lines are numbered instead, and a gap in the numbers tells how many were dropped.
    """

    def __init__(self) -> None:
        self._lines: deque[tuple[tuple[_Terminal, str], int]] = deque(maxlen=BACKLOG_LINES)
        self._numbers = itertools.count()
        self._next_to_write = 0
        self._wake_ups = runtime.real_queue()  # True asks for an answer when all has been written
        self._answers = runtime.real_queue()

    def add(self, terminal: _Terminal, lines: list[str]) -> None:
        # One call both numbers and appends, so another thread cannot come between the two.
        self._lines.extend(zip([(terminal, line) for line in lines], self._numbers, strict=False))
        if self._wake_ups.empty():
            self._wake_ups.put(False)

    def write_for_ever(self) -> None:
        while True:
            wants_answer = self._wake_ups.get()
            while self._lines:
                self._write_waiting()
            if wants_answer:
                self._answers.put(True)

    def finish(self) -> None:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        self._wake_ups.put(True)
        with suppress(Empty):
            self._answers.get(timeout=EXIT_SECONDS)

    def _write_waiting(self) -> None:
        """In one batch, because after each write a busy hub keeps this thread waiting for 5 ms."""
        batch = []
        for _ in range(len(self._lines)):
            (terminal, line), number = self._lines.popleft()
            if dropped := number - self._next_to_write:
                batch.append((terminal, f"Lines dropped while the output was blocked: {dropped}\n"))
            batch.append((terminal, line))
            self._next_to_write = number + 1
        for terminal, run in itertools.groupby(batch, key=lambda entry: entry[0]):
            terminal.write("".join(line for _, line in run))


class _Stream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, terminal: _Terminal, backlog: _Backlog) -> None:
        self._terminal, self._backlog = terminal, backlog
        self._unfinished = ""
        self._pipe: int | None = None

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        *lines, rest = (self._unfinished + text).split("\n")
        self._unfinished = rest[:LONGEST_LINE]
        self._backlog.add(self._terminal, [f"{line[:LONGEST_LINE]}\n" for line in lines])
        return len(text)

    def flush(self) -> None:
        if rest := self._unfinished:
            self._unfinished = ""
            self._backlog.add(self._terminal, [rest])

    def fileno(self) -> int:
        """A pipe into the backlog. A worker that is given this stream does not wait either."""
        if self._pipe is None:
            source, self._pipe = os.pipe()
            runtime.start_real_thread(lambda: self._relay(io.FileIO(source)))
        return self._pipe

    def _relay(self, source: io.FileIO) -> None:
        relayed = _Stream(self._terminal, self._backlog)
        decoder = codecs.getincrementaldecoder(self._terminal.encoding)("replace")
        while data := source.read(65536):
            relayed.write(decoder.decode(data).replace("\r\n", "\n"))
            relayed.flush()  # a progress bar never ends its line
