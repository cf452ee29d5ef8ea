"""Computer players choose a move from what they can see. See docs/reference/computer-players.md.

A `choose_` function that reads or gives cues takes an optional `breathe`: a function that yields to
the caller's event loop. It is called before every move, between the cues that a giver rates, and
repeatedly while the first move loads the data files.
"""

from huecue.bots.final import Cast, FinalCues, choose_cast, final_cues
from huecue.bots.giver import choose_cue, choose_target
from huecue.bots.guesser import Guess, choose_by_eye, choose_guess, guess_line
from huecue.bots.knowledge import Breathe
from huecue.bots.lessons import Lesson
from huecue.bots.memory import Memory
from huecue.bots.player import Level, Sight
from huecue.bots.same_page import choose_answer, prompt_cue
from huecue.bots.themes import choose_themed_cue, choose_themed_target

__all__ = [
    "Breathe",
    "Cast",
    "FinalCues",
    "Guess",
    "Lesson",
    "Level",
    "Memory",
    "Sight",
    "choose_answer",
    "choose_by_eye",
    "choose_cast",
    "choose_cue",
    "choose_guess",
    "choose_target",
    "choose_themed_cue",
    "choose_themed_target",
    "final_cues",
    "guess_line",
    "prompt_cue",
]
