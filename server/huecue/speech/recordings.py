"""Keeps the sound of recent lines in memory, so that a line that many ask for is made once."""

from collections import OrderedDict

Line = tuple[str, str]  # its language and its text


class Recordings:
    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._bytes = 0
        self._audio: OrderedDict[Line, str] = OrderedDict()  # the least recently used is first

    def get(self, line: Line) -> str | None:
        if line in self._audio:
            self._audio.move_to_end(line)
        return self._audio.get(line)

    def keep(self, line: Line, audio: str) -> None:
        self._bytes += len(audio) - len(self._audio.pop(line, ""))
        self._audio[line] = audio
        while self._bytes > self._most_bytes:
            self._bytes -= len(self._audio.popitem(last=False)[1])
