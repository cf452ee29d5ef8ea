"""Simple sounds for the tests that use no speech model, and a way to send them."""

import struct
from base64 import b64encode

from huecue.speech.clip import RATE


def hum(seconds, level=8000):
    return struct.pack("<2h", level, -level) * round(seconds * RATE / 2)


def hush(seconds):
    return hum(seconds, level=0)


WORD = hush(0.2) + hum(0.4) + hush(0.7)


def stream(screen, clip, pcm=WORD):
    """Send until the hub has had enough, and return how many bytes that took."""
    for start in range(0, len(pcm), 2000):
        piece = b64encode(pcm[start : start + 2000]).decode()
        if not screen.ok("audio", clip=clip, pcm=piece)["more"]:
            return start + 2000
    return len(pcm)
