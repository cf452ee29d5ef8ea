"""Computer players: what a player sees in, a player's move out. See docs/computer-players.md."""

from huecue.bots.giver import choose_cue, choose_target
from huecue.bots.guess_line import guess_line
from huecue.bots.guesser import Guess, choose_guess
from huecue.bots.levels import Level
from huecue.bots.sight import Sight

__all__ = ["Guess", "Level", "Sight", "choose_cue", "choose_guess", "choose_target", "guess_line"]
