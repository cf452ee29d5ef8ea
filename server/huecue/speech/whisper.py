"""Recognising a word or two with faster-whisper."""

import os
from collections.abc import Sequence

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.vad import VadOptions, get_speech_timestamps
from numpy.typing import NDArray

from huecue.bots.knowledge import KNOWLEDGE
from huecue.speech.clip import RATE
from huecue.speech.hearing import Hearing, likeliest
from huecue.speech.languages import SETTINGS
from huecue.speech.model import model_folder

# `WhisperModel.transcribe` pads every clip to 30 s and spends most of its time on the padding, so
# this module calls the model itself, with a shorter window.
WINDOW_SECONDS = 10
BEAMS = 20  # many hearings differ only in case, stops or spelling
MOST_TOKENS = 12
_VOICE = VadOptions(threshold=0.4, min_speech_duration_ms=100, speech_pad_ms=600)


class Whisper:
    def __init__(self, model: str) -> None:
        threads = min(4, max(1, (os.cpu_count() or 1) - 1))  # one core is left for the game
        self._model = WhisperModel(
            str(model_folder(model)), device="cpu", compute_type="int8", cpu_threads=threads
        )
        # The first use of the game's words, the voice detector and the model is slow.
        KNOWLEDGE.vocabularies("en")
        quiet = np.zeros(RATE, np.float32)
        get_speech_timestamps(quiet, _VOICE)
        self._recognise(quiet, ["en"])

    def __call__(self, pcm: bytes, languages: Sequence[str]) -> list[str]:
        """What may have been said, the likeliest first."""
        sound = (np.frombuffer(pcm, "<i2", len(pcm) // 2) / 32768).astype(np.float32)
        # Whisper finds words in silence, so it gets only what has a voice in it.
        voiced = get_speech_timestamps(sound, _VOICE) if len(sound) else []
        if not voiced:
            return []
        return self._recognise(sound[voiced[0]["start"] : voiced[-1]["end"]], languages)

    def _recognise(self, sound: NDArray[np.float32], languages: Sequence[str]) -> list[str]:
        encoded = self._encode(sound)  # this half of the work is the same in every language
        return likeliest(
            languages, lambda code: self._decode(encoded, code, _examples(code), MOST_TOKENS)
        )

    def _encode(self, sound: NDArray[np.float32]) -> object:
        window = np.pad(sound, (0, WINDOW_SECONDS * RATE - len(sound)))
        return self._model.encode(self._model.feature_extractor(window, padding=0))

    def _decode(
        self, encoded: object, language: str, examples: str, most_tokens: int, beams: int = BEAMS
    ) -> list[Hearing]:
        model = self._model
        spoken = language if language in model.supported_languages else "en"
        tokenizer = Tokenizer(model.hf_tokenizer, model.model.is_multilingual, "transcribe", spoken)
        prompt = model.get_prompt(tokenizer, tokenizer.encode(examples), without_timestamps=True)
        [result] = model.model.generate(
            encoded,
            [prompt],
            beam_size=beams,
            num_hypotheses=beams,
            max_length=len(prompt) + most_tokens,
            return_scores=True,
        )
        scored = zip(result.sequences_ids, result.scores, strict=True)
        return [Hearing(str(tokenizer.decode(tokens)), score) for tokens, score in scored]


def _examples(language: str) -> str:
    """Whisper expects a space before every word of its prompt, the first one too."""
    words = SETTINGS[language].examples.split() if language in SETTINGS else []
    return "".join(f" {word}" for word in words)
