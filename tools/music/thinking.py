"""Thinking: slow, sparse and two minutes long, because it plays under talk for most of a game.

A third of it has only glints of a tune, and a tune never returns on the same instrument. It uses
only the notes of C major, so an effect can sound over any bar.
"""

from tools.music import instruments as on
from tools.music.accompaniment import bass, held, picked
from tools.music.notation import Chord, chords, rhythm, tune
from tools.music.score import Loop, Part, Phrase, form, shaded

WONDERING_TUNE = tune("""
    r:1 A4:.5 C5 E5:2 | r:2 D5:1 B4 | r:1 F4:.5 A4 C5:2 | r:2 B4:1 G4 |
    r:1 A4:.5 C5 E5:1 G5 | G5:1.5 D5:.5 E5:2 | r:1 F5:.5 E5 D5:1 A4 | C5:1 D5:3
""")
MUSING_TUNE = tune("""
    E5:1.5 C5:.5 A4:2 | r:2 G4:.5 B4 D5:1 | C5:1.5 A4:.5 E5:2 | r:4 |
    F5:1.5 D5:.5 A4:2 | r:2 G4:.5 A4 C5:1 | E5:1.5 C5:.5 A4:1 C5 | B4:2 r
""")
GLINTS = tune("r:4 | r:2 G5:.5 B5 E6:1 | r:4 | r:2 E6:.5 C6 A5:1 | r:4 | r:2 B5 | r:4 | r:2 D6")

WONDERS = chords("Fmaj7 | Em7 | Dm7 | Cmaj7 | Fmaj7 | Em7 Am7 | Dm7 | Gsus")
MUSES = chords("Am7 | Em7 | Fmaj7 | Cmaj7 | Dm7 | Am7 | Fmaj7 | G6")
RESTS = chords("Cmaj7 | Cmaj7 | Fmaj7 | Fmaj7 | Am7 | Em7 | Dm7 | Gsus")
HARMONY = [WONDERS, RESTS, MUSES, WONDERS, RESTS, MUSES]


def _tiptoe(harmony: list[Chord]) -> Phrase:
    return picked(harmony, "..x...o. | ..x..o..", "G3", [1, 2, 1, 0])


def _ripple(harmony: list[Chord]) -> Phrase:
    return picked(harmony, "x-o-o--- | .xo.o---", "G3", [0, 1, 2, 1, 2, 3])


_bass = form(*(bass(each, "x---..o- | x----...", [1, 5]) for each in HARMONY))
_keys = form(*(shaded(held(each, "E3"), 0.7) for each in HARMONY))
_pizzicato = form(_tiptoe(WONDERS), None, _tiptoe(MUSES), None, _tiptoe(RESTS), None)
_harp = form(None, _ripple(RESTS), None, _ripple(WONDERS), None, _ripple(MUSES))
_shake = rhythm("o.xoo.x.")
_knock = rhythm("......x. | ...o....")

THINKING = Loop(
    tempo=96,
    sections=6,
    swing=0.54,
    stereo=False,
    parts=[
        Part(on.VIBRAPHONE, form(shaded(WONDERING_TUNE, 0.8)), level=-1, reverb=0.35),
        Part(on.CELESTA, form(None, shaded(GLINTS, 0.7)), level=-6, reverb=0.4),
        Part(on.PIANO, form(None, None, shaded(MUSING_TUNE, 0.7)), level=-1, reverb=0.35),
        Part(on.MARIMBA, form(None, None, None, shaded(WONDERING_TUNE, 0.8)), level=-1),
        Part(on.KALIMBA, form(None, None, None, None, shaded(GLINTS, 0.7)), level=-6, reverb=0.4),
        Part(on.GUITAR, form(None, None, None, None, None, shaded(MUSING_TUNE, 0.8)), level=-1),
        Part(on.PIZZICATO, shaded(_pizzicato, 0.8), level=-5, reverb=0.3),
        Part(on.HARP, shaded(_harp, 0.8), level=-4, reverb=0.35),
        Part(on.ELECTRIC_PIANO, _keys, level=-5, reverb=0.3),
        Part(on.DOUBLE_BASS, _bass, level=-4.5, reverb=0.05),
        Part(on.SHAKER, form(_shake, None, _shake, _shake, None, _shake), level=-20),
        Part(on.CONGA, shaded(form(None, None, _knock, _knock, _knock, None), 0.7), level=-15),
    ],
)
