"""Speaking a line with Piper. Piper is under the GPL, and only the worker process imports this."""

import io
import json
import os
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from piper import PiperConfig, PiperVoice, SynthesisConfig

from huecue.speech.levels import levelled, trimmed
from huecue.speech.spelling import pronounceable

# About 20 s of speech. Digits are long when they are spoken, so the limit on text is not enough.
MOST_PHONEMES = 350
BETWEEN_SENTENCES_SECONDS = 0.15
# A word or two, such as a cue, give a listener no context to go by, and so are said with care.
FEW_PHONEMES = 20


class Piper:
    def __init__(self, model: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(4, os.cpu_count() or 1)
        # Otherwise idle threads spin, and take a core from the game and the TV's browser.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._voice = PiperVoice(
            session=onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"]),
            config=PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes())),
        )
        # These voices learnt from books and news. A host is brisker, and less noise is clearer.
        self._brisk = self._manner(length=0.86, noise=0.45)
        self._careful = self._manner(length=1.0, noise=0.3)

    def _manner(self, length: float, noise: float) -> SynthesisConfig:
        length_scale = length * self._voice.config.length_scale
        return SynthesisConfig(length_scale=length_scale, noise_scale=noise, noise_w_scale=noise)

    def __call__(self, text: str) -> bytes:
        """The line as an MP3, which is a sixth of the size of the plain samples."""
        rate = self._voice.config.sample_rate
        pause = np.zeros(round(BETWEEN_SENTENCES_SECONDS * rate), np.float32)
        parts, allowance = [], MOST_PHONEMES
        for phonemes in self._voice.phonemize(pronounceable(text)):
            if phonemes and allowance > 0:
                # Without a space before it, the first consonant is often swallowed.
                ids = self._voice.phonemes_to_ids([" ", *phonemes[:allowance]])
                manner = self._careful if len(phonemes) <= FEW_PHONEMES else self._brisk
                sound = self._voice.phoneme_ids_to_audio(ids, manner)
                parts += [levelled(trimmed(sound, rate), rate), pause]
                allowance -= len(phonemes)
        file = io.BytesIO()
        soundfile.write(file, np.concatenate(parts[:-1] or [pause]), rate, format="MP3")
        return file.getvalue()
