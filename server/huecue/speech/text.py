"""From what Whisper writes to what a giver would have typed."""

import re

_SENTENCE_END = re.compile(r"[.!?]")
_WORD = re.compile(r"\w+(?:['’-]\w+)*")


def tidy(transcript: str) -> str:
    """The first sentence, unpunctuated. Whisper is apt to repeat a short one, or go on from it."""
    sentences = (_WORD.findall(part) for part in _SENTENCE_END.split(transcript.lower()))
    return " ".join(dict.fromkeys(next(filter(None, sentences), [])))
