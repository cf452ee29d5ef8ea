"""The referee: which cues and names may go on the TV. See docs/reference/referee.md."""

from huecue.referee.cue import judge_cue
from huecue.referee.likeness import is_repeat, is_small_change
from huecue.referee.name import clean_name, initial, name_key
from huecue.referee.rude import is_rude_cue
from huecue.referee.word_list import languages

__all__ = [
    "clean_name",
    "initial",
    "is_repeat",
    "is_rude_cue",
    "is_small_change",
    "judge_cue",
    "languages",
    "name_key",
]
