"""How well each level plays."""

from dataclasses import dataclass
from typing import Literal

Level = Literal["easy", "normal", "sharp"]


@dataclass(frozen=True, slots=True)
class Skill:
    colour_noise: float  # standard deviation of a guesser's error on each axis of `Colour`
    choice_noise: float  # standard deviation of a giver's error in the log of a cue's rating
    candidates: int  # how many cues a giver compares at a time


SKILLS: dict[Level, Skill] = {
    "easy": Skill(colour_noise=0.038, choice_noise=0.9, candidates=28),
    "normal": Skill(colour_noise=0.021, choice_noise=0.35, candidates=20),
    # Without a little noise, it would give the same cue for a cell in every game.
    "sharp": Skill(colour_noise=0.0, choice_noise=0.08, candidates=20),
}
