"""A computer player: what it is told, and how well its level plays."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from huecue.bots.memory import Memory
from huecue.game.cell import Cell

Level = Literal["easy", "normal", "sharp"]


@dataclass(frozen=True)
class Sight:
    """All that the player can see. The target is not in it, so a guesser cannot cheat."""

    board: str  # its id
    colours: Mapping[Cell, str]  # each as #rrggbb
    language: str  # the room's
    cues: tuple[str | None, ...]  # this round's cues so far, with None for one said aloud
    pawns: tuple[Cell, ...]  # the taken cells, in the order that the pawns were placed
    own_pawns: tuple[Cell, ...]
    earlier_cues: tuple[str, ...]  # every cue of this game so far
    max_words: int  # the limit on the cue that is to be given
    blocked: tuple[Cell, ...] | None = None  # where its pawn may not go, if not on all of `pawns`
    cue_languages: tuple[str | None, ...] = ()  # the giver's language for each cue, if it is known
    memories: tuple[Memory, ...] = ()  # the revealed rounds, with the present game's last
    # For each cue, those of `pawns` with which people answered it, and were not unsure. With None,
    # the pawns of others are all taken to be such answers, as long as there is only one cue.
    answers: tuple[tuple[Cell, ...], ...] | None = None
    gentle: bool = False  # whether children are playing, so that its cues must be easy words


@dataclass(frozen=True, slots=True)
class Skill:
    colour_noise: float  # standard deviation of a guesser's error on each axis of `Colour`
    choice_noise: float  # standard deviation of a giver's error in the log of a cue's rating
    candidates: int  # how many cues a giver compares at a time
    # Like `colour_noise`, for recalling a colour that was shown and for picturing the final's cues.
    # It is never 0, or a computer would be sure of the very cell.
    eye_noise: float
    conformity: float  # the power to which a camp's size is raised, for the chance of joining it
    easy_words: bool = False  # whether its cues keep to the words that a child of eight knows


SKILLS: dict[Level, Skill] = {
    "easy": Skill(
        colour_noise=0.038,
        choice_noise=0.9,
        candidates=28,
        eye_noise=0.04,
        conformity=0.4,
        easy_words=True,
    ),
    "normal": Skill(
        colour_noise=0.021, choice_noise=0.35, candidates=20, eye_noise=0.029, conformity=1
    ),
    # Without a little noise, it would give the same cue for a cell in every game.
    "sharp": Skill(
        colour_noise=0.0, choice_noise=0.08, candidates=20, eye_noise=0.019, conformity=2.5
    ),
}


def keeps_to_easy_words(sight: Sight, skill: Skill) -> bool:
    return sight.gentle or skill.easy_words
