"""What a piece is made of, and the ways in which a phrase can be moved or shaded."""

from dataclasses import dataclass, replace

from tools.music.instruments import Instrument

BAR = 4  # beats; everything is in common time
SECTION = 8 * BAR
OCTAVE = 12


@dataclass(frozen=True)
class Note:
    beat: float
    length: float
    pitch: int  # a MIDI key, in which 60 is middle C
    force: float = 1  # 1 is moderately loud, and about 1.5 is as hard as can be played
    slide: int = 0  # semitones by which the pitch glides while the note lasts


Phrase = list[Note]


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    notes: Phrase
    level: float = 0  # decibels of measured loudness, relative to the piece's other parts
    pan: float = 0  # from -1 on the left to 1 on the right
    reverb: float = 0.25


@dataclass(frozen=True)
class Loop:
    tempo: int  # beats a minute
    sections: int
    parts: list[Part]
    swing: float = 0.5  # the share of a beat that its first quaver takes
    stereo: bool = True

    @property
    def seconds(self) -> float:
        return self.sections * SECTION * 60 / self.tempo


@dataclass(frozen=True)
class Effect:
    """An effect is written at 60 beats a minute, so its beats are seconds."""

    parts: list[Part]
    loudness: float  # LUFS, at its loudest moment
    rings: float  # seconds for which it dies away after its last note

    @property
    def seconds(self) -> float:
        return max(note.beat + note.length for part in self.parts for note in part.notes)


def delayed(phrase: Phrase, beats: float) -> Phrase:
    return [replace(note, beat=note.beat + beats) for note in phrase]


def transposed(phrase: Phrase, semitones: int) -> Phrase:
    return [replace(note, pitch=note.pitch + semitones) for note in phrase]


def shaded(phrase: Phrase, first: float, last: float | None = None) -> Phrase:
    """Scales the force of each note. With `last`, the phrase swells or fades towards that."""
    start, end = min(note.beat for note in phrase), max(note.beat for note in phrase)
    slope = 0 if last is None else (last - first) / (end - start)
    return [replace(n, force=n.force * (first + slope * (n.beat - start))) for n in phrase]


def form(*sections: Phrase | None) -> Phrase:
    """Puts sections of eight bars one after another. The player rests through a None."""
    placed = (delayed(phrase or [], index * SECTION) for index, phrase in enumerate(sections))
    return [note for phrase in placed for note in phrase]
