"""Turns a row of chords into bass lines, strums, arpeggios and second voices."""

from dataclasses import replace
from itertools import cycle, pairwise

from tools.music.notation import Chord, pitch, rhythm
from tools.music.score import BAR, OCTAVE, Note, Phrase

# A television's speakers give little below this.
_LOWEST_BASS = pitch("A1")


def strummed(harmony: list[Chord], pattern: str, lowest: str, spread: float = 0) -> Phrase:
    """The whole chord on each stroke. Each of its notes comes `spread` beats after the last."""
    return [
        replace(stroke, beat=stroke.beat + index * spread, pitch=key)
        for stroke in rhythm(pattern)
        for index, key in enumerate(_voicing(_chord_at(harmony, stroke.beat), lowest))
    ]


def held(harmony: list[Chord], lowest: str) -> Phrase:
    return [
        Note(chord.beat, chord.length, key) for chord in harmony for key in _voicing(chord, lowest)
    ]


def picked(harmony: list[Chord], pattern: str, lowest: str, order: list[int]) -> Phrase:
    """One note of the chord on each stroke. `order` counts them from the bottom."""
    notes = []
    for stroke, place in zip(rhythm(pattern), cycle(order)):
        keys = _voicing(_chord_at(harmony, stroke.beat), lowest)
        octaves, index = divmod(place, len(keys))
        notes.append(replace(stroke, pitch=keys[index] + octaves * OCTAVE))
    return notes


def bass(harmony: list[Chord], pattern: str, degrees: list[int]) -> Phrase:
    """Each chord's strokes take these degrees (1, 3, 5 or 8) in turn, from its root."""
    notes = []
    for chord in harmony:
        root, third, fifth = chord.tones[:3]
        low = _at_or_above(root, _LOWEST_BASS)
        keys = {1: low, 3: _at_or_above(third, low), 5: _at_or_above(fifth, low), 8: low + OCTAVE}
        strokes = [each for each in rhythm(pattern) if _chord_at(harmony, each.beat) == chord]
        notes += [replace(each, pitch=keys[step]) for each, step in zip(strokes, cycle(degrees))]
    return notes


def walking_bass(harmony: list[Chord]) -> Phrase:
    """A note on every beat. The last of each bar leads by a semitone into the next bar's root."""
    line = bass(harmony, "Xxxx", [1, 3, 5, 3])
    leading = [
        replace(note, pitch=after.pitch + (1 if note.pitch > after.pitch else -1), force=0.85)
        if after.beat % BAR == 0
        else note
        for note, after in pairwise(line)
    ]
    return [*leading, line[-1]]


def second_voice(melody: Phrase, harmony: list[Chord]) -> Phrase:
    """Under each note, the nearest note of the chord that is a third or more below it."""
    notes = []
    for note in melody:
        tones = _chord_at(harmony, note.beat).tones
        below = range(note.pitch - 3, note.pitch - OCTAVE, -1)
        notes.append(replace(note, pitch=next(key for key in below if key % OCTAVE in tones)))
    return notes


def _voicing(chord: Chord, lowest: str) -> list[int]:
    """The chord within one octave, so that each voice moves little from one chord to the next.

    A chord of four notes leaves its root to the bass, which keeps it clear of its own seventh.
    """
    return sorted(_at_or_above(tone, pitch(lowest)) for tone in chord.tones[-3:])


def _at_or_above(tone: int, key: int) -> int:
    return key + (tone - key) % OCTAVE


def _chord_at(harmony: list[Chord], beat: float) -> Chord:
    return next(chord for chord in reversed(harmony) if chord.beat <= beat)
