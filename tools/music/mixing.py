"""Records each part alone, balances the parts by measured loudness, and puts them in a room."""

import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from scipy import signal

from tools.music.audio import RATE, Audio, centred, samples, silence
from tools.music.loudness import Meter, integrated, levelled, loudest_moment, mastered
from tools.music.performance import COUNT_IN, performed
from tools.music.programs import record
from tools.music.score import Effect, Loop, Part

LOOP_LOUDNESS = -18  # LUFS

_TAIL = 5  # seconds in which a loop's last notes and their echoes die away
_PART_LOUDNESS = -24  # LUFS, for a part whose level is 0
_RUMBLE = signal.butter(2, 45, "highpass", fs=RATE, output="sos")
# For each band in hertz, the seconds in which its echo falls by 60 dB. The highs go first.
_ECHOES = {(180, 1200): 1.4, (1200, 4000): 1.0, (4000, 9000): 0.5}
_FIRST_ECHO = 0.018  # seconds


def mix_loop(loop: Loop, font: Path) -> Audio:
    """Exactly one turn of the loop. What rings on past its end is folded into its start."""
    chance = random.Random(1)
    parts = [replace(part, notes=performed(part.notes, loop, chance)) for part in loop.parts]
    whole = _mix(parts, loop.seconds + _TAIL, font, integrated, loop.stereo)
    turn, tail = np.split(whole, [samples(loop.seconds)])
    turn[: len(tail)] += tail
    return mastered(np.roll(turn, -samples(COUNT_IN), axis=0), LOOP_LOUDNESS, integrated)


def mix_effect(effect: Effect, font: Path) -> Audio:
    whole = _mix(effect.parts, effect.seconds + effect.rings, font, loudest_moment, stereo=False)
    fade = np.cos(np.linspace(0, np.pi / 2, samples(effect.rings))) ** 2
    whole[-len(fade) :] *= fade[:, None]
    return mastered(whole, effect.loudness, loudest_moment)


def _mix(parts: list[Part], seconds: float, font: Path, meter: Meter, stereo: bool) -> Audio:
    dry, into_room = silence(seconds), silence(seconds)
    for part in parts:
        take = record(part.instrument, part.notes, seconds, font)
        placed = _panned(take, part.pan) if stereo else centred(take)
        balanced = levelled(placed, _PART_LOUDNESS + part.level, meter)
        dry += balanced
        into_room += balanced * part.reverb
    echoes = signal.oaconvolve(into_room, _room(), axes=0)[: len(dry)]
    whole = np.asarray(signal.sosfilt(_RUMBLE, dry + echoes, axis=0), dtype=np.float64)
    return whole if stereo else centred(whole)


def _panned(take: Audio, pan: float) -> Audio:
    """The font spreads some instruments widely by itself, so each is narrowed first."""
    angle = (pan + 1) * np.pi / 4
    return np.asarray((take + centred(take)) * [np.cos(angle), np.sin(angle)], dtype=np.float64)


@cache
def _room() -> Audio:
    """The echo of one click in a small hall, which is noise that dies away."""
    times = np.arange(samples(max(_ECHOES.values())))[:, None] / RATE
    noise = np.random.default_rng(1).standard_normal((len(times), 2))
    echo = np.zeros_like(noise)
    for band, seconds in _ECHOES.items():
        passes = signal.butter(2, band, "bandpass", fs=RATE, output="sos")
        echo += signal.sosfilt(passes, noise, axis=0) * 10 ** (-3 * times / seconds)
    # A middling tone comes back from the room as loud as it went in.
    response = np.abs(np.fft.rfft(echo, RATE, axis=0))[300:1200]
    return np.concatenate([silence(_FIRST_ECHO), echo / np.sqrt(np.mean(response**2))])
