"""Prints what the referee stops in lists of real words or names, which have one entry a line.

Run it as `python -m tests.referee.false_alarms FILE...`.
"""

import sys
from pathlib import Path

from huecue.referee.rude import is_rude_name
from tests.referee.verdict import verdict


def main() -> None:
    for path in map(Path, sys.argv[1:]):
        words = {word for word in path.read_text(encoding="utf-8").splitlines() if "'" not in word}
        answers = {word: verdict(word, max_words=len(word.split())) for word in sorted(words)}
        stopped = {
            "doubted as a colour": [w for w in answers if answers[w] == "doubtful colour"],
            "counted as more words": [w for w in answers if answers[w] == "word_count"],
            "rude as a name": [w for w in answers if is_rude_name(w)],
        }
        for how, found in stopped.items():
            print(f"{path.name}, {how}: {len(found)} of {len(words)}: {', '.join(found)}")


if __name__ == "__main__":
    main()
