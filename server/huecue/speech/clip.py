"""Collecting a few seconds of sound, and noticing when the speaker has finished."""

import struct
from math import hypot, sqrt

RATE = 16_000  # 16-bit little-endian mono samples a second, which is what Whisper takes
LONGEST_SECONDS = 5
MOST_BYTES = 2 * RATE * LONGEST_SECONDS

_FRAME = struct.Struct(f"<{RATE // 50}h")  # 20 ms
_WORD_FRAMES = 8  # anything shorter is a tap or a clink
_PAUSE_FRAMES = 25  # longer than the gap between two words
# A frame is loud if its level is above both of these. The second adapts to a noisy party.
_QUIETEST_LEVEL = 300
_SHARE_OF_PEAK = 0.15


class Clip:
    def __init__(self) -> None:
        self.pcm = bytearray()
        self._levels: list[float] = []

    def add(self, pcm: bytes) -> None:
        self.pcm += pcm[: MOST_BYTES - len(self.pcm)]
        for frame in range(len(self._levels), len(self.pcm) // _FRAME.size):
            samples = _FRAME.unpack_from(self.pcm, frame * _FRAME.size)
            self._levels.append(hypot(*samples) / sqrt(len(samples)))

    @property
    def is_complete(self) -> bool:
        """Whether the clip is full, or something was said and a pause has followed."""
        threshold = max(_QUIETEST_LEVEL, _SHARE_OF_PEAK * max(self._levels, default=0))
        loud = [level > threshold for level in self._levels]
        spoken = sum(loud) >= _WORD_FRAMES and not any(loud[-_PAUSE_FRAMES:])
        return spoken or len(self.pcm) == MOST_BYTES
