"""The screens' words, as the files in common_ui/strings have them."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "common_ui" / "strings"
LANGUAGES = sorted(path.name for path in FOLDER.glob("[!.]*") if path.is_dir())


def parts(language):
    """Each of a language's files, by its name."""
    files = sorted((FOLDER / language).glob("[!.]*.json"))
    return {file.stem: json.loads(file.read_text(encoding="utf-8-sig")) for file in files}


def catalogue(language):
    return {key: entry for words in parts(language).values() for key, entry in words.items()}
