"""The screens' words, as the files in common_ui/strings have them."""

import json
import re
from collections import Counter
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "common_ui" / "strings"
LANGUAGES = sorted(path.name for path in FOLDER.glob("[!.]*") if path.is_dir())


def parts(language):
    """Each of a language's files, by its name."""
    files = sorted((FOLDER / language).glob("[!.]*.json"))
    return {file.stem: json.loads(file.read_text(encoding="utf-8-sig")) for file in files}


def catalogue(language):
    return {key: entry for words in parts(language).values() for key, entry in words.items()}


def wordings(entry):
    """An entry is a text, a list of variations, or an object of texts by number."""
    if isinstance(entry, dict):
        return [entry["other"], *entry.values()]
    return [entry] if isinstance(entry, str) else entry


@cache
def _lengths_of_texts(language):
    """A pattern for each of this language's texts, with the text's length in every language."""
    catalogues = {code: catalogue(code) for code in LANGUAGES}
    found = {}
    for key, entry in catalogues[language].items():
        lengths = {code: max(map(len, wordings(words[key]))) for code, words in catalogues.items()}
        for text in wordings(entry):
            if len(max(between_blanks := re.split(r"{\w+}", text), key=len)) > 3:
                pattern = ".+".join(map(re.escape, between_blanks))
                found[re.compile(f"^{pattern}$", re.MULTILINE)] = lengths
    return found


def longest_language(shown, language):
    """The language in which these lines, which are in `language`, would be longest."""
    totals = Counter({language: 0})
    for text, lengths in _lengths_of_texts(language).items():
        if text.search(shown):
            totals.update(lengths)
    return max(totals, key=totals.get)
