"""Makes every sentence start at once and sound as loud as the others."""

import numpy as np
from numpy.typing import NDArray

Sound = NDArray[np.float32]

LEVEL = 0.135  # the root mean square while the voice sounds, which gives about -18 LUFS
# Samples above the knee are bent so that none passes the ceiling.
_KNEE, _CEILING = 0.55, 0.8
_FRAME_SECONDS = 0.02
_SILENT_SHARE = 0.02  # of the loudest frame's level
_VOICED_SHARE = 0.1


def _frame_levels(sound: Sound, size: int) -> Sound:
    frames = np.pad(sound, (0, size - len(sound) % size)).reshape(-1, size)
    levels: Sound = np.sqrt(np.mean(frames**2, axis=1))
    return levels


def trimmed(sound: Sound, rate: int) -> Sound:
    """Without the silence at each end, but for a margin that keeps soft consonants whole."""
    size = round(_FRAME_SECONDS * rate)
    levels = _frame_levels(sound, size)
    heard = np.flatnonzero(levels >= _SILENT_SHARE * levels.max())
    return sound[max(0, heard[0] - 2) * size : (heard[-1] + 4) * size]


def levelled(sound: Sound, rate: int) -> Sound:
    levels = _frame_levels(sound, round(_FRAME_SECONDS * rate))
    level = np.sqrt(np.mean(levels[levels >= _VOICED_SHARE * levels.max()] ** 2))
    # The floor keeps a sentence that is only hiss from being made loud.
    scaled = sound * (LEVEL / max(level, LEVEL / 20))
    room = _CEILING - _KNEE
    bent = np.sign(scaled) * (_KNEE + room * np.tanh((np.abs(scaled) - _KNEE) / room))
    return np.where(np.abs(scaled) > _KNEE, bent, scaled).astype(np.float32)
