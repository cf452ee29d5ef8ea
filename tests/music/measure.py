"""Decodes and measures the committed MP3s with FFmpeg, which shares no code with our own meter."""

import json
import re
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tests.support.tools import require

FOLDER = Path(__file__).parents[2] / "host_ui" / "sound"
CONTENTS = json.loads((FOLDER / "contents.json").read_text(encoding="utf-8"))
RATE = 48_000


@dataclass
class Measured:
    audio: np.ndarray  # a column for each speaker
    integrated: float  # LUFS
    loudness_range: float  # LU
    true_peak: float  # dBTP
    moments: list  # the time at which each 0.4 seconds ends, and its loudness

    def between(self, start, end):
        return self.audio[round(start * RATE) : round(end * RATE)]


@cache
def measure(name):
    """A mono file is measured from both speakers, because that is how a browser plays it."""
    filters = "pan=stereo|FL=FL+FC|FR=FR+FC,ebur128=peak=true:framelog=info"
    source = ["-nostdin", "-nostats", "-i", FOLDER / f"{name}.mp3"]
    command = [require("ffmpeg", "ffmpeg"), *source, "-af", filters, "-f", "f32le", "-"]
    done = subprocess.run(command, capture_output=True, check=True)
    log, summary = done.stderr.decode().rsplit("Summary:", 1)
    figures = (float(re.search(rf"{label}: +(\S+)", summary)[1]) for label in ("I", "LRA", "Peak"))
    moments = [(float(t), float(m)) for t, m in re.findall(r"t: *(\S+) .*? M: *(\S+)", log)]
    return Measured(np.frombuffer(done.stdout, "<f4").reshape(-1, 2), *figures, moments)


def decibels(audio):
    return 10 * np.log10(np.mean(np.square(audio, dtype=float)) + 1e-20)
