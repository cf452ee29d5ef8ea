"""Computer players choose a move from what they can see. See docs/reference/computer-players.md.

Each `choose_` function takes an optional `breathe`: a function that yields to the caller's event
loop. It is called before every move, between the cues that a giver rates, and repeatedly while the
first move loads the data files.
"""

from huecue.bots.giver import choose_cue, choose_target
from huecue.bots.guesser import Guess, choose_guess, guess_line
from huecue.bots.knowledge import Breathe
from huecue.bots.lessons import Lesson
from huecue.bots.memory import Memory
from huecue.bots.player import Level, Sight

__all__ = [
    "Breathe",
    "Guess",
    "Lesson",
    "Level",
    "Memory",
    "Sight",
    "choose_cue",
    "choose_guess",
    "choose_target",
    "guess_line",
]
