"""Sound as an array with a row for each sample and a column for each of two speakers."""

import numpy as np
from numpy.typing import NDArray

RATE = 48_000

Audio = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def silence(seconds: float) -> Audio:
    return np.zeros((samples(seconds), 2))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def centred(audio: Audio) -> Audio:
    """The same sound from both speakers, which is how a mono file is played."""
    return np.repeat(audio.mean(axis=1, keepdims=True), 2, axis=1)
