from tests.support.cue_book import CHAPTERS, play_game  # noqa: F401
