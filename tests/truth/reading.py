"""Reads a line back into the keys and blanks of the English strings that it was made from."""

import re
from functools import cache
from types import SimpleNamespace

from huecue.game.teams import TEAM_IDS
from tests.support.strings import catalogue, wordings
from tests.truth.evening import HOST

WORDS = catalogue("en")
NUMBERS = {word: number for number, word in enumerate(WORDS["voice.units"])}
_TEAMS = {WORDS[f"team.{team}"]: team for team in TEAM_IDS}
# This stands for the guessers, where they share their pawns.
TABLE = "table"
_TABLE = dict.fromkeys((WORDS["voice.guessers"], WORDS["voice.guessers"].capitalize()), TABLE)
_NAME = "|".join(_TABLE) + r"|#\d+|[A-Z]\w+(?: [A-Z]| host)?"
_BLANKS = {
    **dict.fromkeys(("name", "other", "by", "team"), _NAME),
    **dict.fromkeys(("colour", "rival"), r"[A-Za-z -]+"),
    "count": r"[\w-]+",
    "mean": r"[\d.]+",
    "cue": r"[^.!?:]+?",
}


def _pattern(text):
    def blank(found):
        name = found[1]
        repeated = name in seen
        seen.add(name)
        return f"(?P={name})" if repeated else f"(?P<{name}>{_BLANKS.get(name, '[^.!?:]+')})"

    seen = set()
    return re.compile(re.sub(r"\\{(\w+)\\}", blank, re.escape(text)))


@cache
def _patterns(prefixes):
    texts = [(k, text) for k in WORDS if k.startswith(prefixes) for text in wordings(WORDS[k])]
    texts = [(key, text) for key, text in texts if key not in ("voice.guessers", "voice.thatCue")]
    texts.sort(key=lambda each: -len(re.sub(r"{\w+}", "", each[1])))
    return [(key, _pattern(text)) for key, text in texts if re.sub(r"{\w+}|-", "", text)]


@cache
def sentences(line, prefixes):
    """The key and blanks of each string in the line, or None if it has words from elsewhere."""
    for key, pattern in _patterns(prefixes) if " · " not in line else ():
        if found := pattern.fullmatch(line):
            return [(key, found.groupdict())]
    for stop in re.finditer(r"(?<=[.!?]) | · ", line):
        first = sentences(line[: stop.start()], prefixes)
        if first and (rest := sentences(line[stop.end() :], prefixes)):
            return first + rest
    return None


class Said(SimpleNamespace):
    """A sentence's blanks, with ids for names and with numbers. One that it lacks is None."""

    def __init__(self, blanks, ids):
        ids = ids | _TEAMS | _TABLE | {WORDS["news.host"]: HOST}
        for blank, text in blanks.items():
            if blank in ("name", "other", "by", "team"):
                setattr(self, blank, ids.get(text, text))
            elif blank in ("names", "others", "teams"):
                counted = re.fullmatch(r"(\d+) players", text)
                names = [] if counted else re.split(", | and ", text)
                setattr(self, blank, int(counted[1]) if counted else {ids[n] for n in names})
            elif blank in ("count", "score", "points"):
                setattr(self, blank, int(text) if text.isdigit() else NUMBERS[text.lower()])
            else:
                setattr(self, blank, text)
        self.quotes = re.findall("“(.+?)”", blanks.get("cue", ""))

    def __getattr__(self, _):
        return None

    def has(self, **blanks):
        """Whether each of these blanks has this value, if the sentence has that blank."""
        return all(getattr(self, blank) in (None, value) for blank, value in blanks.items())

    def lists(self, players):
        return self.names in (set(players), len(set(players)))
