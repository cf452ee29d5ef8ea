"""A sting for the title card of each of Party's acts. Beats are seconds.

Each has instruments and a manner of its own, so that a table knows the act by ear. All end within
two seconds, which leaves the rest of the card to the announcer.
"""

from tools.music import instruments as on
from tools.music.effects import GRAND, PLAIN, hit, roll
from tools.music.notation import pitch, tune
from tools.music.score import OCTAVE, Effect, Note, Part, delayed, shaded, transposed

# A starting gun, a sprint up the scale, and three stabs at the tape.
_SPRINT = tune("C5:.06 D5 E5 G5 E5 G5 A5 C6 A5 C6")
_STABS = shaded(tune("r:.66 G3+D4+G4:.1 r:.08 G3+D4+B4:.1 r:.08 C4+G4+C5+E5:.35"), 1.3)
QUICKFIRE = Effect(
    [
        Part(on.XYLOPHONE, shaded(_SPRINT, 0.9, 1.2), reverb=0.15),
        Part(on.BRASS, _STABS),
        Part(on.BASS_GUITAR, tune("C2:.3 E2:.36 G2:.18 G2 C2:.35"), level=-5),
        Part(on.SNARE, hit(force=1.4) + hit(0.66) + hit(0.84) + hit(1.02, 1.4), level=-5),
        Part(on.CRASH, hit(1.02), level=-9),
    ],
    PLAIN,
    rings=0.7,
)

# A curtain goes up, and a cabaret band saunters on.
THEME = Effect(
    [
        Part(on.PIANO, shaded(tune("C4:.04 E4 G4 A4 C5 E5 G5 A5"), 0.9, 1.2), level=-3),
        Part(on.MUTED_TRUMPET, shaded(tune("r:.34 Eb5:.1 E5:.22 G5:.12 r:.2 A5:.12 C6:.45"), 1.2)),
        Part(on.PIANO, tune("r:.44 E4+G4+A4:.15 r:.19 F4+A4+D5:.15 r:.17 E4+A4+C5:.45"), level=-4),
        Part(on.DOUBLE_BASS, tune("C2:.44 A2:.34 G2:.32 C2:.45"), level=-3),
        Part(on.RIDE, hit(0.44, 1) + hit(0.78, 1) + hit(0.98, 0.8) + hit(1.1), level=-10),
    ],
    PLAIN,
    rings=0.7,
)

# Two players start far apart, each copies the other, and they meet on one note.
SAME_PAGE = Effect(
    [
        Part(on.FLUTE, tune("G5:.12 A5 G5 r:.44 E5:.16 D5 C5:.45")),
        Part(on.CLARINET, tune("r:.4 G3:.12 A3 G3 r:.04 G4:.16 B4 C5:.45")),
        Part(on.PIZZICATO, tune("C3:.4 E3 G3:.32 C3+G3+E4:.3"), level=-4),
        Part(on.TRIANGLE, hit(1.12, 1), level=-12),
    ],
    PLAIN,
    rings=0.7,
)

# Something glints, the eye widens, and a shutter clicks.
_GLINT = tune("E6:.09 B5 G5 D6 A5 F#5 G5 B5 D6")
BY_EYE = Effect(
    [
        Part(on.CELESTA, _GLINT),
        Part(on.VIBRAPHONE, tune("C4+G4+B4:.9 r:.2 C4+G4+D5+E5:.45"), level=-2, reverb=0.4),
        Part(on.HIGH_BLOCK, hit(0.92) + hit(1.0, 1), level=-7, reverb=0.1),
        Part(on.GLOCKENSPIEL, tune("r:1.1 G6+C7:.4"), level=-5),
    ],
    PLAIN,
    rings=0.8,
)

# The harp's whole-tone ripple of a film's dream, which clears to a musical box.
_RIPPLE = tune("C4:.05 D4 E4 F#4 G#4 A#4 C5 D5 E5 D5 C5 A#4 G#4 F#4 E4 D4")
FLASHBACK = Effect(
    [
        Part(on.HARP, shaded(_RIPPLE, 1.2, 0.9), reverb=0.45),
        Part(on.STRINGS, tune("E4+G#4+C5:.8 C4+G4+E5:.85"), level=-6, reverb=0.45),
        Part(on.CELESTA, transposed(tune("r:.85 G4:.2 E5 C5:.4"), OCTAVE), level=-1),
    ],
    PLAIN,
    rings=0.9,
)

# The band climbs by flat sixth and flat seventh, as it does when a hero sets out.
_CLIMB = "Ab3+C4+Eb4:.3 r:.06 Ab3+C4+Eb4:.1 Bb3+D4+F4:.3 r:.06 Bb3+D4+F4:.1 C4+E4+G4:.9"
_DRUMS = [Note(0, 0.3, pitch("Ab2"), 1.3), Note(0.46, 0.3, pitch("Bb2"), 1.3)]
FINAL = Effect(
    [
        Part(on.HORNS, shaded(tune(_CLIMB), 1.3), reverb=0.4),
        Part(on.TRUMPET, shaded(tune("Eb5:.3 r:.06 C5:.1 F5:.3 r:.06 D5:.1 E5+G5:.9"), 1.3)),
        Part(on.TUBA, tune("Ab1:.46 Bb1 C2:.9"), level=-5),
        Part(on.TIMPANI, _DRUMS + delayed(roll(0.8, 10, pitch("C3")), 0.92), level=-4),
        Part(on.CYMBALS, hit(0.92, 1.4), level=-6),
    ],
    GRAND,
    rings=0.9,
)

# The TV finds each by the view's `round_kind`.
STINGS = {
    "sting_quickfire": QUICKFIRE,
    "sting_theme": THEME,
    "sting_same_page": SAME_PAGE,
    "sting_by_eye": BY_EYE,
    "sting_flashback": FLASHBACK,
    "sting_final": FINAL,
}
