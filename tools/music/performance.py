"""Plays a written part as a person might, and writes what was played as MIDI."""

import math
import random
from dataclasses import replace

import mido

from tools.music.instruments import Instrument
from tools.music.score import BAR, OCTAVE, Loop, Phrase

# A loop is played this many seconds late, so that its first notes can come a little early.
COUNT_IN = 0.1

_TIMING_SPREAD = 0.005  # seconds
_FORCE_SPREAD = 0.04
_BREATH = 0.025  # seconds between the end of a note and the start of the next
_PHRASE = 4 * BAR
_PHRASE_SWELL = 0.08
_MODERATE_VELOCITY = 84
_DRUM_CHANNEL = 9
_TICKS_A_SECOND = 2000
_SLIDE_STEPS = 60
_FULL_BEND = 8191


def performed(notes: Phrase, loop: Loop, chance: random.Random) -> Phrase:
    """The notes with swing, phrasing and small slips. Their beats are now seconds."""

    def seconds(beat: float) -> float:
        whole, part = divmod(beat, 1)
        swung = part + (loop.swing - 0.5) * (1 - abs(2 * part - 1))
        return COUNT_IN + (whole + swung) * 60 / loop.tempo

    played = []
    for note in notes:
        start = seconds(note.beat) + chance.gauss(0, _TIMING_SPREAD)
        length = seconds(note.beat + note.length) - start - _BREATH
        swell = _PHRASE_SWELL * (math.sin(math.pi * (note.beat % _PHRASE) / _PHRASE) - 0.5)
        force = note.force * (1 + swell + chance.gauss(0, _FORCE_SPREAD))
        played.append(replace(note, beat=start, length=length, force=force))
    return played


def as_midi(instrument: Instrument, notes: Phrase, seconds: float) -> mido.MidiFile:
    """A file that lasts `seconds`, from notes whose beats are seconds."""
    channel = 0 if instrument.drum is None else _DRUM_CHANNEL
    events: list[tuple[float, mido.Message]] = []

    def send(at: float, kind: str, **values: int) -> None:
        events.append((at, mido.Message(kind, channel=channel, **values)))

    send(0, "program_change", program=instrument.program)
    # These three messages widen the pitch wheel to an octave.
    for control, value in ((101, 0), (100, 0), (6, OCTAVE)):
        send(0, "control_change", control=control, value=value)

    next_start: dict[int, float] = {}
    for note in sorted(notes, key=lambda note: note.beat, reverse=True):
        key = instrument.drum or note.pitch
        # A key must be let go before it is struck again, or the new note would be cut off.
        end = min(note.beat + max(note.length, instrument.rings), next_start.get(key, seconds))
        next_start[key] = note.beat - 1 / _TICKS_A_SECOND
        velocity = min(127, round(note.force * _MODERATE_VELOCITY))
        send(note.beat, "note_on", note=key, velocity=velocity)
        send(end, "note_off", note=key)
        for step in range(_SLIDE_STEPS + 1 if note.slide else 0):
            share = step / _SLIDE_STEPS
            bend = round(_FULL_BEND * share * note.slide / OCTAVE)
            send(note.beat + share * note.length, "pitchwheel", pitch=bend)
    events.append((seconds, mido.MetaMessage("end_of_track")))

    track = mido.MidiTrack([mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(60))])
    last_tick = 0
    for at, message in sorted(events, key=lambda event: event[0]):
        tick = round(at * _TICKS_A_SECOND)
        track.append(message.copy(time=tick - last_tick))
        last_tick = tick
    return mido.MidiFile(ticks_per_beat=_TICKS_A_SECOND, tracks=[track])
