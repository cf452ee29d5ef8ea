"""Measures loudness as EBU R 128 does, and brings a sound to a level without clipping it."""

from collections.abc import Callable

import numpy as np
from scipy import ndimage, signal

from tools.music.audio import Audio, gain, samples, silence

# The two filters of ITU-R BS.1770 at 48 kHz, which weigh each frequency as the ear does.
_WEIGHTING = np.array(
    [
        [1.53512485958697, -2.69169618940638, 1.19839281085285, 1, -1.69065929318, 0.73248077422],
        [1, -2, 1, 1, -1.99004745483398, 0.99007225036621],
    ]
)
_WINDOW, _STEP = samples(0.4), samples(0.02)
# An MP3 overshoots the peaks that it was given, so they are kept this far below full scale.
_CEILING = gain(-3)
_LIMITER_WINDOW = samples(0.012)

Meter = Callable[[Audio], float]


def integrated(audio: Audio) -> float:
    """The loudness of a whole piece in LUFS. Its rests and its quietest moments do not count."""
    powers = _powers(audio)
    sounding = powers[powers > powers.max() * 1e-5]
    return _lufs(sounding[sounding > sounding.mean() / 10].mean())


def loudest_moment(audio: Audio) -> float:
    return _lufs(_powers(np.concatenate([silence(0.4), audio, silence(0.4)])).max())


def levelled(audio: Audio, lufs: float, meter: Meter) -> Audio:
    return audio * gain(lufs - meter(audio))


def mastered(audio: Audio, lufs: float, meter: Meter) -> Audio:
    """Limiting takes a little loudness away, so the two steps are repeated."""
    for _ in range(2):
        audio = _limited(levelled(audio, lufs, meter))
    return audio


def _limited(audio: Audio) -> Audio:
    """Turns the sound down smoothly round each peak. Its end is taken to join its start."""
    allowed = _CEILING / np.maximum(np.abs(audio).max(axis=1), _CEILING)
    lowest = ndimage.minimum_filter1d(allowed, 2 * _LIMITER_WINDOW, mode="wrap")
    smooth = ndimage.uniform_filter1d(lowest, _LIMITER_WINDOW, mode="wrap")
    return np.asarray(audio * smooth[:, None], dtype=np.float64)


def _powers(audio: Audio) -> Audio:
    """The weighted power in each stretch of 0.4 seconds."""
    energy = np.cumsum(np.square(signal.sosfilt(_WEIGHTING, audio, axis=0)).sum(axis=1))
    return np.asarray(energy[_WINDOW::_STEP] - energy[:-_WINDOW:_STEP], dtype=np.float64) / _WINDOW


def _lufs(power: float) -> float:
    return float(-0.691 + 10 * np.log10(power))
