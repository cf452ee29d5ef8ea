"""Measures the computer players: `python -m bench.bots`."""

import argparse
import platform
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import dist
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from time import thread_time
from typing import TypeVar, get_args

from huecue.bots import Level, Sight, choose_cue, choose_guess, choose_target
from huecue.bots.colour import from_hex
from huecue.bots.concepts import concept_files, read_concepts
from huecue.bots.evidence import Palette, best_cell
from huecue.bots.knowledge import DATA, KNOWLEDGE, Breathe
from huecue.bots.reading import read_cue
from huecue.bots.translation import translate
from huecue.game.cell import CELLS, Cell
from huecue.game.scoring import giver_points, points
from huecue.referee import judge_cue, languages
from huecue.rooms.boards import board, deck, newest_board_id

CUE_LISTS = Path(__file__).parent / "data"
LEVELS: tuple[Level, ...] = get_args(Level)
LANGUAGES = languages()
T = TypeVar("T")


class Stopwatch:
    """Times each move, and each stretch of it between two pauses, in ms of processor time."""

    def __init__(self) -> None:
        self.moves: defaultdict[str, list[float]] = defaultdict(list)
        self.stretches: defaultdict[str, list[float]] = defaultdict(list)

    def time(self, kind: str, move: Callable[[Breathe], T]) -> T:
        start = last = thread_time()

        def breathe() -> None:
            nonlocal last
            now = thread_time()
            self.stretches[kind].append(1000 * (now - last))
            last = now

        result = move(breathe)
        breathe()
        self.moves[kind].append(1000 * (last - start))
        return result


class Scores:
    def __init__(self) -> None:
        self.games: defaultdict[Level, list[int]] = defaultdict(list)
        self.guesses: defaultdict[Level, list[int]] = defaultdict(list)


def play_game(language: str, random: Random, watch: Stopwatch, scores: Scores) -> None:
    """A game between one player of each level, in random seats. Each is the giver twice."""
    board_id = newest_board_id()
    seats = random.sample(LEVELS, len(LEVELS))
    totals = dict.fromkeys(seats, 0)
    earlier: tuple[str, ...] = ()
    for card in random.sample(deck(board_id), 2 * len(seats)):
        giver, *guessers = seats
        sight = Sight(board_id, board(board_id).cells, language, (), (), (), earlier, 1)
        sight = replace(sight, answers=())  # no pawn here is a person's
        target = watch.time("target", partial(choose_target, sight, card, giver, random))
        owned: dict[Level, tuple[Cell, ...]] = dict.fromkeys(guessers, ())
        for max_words, order in ((1, guessers), (2, guessers[::-1])):
            asked = replace(sight, max_words=max_words)
            cue = watch.time("cue", partial(choose_cue, asked, target, giver, random))
            earlier += (cue,)
            sight = replace(sight, cues=(*sight.cues, cue), earlier_cues=earlier)
            for level in order:
                seen = replace(sight, own_pawns=owned[level])
                pawn = watch.time("guess", partial(choose_guess, seen, level, random)).cell
                owned[level] += (pawn,)
                sight = replace(sight, pawns=(*sight.pawns, pawn))
                scores.guesses[level].append(points(pawn=pawn, target=target))
                totals[level] += points(pawn=pawn, target=target)
                totals[giver] += giver_points(pawn=pawn, target=target)
        seats = [*guessers, giver]
    for level, total in totals.items():
        scores.games[level].append(total)


def report_knowledge() -> None:
    count = sum(1 for path in concept_files(DATA) for _ in read_concepts(path))
    print(f"{count} concepts\n")
    print(f"{'cue list':12} {'cues':>5} {'known':>7} {'every word':>11} translated into")
    for path in sorted(CUE_LISTS.glob("*-*.txt")):
        language = path.stem.rpartition("-")[2]
        vocabularies = KNOWLEDGE.vocabularies(language)
        lines = path.read_text(encoding="utf-8").splitlines()
        readings = {cue: read_cue(cue, vocabularies) for cue in lines if cue and cue[0] != "#"}
        known = mean(bool(reading.meaning or reading.corrections) for reading in readings.values())
        whole = mean(reading.exact for reading in readings.values())
        meanings = [translate(cue, (language,), LANGUAGES).meanings for cue in readings]
        others = (code for code in LANGUAGES if code != language)
        shares = (f"{code} {mean(code in each for each in meanings):.0%}" for code in others)
        print(f"{path.stem:12} {len(readings):5} {known:7.1%} {whole:11.1%}", *shares)


def report_survey() -> None:
    """Compare with real people: the colours that they named in the xkcd survey."""
    try:
        from matplotlib.colors import XKCD_COLORS
    except ImportError:
        print("\nThe xkcd colour names need matplotlib: pip install '.[board]'")
        return
    vocabularies = KNOWLEDGE.vocabularies("en")
    palette = Palette(board(newest_board_id()).cells)
    print(f"\n{'xkcd names':12} {'names':>5} {'known':>7} {'a guess':>11}")
    for label, length in (("one word", 1), ("two words", 2)):
        known, earned = [], []
        for name, code in XKCD_COLORS.items():
            if len(name.split()) == length:
                meaning = read_cue(name.removeprefix("xkcd:"), vocabularies).meaning
                colour = from_hex(str(code))
                _, target = min((dist(colour, c), cell) for cell, c in palette.colours.items())
                pawn = best_cell(palette.probabilities(meaning), taken=())
                known.append(bool(meaning))
                earned.append(points(pawn=pawn, target=target) if meaning else 0)
        print(f"{label:12} {len(known):5} {mean(known):7.1%} {mean(earned):11.2f}")


def report_games(games: int, watch: Stopwatch) -> None:
    print(f"\n{games} games a language\n{'':12} {'a game':>7} {'a guess':>8}")
    for language in LANGUAGES:
        scores = Scores()
        for seed in range(games):
            play_game(language, Random(seed), watch, scores)
        for level in LEVELS:
            game, guess = mean(scores.games[level]), mean(scores.guesses[level])
            print(f"{language} {level:9} {game:7.1f} {guess:8.2f}")


def report_easy_words(cards: int) -> None:
    """What it costs a giver to keep to easy words, on the same cards and the same cells."""
    board_id, columns = newest_board_id(), ("any word", "easy words")
    print(
        f"\nA sharp guess at a sharp giver's one-word cue\n{'':26}", *(f"{c:>10}" for c in columns)
    )
    for language in LANGUAGES:
        plain = Sight(board_id, board(board_id).cells, language, (), (), (), (), 1)
        figures = defaultdict(list)
        for sight in (plain, replace(plain, gentle=True)):
            random = Random(0)
            dealt = random.sample(deck(board_id), cards)
            picked = [choose_target(sight, card, "sharp", random) for card in dealt]
            anywhere = [first_guess(sight, target, random) for target in CELLS]
            figures["points, on its pick"].append(
                mean(first_guess(sight, t, random) for t in picked)
            )
            figures["points, on any cell"].append(mean(anywhere))
            figures["share that scores"].append(mean(map(bool, anywhere)))
        for label, pair in figures.items():
            print(f"{language} {label:23}", *(f"{figure:10.2f}" for figure in pair), flush=True)


def first_guess(sight: Sight, target: Cell, random: Random) -> int:
    seen = replace(sight, cues=(choose_cue(sight, target, "sharp", random),))
    return points(pawn=choose_guess(seen, "sharp", random).cell, target=target)


def report_times(watch: Stopwatch) -> None:
    print(f"\nms of processor time, Python {platform.python_version()}, {platform.machine()}")
    print(f"{'':12} {'median':>7} {'99%':>7} {'most':>7} {'most without a pause':>21}")
    for kind, times in watch.moves.items():
        high = quantiles(times, n=100, method="inclusive")[-1] if len(times) > 1 else times[0]
        stretch = max(watch.stretches[kind])
        print(f"{kind:12} {median(times):7.1f} {high:7.1f} {max(times):7.1f} {stretch:21.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="in each language")
    parser.add_argument("--cards", type=int, default=100, help="for the cost of easy words")
    arguments = parser.parse_args()
    watch = Stopwatch()
    watch.time("loading", partial(KNOWLEDGE.vocabularies, LANGUAGES[0]))
    # The referee reads its word lists at the first cue, whoever gives it.
    watch.time("referee", lambda _: [judge_cue("fog", max_words=1, language=c) for c in LANGUAGES])
    watch.time("glossary", lambda _: translate("fog", ("en",), LANGUAGES))
    report_knowledge()
    report_survey()
    if arguments.games > 0:
        report_games(arguments.games, watch)
    if arguments.cards > 0:
        report_easy_words(arguments.cards)
    report_times(watch)


if __name__ == "__main__":
    main()
