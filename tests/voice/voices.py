"""Cues to speak, and Piper to speak them."""

import wave
from functools import cache

import numpy as np
from piper import PiperVoice, SynthesisConfig

from huecue.speech.voice_download import open_voice

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")
RATE = 22_050
LEAD_SECONDS = 0.4
CUES = """
    banana, ocean, strawberry, chocolate, sunset, forest, lemon, flamingo, pumpkin, lavender,
    coffee, grass, tomato, elephant, midnight, carrot, avocado, cherry, honey, dolphin,
    watermelon, mustard, cinnamon, emerald, desert, blueberry, salmon, mint, volcano, butter,
    spinach, peach, dinosaur, caramel, frog, eggplant, pineapple, rust, sky, broccoli,
    fire truck, summer picnic, deep sea, cotton candy, autumn leaves, fresh lime, stormy night,
    baby blanket, tennis ball, dark wine
"""
CUES = [cue.strip() for cue in CUES.split(",")]


@cache
def _voice(name):
    return open_voice(name, PiperVoice.load, lambda _percent: None)


def spoken(cue, voice=VOICES[0]):
    """The cue's samples, ending where the voice does. Noise is off, so that runs match."""
    how = SynthesisConfig(noise_scale=0, noise_w_scale=0, volume=0.7)
    chunks = _voice(voice).synthesize(f"{cue}.", how)
    samples = np.concatenate([chunk.audio_int16_array for chunk in chunks])
    return samples[: np.flatnonzero(np.abs(samples) > 300)[-1]]


def write_wav(path, samples):
    """Returns how many seconds into the file the samples end."""
    padded = np.pad(samples, (int(LEAD_SECONDS * RATE), RATE))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(padded.astype("<i2").tobytes())
    return LEAD_SECONDS + len(samples) / RATE
