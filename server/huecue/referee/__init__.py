"""The referee: which cues and names may go on the TV. See docs/referee.md."""

from huecue.referee.cue import judge_cue
from huecue.referee.name import clean_name, initial, name_key
from huecue.referee.word_list import languages

__all__ = ["clean_name", "initial", "judge_cue", "languages", "name_key"]
