"""Party's themes and prompts, in every language. See docs/reference/material.md."""

from pathlib import Path

from huecue.language.data_file import DataFileError
from huecue.material.catalogue import Catalogue
from huecue.material.file import Wording

DATA = Path(__file__).parent / "data"
THEMES, PROMPTS = Catalogue(DATA, "themes.txt"), Catalogue(DATA, "prompts.txt")

__all__ = ["PROMPTS", "THEMES", "Catalogue", "Wording", "check_files"]


def check_files(themes: Catalogue = THEMES, prompts: Catalogue = PROMPTS) -> None:
    """Raise a `DataFileError` for the first mistake. A round tells its topic by the key alone."""
    if shared := themes.all_keys() & prompts.all_keys():
        problem = f"a theme and a prompt both have the key {min(shared)!r}; rename the new one"
        raise DataFileError(DATA, None, problem)
