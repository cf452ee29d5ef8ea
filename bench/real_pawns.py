"""Scores a sharp computer against real people's pawns: `python -m bench.real_pawns FOLDER`.

The folder holds two files that are not ours to ship, from the study "Hues and Cues: Human vs.
CLIP" by Alabau-Bosque and others (arXiv:2509.02305):

    HC.csv      github.com/Jorgvt/HuesAndCues    the cell that each person chose for a word
    HC_RGB.csv  github.com/Rietta5/HuesAndCues   the colours of their board, under dist/

Some people's cells for a word are shown to the computer, and each other person's is a target.
"""

import argparse
import csv
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from itertools import permutations
from pathlib import Path
from random import Random
from statistics import mean, stdev

from huecue.bots import Lesson, Memory, Sight, choose_guess
from huecue.game.cell import Cell, cell
from huecue.game.scoring import points

LANGUAGE, LANGUAGE_IN_THE_STUDY = "es", "spanish"  # it has few answers in any other
GUESSERS = 6
MOST_SHOWN = 2 * (1 + GUESSERS)

# What the computer sees, once it has been shown the first of these people, and how many that is.
Showing = Callable[[Sight, list[Cell]], tuple[Sight, int]]


def read_board(path: Path) -> dict[Cell, str]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return {
        cell(row["coordenada_x"] + row["coordenada_y"]): "#"
        + bytes(int(row[channel]) for channel in "RGB").hex()
        for row in rows
    }


def read_answers(path: Path) -> dict[str, list[Cell]]:
    answers = defaultdict(list)
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if row["language"] == LANGUAGE_IN_THE_STUDY:
                answers[row["word"].lower()].append(cell(row["coordinate"]))
    return {word: cells for word, cells in answers.items() if len(cells) > MOST_SHOWN}


def after_rounds(rounds: int, guessers: int) -> Showing:
    """In each round, one person's cell is the target and the next people's are the pawns."""

    def show(sight: Sight, people: list[Cell]) -> tuple[Sight, int]:
        colours, size = [sight.colours[each] for each in people], 1 + guessers
        tables = (colours[at * size : (at + 1) * size] for at in range(rounds))
        lessons = [
            Lesson(sight.cues[0] or "", LANGUAGE, False, False, target, tuple(pawns))
            for target, *pawns in tables
        ]
        return replace(sight, memories=(Memory(lessons),)), rounds * size

    return show


def after_pawns(count: int, *, block: bool) -> Showing:
    def show(sight: Sight, people: list[Cell]) -> tuple[Sight, int]:
        return replace(sight, pawns=tuple(people[:count]), blocked=None if block else ()), count

    return show


def after_both(sight: Sight, people: list[Cell]) -> tuple[Sight, int]:
    sight, earlier = after_rounds(1, 2)(sight, people)
    sight, now = after_pawns(3, block=True)(sight, people[earlier:])
    return sight, earlier + now


SHOWINGS = {
    "the word alone": after_rounds(0, 0),
    "1 earlier round, 2 pawns": after_rounds(1, 2),
    "1 earlier round, 6 pawns": after_rounds(1, GUESSERS),
    "2 earlier rounds, 6 pawns": after_rounds(2, GUESSERS),
    **{f"{count} on the board": after_pawns(count, block=True) for count in (1, 3, GUESSERS)},
    "6 whose cells stay free": after_pawns(GUESSERS, block=False),
    "2 earlier, 3 on the board": after_both,
}


def score(sight: Sight, cells: list[Cell], show: Showing, draws: int) -> float:
    """Points a guess for one word. The seed makes the draws the same whatever is shown."""
    random, earned = Random(sight.cues[0]), []
    for draw in range(draws):
        people = random.sample(cells, len(cells))
        seen, shown = show(sight, people)
        pawn = choose_guess(seen, "sharp", Random(draw)).cell
        earned.append(mean(points(pawn=pawn, target=target) for target in people[shown:]))
    return mean(earned)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--draws", type=int, default=30, help="of the people, for each word")
    arguments = parser.parse_args()
    try:
        colours = read_board(arguments.folder / "HC_RGB.csv")
        answers = read_answers(arguments.folder / "HC.csv")
    except OSError as error:
        parser.error(f"{error}. See --help for where to get it.")
    sights = {word: Sight("study", colours, LANGUAGE, (word,), (), (), (), 1) for word in answers}
    known = sum(choose_guess(sight, "sharp", Random(0)).understood for sight in sights.values())
    print(f"{sum(map(len, answers.values()))} answers to {len(answers)} words; it knows {known}")
    by_people = (
        mean(points(pawn=pawn, target=target) for pawn, target in permutations(cells, 2))
        for cells in answers.values()
    )
    print(f"{'':26} points   gain (standard error over words)\n{'a person':26}", end="")
    print(f"{mean(by_people):7.3f}")
    alone: list[float] = []
    for label, show in SHOWINGS.items():
        scores = [score(sights[word], answers[word], show, arguments.draws) for word in answers]
        alone = alone or scores
        gains = [after - before for before, after in zip(alone, scores, strict=True)]
        doubt = stdev(gains) / len(gains) ** 0.5
        print(f"{label:26}{mean(scores):7.3f} {mean(gains):+6.3f} ({doubt:.3f})", flush=True)


if __name__ == "__main__":
    main()
