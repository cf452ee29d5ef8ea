"""Party's themes and prompts, in every language. See docs/reference/material.md."""

from pathlib import Path

from huecue.material.catalogue import Catalogue
from huecue.material.file import Wording

DATA = Path(__file__).parent / "data"
THEMES, PROMPTS = Catalogue(DATA, "themes.txt"), Catalogue(DATA, "prompts.txt")

__all__ = ["PROMPTS", "THEMES", "Catalogue", "Wording"]
