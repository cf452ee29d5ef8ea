"""The lobby: a lightly swung tune for marimba, in four sections (A, A, B, A).

It opens with G, C and E, rising. That is the game's signature, which the phones' chime, the
podium's tune and the fanfare all share.
"""

from tools.music import instruments as on
from tools.music.accompaniment import bass, held, picked, strummed, walking_bass
from tools.music.notation import chords, rhythm, tune
from tools.music.score import OCTAVE, Loop, Part, form, shaded, transposed

_CALL = """
    G4:.5 C5 E5:1 r:.5 G5:1 E5:.5 | A5:1 G5:.5 E5:1.5 r:1 |
    A4:.5 D5 F5:1 r:.5 A5:1 F5:.5 | B5:1 A5:.5 G5:1.5 r:1 |
"""
# The first time, the tune ends on a question. After that it comes home.
ASKING = tune(f"""{_CALL}
    G5:.5 G5 r E5 B5:1 G5 | A5:.5 G5 E5 C#5:1.5 E5:1 |
    F5:.5 F5 r D5 A5:1 F5 | E5:.5 F5 D5 B4:1.5 r:1
""")
ANSWERING = tune(f"""{_CALL}
    G5:.5 G5 r E5 Bb5:1 G5 | A5:.5 C6:1 A5:.5 Ab5:1 F5 |
    F5:.5 A5:1 F5:.5 D5 E5 D5:1 | C5:2 r
""")
COUNTER_TUNE = tune("""
    E4:2 G4 | C5:2 r:.5 C5 B4 A4 | F4:2 A4 | F4:2 r:.5 D4 E4 F4 |
    E4:2 G4 | F4:2 D4 | D4:2 F4 | E4:2 r
""")
BRIDGE_TUNE = tune("""
    A5:2 C6:1 A5 | B5:1.5 A5:.5 G5:1 F5 | G5:2 B5:1 G5 | A5:1.5 G5:.5 E5:2 |
    F5:1.5 E5:.5 F5:1 A5 | G5:1.5 E5:.5 G5:1 B5 | C6:1.5 A5:.5 F#5:1 A5 | G5:3 r:1
""")

ASKS = chords("C6 | Am7 | Dm7 | G7 | Em7 | A7 | Dm7 | G7")
ANSWERS = chords("C6 | Am7 | Dm7 | G7 | C7 | F6 Fm6 | Dm7 G7 | C6")
BRIDGE = chords("Fmaj7 | G7 | Em7 | Am7 | Dm7 | Em7 | D7 | Gsus G7")
TURNS_ROUND = chords("C6 | Am7 | Dm7 | G7 | C7 | F6 Fm6 | Dm7 G7 | C6 G7")

_STRUM = "o.X.o.Xo"
_PUSH = "x-.x.... | ...x-..."
_FILL = "..X...Xo | ..X...X. | ..X...Xo | ..X..oX. | ..X...Xo | ..X...X. | ..X...Xo | ..X.oxxX"

_marimba = form(
    ASKING,
    ANSWERING,
    shaded(picked(BRIDGE, ".xxx.xx.", "G4", [0, 1, 2, 1, 0]), 0.6, 0.75),
    shaded(ANSWERING, 1.08),
)
_guitar = form(
    strummed(ASKS, _STRUM, "G3", spread=0.02),
    strummed(ANSWERS, _STRUM, "G3", spread=0.02),
    strummed(BRIDGE, "x---o---", "G3", spread=0.05),
    strummed(TURNS_ROUND, _STRUM, "G3", spread=0.02),
)
_bass = form(
    bass(ASKS, "X--.x--. | X--.x-.o", [1, 5, 5]),
    bass(ANSWERS, "X--.x--. | X--.x-.o", [1, 5, 5]),
    bass(BRIDGE, "X--ox---", [1, 1, 5]),
    walking_bass(TURNS_ROUND),
)
_piano = form(None, strummed(ANSWERS, _PUSH, "C4"), None, strummed(TURNS_ROUND, _PUSH, "C4"))
_strings = form(None, None, shaded(held(BRIDGE, "A3"), 0.8, 1.1), None)
_bells = form(None, None, None, transposed(ANSWERING, OCTAVE))
_brush = form(rhythm("..x...x."), rhythm(_FILL), rhythm("......o."), rhythm(_FILL))
_kick = form(rhythm("x..."), rhythm("x.o."), rhythm("o..."), rhythm("x.x."))

LOBBY = Loop(
    tempo=120,
    sections=4,
    swing=0.6,
    parts=[
        Part(on.MARIMBA, _marimba, level=0, pan=-0.1),
        Part(on.XYLOPHONE, form(ASKING, ANSWERING), level=-9, pan=-0.1),
        Part(on.FLUTE, form(None, None, shaded(BRIDGE_TUNE, 0.9, 1.1), None), level=-0.5, pan=0.15),
        Part(on.CLARINET, form(None, COUNTER_TUNE, None, COUNTER_TUNE), level=-6, pan=0.35),
        Part(on.GLOCKENSPIEL, _bells, level=-9, pan=0.3),
        Part(on.GUITAR, _guitar, level=-5, pan=-0.45, reverb=0.18),
        Part(on.PIANO, _piano, level=-9, pan=0.45),
        Part(on.STRINGS, _strings, level=-8, reverb=0.4),
        Part(on.DOUBLE_BASS, _bass, level=-4, reverb=0.05),
        Part(on.KICK, _kick, level=-13, reverb=0.05),
        Part(on.BRUSH, _brush, level=-10, pan=0.1),
        Part(on.SHAKER, rhythm("xoXoxoXo", bars=32), level=-16, pan=0.5),
        Part(on.RIDE, form(None, None, None, rhythm("x.Xox.Xo")), level=-17, pan=-0.4),
        Part(on.TRIANGLE, form(None, None, rhythm("x... | ...."), None), level=-19, pan=-0.5),
    ],
)
