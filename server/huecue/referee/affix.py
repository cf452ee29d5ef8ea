"""Rules that make a word's other forms. Stemming the cue instead would turn brass into yellow."""

import re
from typing import NamedTuple

_RULE = re.compile(r"(?:([^\W\d_]*)\*([^\W\d_]*) ?> ?)?([\w *-]*\*[\w *-]*)")


class Affix(NamedTuple):
    """`k* > meng*`: in a root that starts and ends so, the rest is the `*` of the form."""

    start: str
    end: str
    form: str

    def on(self, root: str) -> str | None:
        if not (root.startswith(self.start) and root.endswith(self.end)):
            return None
        stem = root[len(self.start) : len(root) - len(self.end)]
        return self.form.replace("*", stem) if stem else None


def affix(rule: str) -> Affix | None:
    """The rule that a line states, or None if it states none."""
    found = _RULE.fullmatch(rule)
    if found is None:
        return None
    return Affix(found[1] or "", found[2] or "", " ".join(found[3].replace("-", " ").split()))
