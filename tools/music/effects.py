"""The effects. They are in C major, like the loops over which they sound. Beats are seconds."""

from tools.music import instruments as on
from tools.music.instruments import Instrument
from tools.music.notation import pitch, tune
from tools.music.score import OCTAVE, Effect, Note, Part, Phrase, delayed, shaded, transposed

# Every effect has one of three levels, in LUFS. The more often it sounds, the softer it is.
SMALL, PLAIN, GRAND = -22, -18, -15

# These two follow common_ui/show/timeline.ts. A unit test fails if they differ from it.
DRUMROLL_SECONDS = 2.2
COUNTING_SECONDS = 1.0

# Each of the ten pawns has an instrument and a call of its own.
_CALLS = [
    (on.MARIMBA, "G4:.1 C5 E5:.2"),
    (on.PIZZICATO, "C4:.12 G4 C5:.2"),
    (on.STEEL_DRUM, "E5:.1 D5 G5:.2"),
    (on.CLARINET, "E4:.09 G4 A4 C5:.22"),
    (on.KALIMBA, "A4:.1 E5 D5 G5:.2"),
    (on.MUTED_TRUMPET, "G4:.1 r:.05 G4:.1 C5:.25"),
    (on.BANJO, "C4:.08 E4 G4 A4:.2"),
    (on.FLUTE, "G5:.09 A5 G5 C6:.22"),
    (on.XYLOPHONE, "C6:.09 G5 A5 E6:.15"),
    (on.BASSOON, "C3:.12 r:.04 G3:.12 C4:.22"),
]


def hit(at: float = 0, force: float = 1.2) -> Phrase:
    return [Note(at, 0.05, 0, force)]


def roll(seconds: float, strokes: int, key: int = 0) -> Phrase:
    """Even strokes, in which the left hand is a little weaker than the right."""
    step = seconds / strokes
    return [Note(index * step, step, key, 0.88 if index % 2 else 1) for index in range(strokes)]


def _arrival(instrument: Instrument, call: str) -> Effect:
    return Effect([Part(instrument, tune(call))], PLAIN, rings=0.45)


def _pawn(name: str) -> Effect:
    """A wooden piece is put down, and bounces once."""
    knock = Part(on.LOW_BLOCK, hit() + hit(0.07, force=0.6), level=-4, reverb=0.12)
    return Effect([Part(on.MARIMBA, tune(f"{name}:.1"), reverb=0.12), knock], SMALL, rings=0.3)


def _tick(name: str) -> Effect:
    block = Part(on.HIGH_BLOCK, hit(), level=-2, reverb=0.12)
    return Effect([Part(on.PIZZICATO, tune(f"{name}:.1")), block], SMALL, rings=0.3)


def _score(name: str) -> Effect:
    note = tune(f"{name}:.1")
    bell = Part(on.GLOCKENSPIEL, transposed(note, OCTAVE), level=-5)
    return Effect([Part(on.MARIMBA, note), bell], PLAIN, rings=0.5)


TURN = Effect([Part(on.VIBRAPHONE, tune("G4:.14 D5:.3"))], SMALL, rings=0.6)

CUE = Effect(
    [
        Part(on.HARP, shaded(tune("C4:.04 E4 G4 A4 C5 D5 E5"), 0.8, 1.1), level=-2),
        Part(on.CELESTA, tune("r:.28 G5+C6:.2")),
    ],
    PLAIN,
    rings=0.8,
)

# The timpani roll on G, so that the landing on C is a cadence.
DRUMROLL = Effect(
    [
        Part(on.CONCERT_SNARE, hit(force=1) + shaded(roll(DRUMROLL_SECONDS, 50), 0.6, 1.4)[1:]),
        Part(on.TIMPANI, shaded(roll(DRUMROLL_SECONDS, 26, pitch("G2")), 0.5, 1.3), level=-3),
        Part(on.CRASH, delayed(shaded(roll(1, 12), 0.3, 0.9), DRUMROLL_SECONDS - 1), level=-9),
    ],
    PLAIN,
    rings=0.2,
)

LANDING = Effect(
    [
        Part(on.BRASS, shaded(tune("C3+G3+E4+G4+C5:.45"), 1.3), reverb=0.35),
        Part(on.TIMPANI, shaded(tune("C3:.4"), 1.4), level=-3),
        Part(on.CONCERT_DRUM, hit(), level=-7),
        Part(on.CYMBALS, hit(), level=-6),
        Part(on.GLOCKENSPIEL, tune("C6+G6:.4"), level=-9),
    ],
    GRAND,
    rings=1.3,
)

BEST = Effect(
    [
        Part(on.MARIMBA, tune("G5:.08 C6 E6+G5:.3")),
        Part(on.GLOCKENSPIEL, tune("G5:.08 C6 E6:.3"), level=-3),
        Part(on.PIZZICATO, tune("r:.16 C3+G3+E4:.3"), level=-3),
    ],
    PLAIN,
    rings=0.8,
)

# An arrow strikes, and the band cheers.
BULLSEYE = Effect(
    [
        Part(on.LOW_BLOCK, hit(force=1.4), level=-8),
        Part(on.TRUMPET, shaded(tune("G4:.08 C5 E5 G5+E5:.75"), 1.3), reverb=0.35),
        Part(on.BRASS, shaded(tune("r:.24 C3+G3+E4+C5:.75"), 1.2), level=-2, reverb=0.35),
        Part(on.GLOCKENSPIEL, tune("r:.24 C6:.07 E6 G6 C7 G6 C7 E7:.3"), level=-5),
        Part(on.TIMPANI, shaded(tune("G2:.24 C3:.4"), 1.3), level=-5),
        Part(on.CYMBALS, hit(0.24), level=-7),
        Part(on.APPLAUSE, tune("r:.1 C4:1.3"), level=-8),
    ],
    GRAND,
    rings=0.9,
)

# When no pawn scores, the clarinet shrugs.
NOBODY = Effect(
    [
        Part(on.CLARINET, tune("E4:.16 r:.06 D4:.16 r:.06 G4:.3")),
        Part(on.PIZZICATO, tune("C3:.44 G2:.2"), level=-4),
    ],
    PLAIN,
    rings=0.5,
)

# Somebody slips, bumps down three stairs, and lands on their feet in a major chord.
MISS = Effect(
    [
        Part(on.WHISTLE, [Note(0, 0.5, pitch("G5"), slide=-OCTAVE)], level=-2),
        Part(on.BASSOON, tune("r:.55 A3:.1 r:.07 F3:.1 r:.07 D3:.1 r:.12 G2:.2 r:.12 C3:.25")),
        Part(on.LOW_BLOCK, hit(0.55) + hit(0.72, 1) + hit(0.89, 0.9), level=-9),
        Part(on.PIZZICATO, tune("r:1.43 E4+G4+C5:.2"), level=-3),
        Part(on.TRIANGLE, hit(1.43, force=0.9), level=-13),
    ],
    PLAIN,
    rings=0.6,
)

_COUNT = tune("C5:.075 D5 E5 D5 E5 G5 E5 G5 A5 G5 A5 C6")
COUNTING = Effect(
    [
        Part(on.XYLOPHONE, shaded(_COUNT, 0.75, 1), level=-2, reverb=0.15),
        Part(on.CELESTA, delayed(tune("C6+E6:.1"), COUNTING_SECONDS - 0.1)),
    ],
    PLAIN,
    rings=0.7,
)

# The player's own call follows this.
ENTRANCE = Effect(
    [
        Part(on.HORNS, shaded(tune("G3+D4:.13 C4+G4:.25"), 1.3), reverb=0.35),
        Part(on.TIMPANI, tune("G2:.13 C3:.25"), level=-4),
        Part(on.TAMBOURINE, hit(0.13), level=-10),
    ],
    PLAIN,
    rings=0.6,
)

_BAND = "C3+G3+E4:.54 F3+A3+F4:.36 G3+B3+D4 C3+G3+E4+C5:1.14"
FANFARE = Effect(
    [
        Part(on.TRUMPET, shaded(tune("G4:.12 C5 E5 G5:.18 A5:.24 F5:.12 G5:.24 B5:.12"), 1.3)),
        Part(on.TRUMPET, shaded(tune("r:1.26 E5+G5+C6:1.14"), 1.3), level=1, reverb=0.4),
        Part(on.BRASS, shaded(tune(_BAND), 1.2), level=-1, reverb=0.4),
        Part(on.TUBA, tune("C2:.54 F2:.36 G2 C2:1.14"), level=-6),
        Part(on.TIMPANI, tune("C3:.9 G2:.36") + delayed(roll(1, 12, pitch("C3")), 1.26), level=-5),
        Part(on.GLOCKENSPIEL, tune("r:1.26 C6:.08 E6 G6 C7 E7:.4"), level=-7),
        Part(on.CYMBALS, hit() + hit(1.26, force=1.4), level=-6),
        Part(on.APPLAUSE, tune("r:.3 C4:2.9"), level=-7),
    ],
    GRAND,
    rings=1.2,
)


def _numbered(name: str, effects: list[Effect]) -> dict[str, Effect]:
    return {f"{name}{index}": effect for index, effect in enumerate(effects)}


EFFECTS = {
    **_numbered("arrival", [_arrival(*call) for call in _CALLS]),
    **_numbered("pawn", [_pawn(name) for name in ("C4", "E4", "G4")]),
    **_numbered("tick", [_tick(name) for name in ("G4", "A4", "B4", "C5", "D5")]),
    **_numbered("score", [_score(name) for name in ("G4", "A4", "C5", "D5", "E5", "G5")]),
    "turn": TURN,
    "cue": CUE,
    "drumroll": DRUMROLL,
    "landing": LANDING,
    "best": BEST,
    "bullseye": BULLSEYE,
    "nobody": NOBODY,
    "miss": MISS,
    "counting": COUNTING,
    "entrance": ENTRANCE,
    "fanfare": FANFARE,
}
