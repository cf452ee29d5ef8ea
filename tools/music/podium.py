"""The podium: a brass band's lap of honour, in three sections (A, A, B)."""

from tools.music import instruments as on
from tools.music.accompaniment import bass, held, picked, second_voice, strummed
from tools.music.notation import chords, rhythm, tune
from tools.music.score import OCTAVE, Loop, Part, form, shaded, transposed

_CALL = """
    G4:.5 C5 E5 G5:1.5 E5:.5 G5 | G5:1 D5:.5 B4:1.5 r:.5 D5 |
    E5:.5 E5 r C5 E5 A5:1 G5:.5 | F5:1 C5:.5 A4:1.5 r:1 |
    G4:.5 C5 E5 G5:1.5 E5:.5 G5 |
"""
MARCHING = tune(f"{_CALL} A5:1 F5:.5 D5:1.5 r:.5 E5 | F5:.5 F5 r E5 F5 A5:1 F5:.5 | G5:3 r:1")
# The second time, it climbs home through two chords that are borrowed from C minor.
CROWNING = tune(f"{_CALL} A5:1 F5:.5 C5:1.5 r:1 | Eb5:1.5 C5:.5 F5:1.5 D5:.5 | G5:3 r:1")
BOWING = tune("""
    C5:2 B4:1 A4 | B4:1.5 G4:.5 E4:2 | A4:2 G4:1 F4 | G4:1.5 E4:.5 C4:2 |
    D4:1 F4 A4:2 | E4:1 G4 B4:2 | F4:1 A4 C5:2 | D5:3 r:1
""")

MARCHES = chords("C | G | Am | F | C | Dm7 | F | G")
CROWNS = chords("C | G | Am | F | C | F | Ab Bb | C")
BOWS = chords("Am | Em | F | C | Dm7 | Em7 | F | Gsus G")

_BOUNCE = "X-.xx-o."
_VAMP = "X-.x-.x."
_SEVEN_BARS = " | ".join(["."] * 7)

_trombone = form(
    transposed(second_voice(MARCHING, MARCHES), -OCTAVE),
    transposed(second_voice(CROWNING, CROWNS), -OCTAVE),
)
_piano = form(
    strummed(MARCHES, _VAMP, "G3"),
    strummed(CROWNS, _VAMP, "G3"),
    shaded(picked(BOWS, "xoxoxoxo", "E5", [0, 1, 2, 3, 2, 1, 2, 1]), 0.8, 1),
)
_bass = form(
    bass(MARCHES, _BOUNCE, [1, 1, 5, 8]),
    bass(CROWNS, _BOUNCE, [1, 1, 5, 8]),
    bass(BOWS, "X--ox---", [1, 1, 5]),
)
_strings = form(None, held(CROWNS, "C4"), shaded(held(BOWS, "E3"), 0.85, 1.15))
_backbeat = rhythm(".X.X")
_build = rhythm("..x. | ..x. | ..x. | ..x. | .x.x | .x.x | oxoxoxox | ooooxxxxxxxxXXXX")
_crash = rhythm("X | . | . | . | x | . | . | .")
_fill = rhythm(f"{_SEVEN_BARS} | ............xoxX")

PODIUM = Loop(
    tempo=128,
    sections=3,
    parts=[
        Part(on.TRUMPET, form(MARCHING, shaded(CROWNING, 1.08)), level=0, pan=-0.1, reverb=0.3),
        Part(on.TROMBONE, _trombone, level=-5, pan=0.3, reverb=0.3),
        Part(on.HORNS, form(None, None, shaded(BOWING, 1, 1.15)), level=0, pan=-0.2, reverb=0.35),
        Part(on.GLOCKENSPIEL, form(None, transposed(CROWNING, OCTAVE)), level=-10, pan=0.4),
        Part(on.PIANO, _piano, level=-6, pan=-0.4),
        Part(on.STRINGS, _strings, level=-8, pan=0.2, reverb=0.4),
        Part(on.BASS_GUITAR, _bass, level=-4, reverb=0.03),
        Part(on.KICK, form(rhythm("Xxxx"), rhythm("Xxxx"), rhythm("x.x.")), level=-9, reverb=0.03),
        Part(on.SNARE, form(_backbeat, _backbeat, shaded(_build, 0.8, 1)), level=-10),
        Part(on.CLAP, form(None, _backbeat), level=-13, pan=-0.25),
        Part(on.HI_HAT, rhythm("oxoxoxox", bars=24), level=-18, pan=0.35, reverb=0.1),
        Part(on.TAMBOURINE, form(None, rhythm("xoXoxoXo")), level=-18, pan=-0.5),
        Part(on.TOM, form(_fill, _fill), level=-11, pan=0.2),
        Part(on.CRASH, form(_crash, _crash, rhythm("x", bars=1)), level=-14, pan=-0.3),
    ],
)
