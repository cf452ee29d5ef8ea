"""How well each level plays."""

from dataclasses import dataclass
from typing import Literal

Level = Literal["easy", "normal", "sharp"]


@dataclass(frozen=True, slots=True)
class Skill:
    blur: float  # how far off it pictures a cue's colour: a deviation on each axis of `Colour`
    whim: float  # how much chance sways its choice of cue and target: a deviation of log merit
    choices: int  # how many cues it thinks of


SKILLS: dict[Level, Skill] = {
    "easy": Skill(blur=0.038, whim=0.9, choices=28),
    "normal": Skill(blur=0.021, whim=0.35, choices=20),
    # A little whim, or it would give the same cue for a cell in every game.
    "sharp": Skill(blur=0.0, whim=0.08, choices=20),
}
