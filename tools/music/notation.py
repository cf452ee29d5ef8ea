"""Reads tunes, rhythms and chords from the short text in which the scores are written."""

import re
from dataclasses import dataclass
from fractions import Fraction

from tools.music.score import BAR, OCTAVE, Note, Phrase

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_STROKES = {"X": 1.2, "x": 1.0, "o": 0.7}
# The semitones above a chord's root. Its third comes second and its fifth comes third.
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7, 10),
}


@dataclass(frozen=True)
class Chord:
    beat: float
    length: float
    tones: tuple[int, ...]  # from 0 for C to 11 for B, with the root first


def pitch(name: str) -> int:
    """The MIDI key of a name such as "C4" or "F#5"."""
    tone, octave = _split(name)
    return tone + OCTAVE * (int(octave) + 1)


def tune(text: str) -> Phrase:
    """Reads notes such as "G4:.5 C5 r:1 C5+E5:2 | ...".

    The length in beats follows a colon, and holds until another is given. "r" is a rest, and "+"
    joins notes that sound together. If there are bar lines, every bar must be full.
    """
    notes = []
    beat, length = Fraction(0), Fraction(1)
    for number, bar in enumerate(text.split("|"), start=1):
        for word in bar.split():
            names, _, written = word.partition(":")
            length = Fraction(written) if written else length
            if names != "r":
                notes += [Note(float(beat), float(length), pitch(n)) for n in names.split("+")]
            beat += length
        if "|" in text and beat != number * BAR:
            raise ValueError(f"Bar {number} does not have {BAR} beats: {bar.strip()}")
    return notes


def rhythm(pattern: str, bars: int = 8) -> Phrase:
    """Repeats a pattern such as "X..x..o. | X...x..." until it fills the bars.

    The signs share their bar equally. "X" is a hard stroke, "x" a plain one, "o" a soft one and
    "." a rest. Each "-" holds the stroke before it for one more step.
    """
    written = [bar.strip() for bar in pattern.split("|")]
    notes = []
    for number in range(bars):
        bar = written[number % len(written)]
        step = BAR / len(bar)
        for stroke in re.finditer("[Xxo]-*", bar):
            beat = number * BAR + stroke.start() * step
            notes.append(Note(beat, len(stroke[0]) * step, 0, _STROKES[stroke[0][0]]))
    return notes


def chords(text: str) -> list[Chord]:
    """Reads chords such as "C6 | Dm7 G7". Those in one bar share it equally."""
    found = []
    for number, bar in enumerate(text.split("|")):
        length = BAR / len(bar.split())
        for index, symbol in enumerate(bar.split()):
            root, quality = _split(symbol)
            tones = tuple((root + step) % OCTAVE for step in _QUALITIES[quality])
            found.append(Chord(number * BAR + index * length, length, tones))
    return found


def _split(name: str) -> tuple[int, str]:
    """The tone with which a note's or a chord's name begins, and the rest of the name."""
    match = re.fullmatch("([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"{name} does not begin with the name of a note.")
    return _LETTERS[match[1]] + _ACCIDENTALS[match[2]], match[3]
