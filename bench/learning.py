"""What computers gain from a table's earlier rounds, and what it costs: `python -m bench.learning`.

The table is simulated. It shows that the arithmetic works, not how well real people are read.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import dist
from random import Random
from statistics import mean, median
from time import thread_time

from matplotlib.colors import XKCD_COLORS

from huecue.bots import Lesson, Memory, Sight, choose_cue, choose_guess
from huecue.bots.colour import Colour, from_hex
from huecue.bots.evidence import Palette
from huecue.bots.knowledge import KNOWLEDGE
from huecue.game.cell import CELLS, Cell
from huecue.game.scoring import points
from huecue.rooms.boards import board, newest_board_id

BOARD = board(newest_board_id())
PALETTE = Palette(BOARD.cells)
EMPTY = Sight(BOARD.id, BOARD.cells, "en", (), (), (), (), 1)
ROUNDS_SEEN = (0, 1, 2, 4, 8)
GUESSERS, TRIALS = 3, 20
# With this scatter, one simulated person scores about 0.55 against another, as real ones do.
SCATTER = 0.055
GAMES, CUES_IN_A_GAME = 1000, 24

# What a table means by each cue. Each person, each time, has one of its colours in mind.
Habits = dict[str, Sequence[Colour]]


def tap(colours: Sequence[Colour], random: Random) -> Cell:
    pictured = [random.gauss(axis, SCATTER) for axis in random.choice(colours)]
    return min(CELLS, key=lambda cell: dist(PALETTE.colours[cell], pictured))


def played_round(cue: str, colours: Sequence[Colour], random: Random) -> Lesson:
    target, *pawns = (BOARD.cells[tap(colours, random)] for _ in range(1 + GUESSERS))
    return Lesson(cue, "en", False, False, target, tuple(pawns))


def tables(random: Random) -> dict[str, Habits]:
    names = {name.removeprefix("xkcd:"): from_hex(str(code)) for name, code in XKCD_COLORS.items()}
    survey = {name: colour for name, colour in names.items() if name.isalpha()}
    anywhere = list(PALETTE.colours.values())
    return {
        "the survey's colour": {name: [colour] for name, colour in survey.items()},
        "that or another": {name: [c, random.choice(anywhere)] for name, c in survey.items()},
        "a private joke": {f"zzyzx{n}": [random.choice(anywhere)] for n in range(len(survey))},
    }


def report_points() -> None:
    random = Random(0)
    print("Points a guess for a sharp computer, after this many rounds with the cue")
    print(f"{'the table means':20} {'cues':>5}", *(f"{n:5}" for n in ROUNDS_SEEN), " a person")
    for label, habits in tables(random).items():
        earned: dict[int, list[int]] = {seen: [] for seen in ROUNDS_SEEN}
        by_people = []
        for cue, colours in habits.items():
            lessons = [played_round(cue, colours, random) for _ in range(max(ROUNDS_SEEN))]
            targets = [tap(colours, random) for _ in range(TRIALS)]
            by_people += [points(pawn=tap(colours, random), target=each) for each in targets]
            for seen in ROUNDS_SEEN:
                sight = replace(EMPTY, cues=(cue,), memories=(Memory(lessons[:seen]),))
                pawn = choose_guess(sight, "sharp", random).cell
                earned[seen] += [points(pawn=pawn, target=each) for each in targets]
        figures = (f"{mean(each):5.2f}" for each in earned.values())
        print(f"{label:20} {len(habits):5}", *figures, f"{mean(by_people):9.2f}", flush=True)


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = thread_time()
    work(*arguments)
    return 1000 * (thread_time() - start)


def report_cost() -> None:
    random = Random(0)
    names = KNOWLEDGE.vocabularies("en")[0].cue_names
    rounds = [played_round(name.text, [name.colour], random) for name in names]
    lessons = [random.choice(rounds)._replace() for _ in range(GAMES * CUES_IN_A_GAME)]
    memory = Memory()
    print(f"\nLearning {GAMES} games takes {milliseconds(memory.learn, lessons):.0f} ms")
    print(f"{'median ms':10} {'no games':>9} {f'{GAMES} games':>11} {'ratio':>6}")
    moves: dict[str, Callable[[Sight, str, Cell], object]] = {
        "guess": lambda sight, cue, _: choose_guess(replace(sight, cues=(cue,)), "sharp", random),
        "cue": lambda sight, _, target: choose_cue(sight, target, "sharp", random),
    }
    sights = (EMPTY, replace(EMPTY, memories=(memory,)))
    asked = [(random.choice(names).text, random.choice(CELLS)) for _ in range(100)]
    for kind, move in moves.items():
        pairs = [[milliseconds(move, sight, *each) for sight in sights] for each in asked]
        before, after = map(median, zip(*pairs, strict=True))
        print(f"{kind:10} {before:9.1f} {after:11.1f} {after / before:6.2f}")


if __name__ == "__main__":
    report_points()
    report_cost()
