"""Measures the computer players in Party's acts: `python -m bench.party_bots`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from statistics import mean

from bench.bots import LANGUAGES, LEVELS, Stopwatch, report_times
from huecue import bots
from huecue.bots.knowledge import KNOWLEDGE
from huecue.game.cell import CELLS, distance
from huecue.game.scoring import points
from huecue.material import PROMPTS, THEMES
from huecue.referee import judge_cue
from huecue.rooms.boards import board, deck, newest_board_id

BOARD = board(newest_board_id())
CARDS_A_THEME, TRIES = 12, 300
NET_POINTS = (12, 5, 3)


def sight(language: str, *cues: str) -> bots.Sight:
    return bots.Sight(BOARD.id, BOARD.cells, language, cues, (), (), (), max_words=2)


def themed_rounds(
    theme: str, language: str, watch: Stopwatch, *, gentle: bool
) -> Iterator[int | None]:
    """For each card, what a sharp guesser scores on a normal writer's cue, if there is one."""
    random, seen = Random(theme), replace(sight(language), gentle=gentle)
    for card in random.sample(deck(BOARD.id), CARDS_A_THEME):
        pick = partial(bots.choose_themed_target, seen, theme, card, "normal", random)
        target = watch.time("target", pick)
        write = partial(bots.choose_themed_cue, seen, theme, target, "normal", random)
        if cue := watch.time("cue", write):
            pawn = bots.choose_guess(sight(language, cue), "sharp", random).cell
        yield points(pawn=pawn, target=target) if cue else None


def report_themes(watch: Stopwatch) -> None:
    print(f"{'Theme':9} {'writes':>7} {'a guess':>8} {'scores':>7}  writes least often")
    for gentle, language in product((False, True), LANGUAGES):
        rounds = {
            key: [*themed_rounds(key, language, watch, gentle=gentle)]
            for key in THEMES.pool(language)
        }
        writes = {key: mean(each is not None for each in rounds[key]) for key in rounds}
        scores = [score for each in rounds.values() for score in each if score is not None]
        worst = (f"{key} {writes[key]:.0%}" for key in sorted(writes, key=writes.__getitem__)[:3])
        figures = f"{mean(writes.values()):7.1%} {mean(scores):8.2f} {mean(map(bool, scores)):7.0%}"
        print(f"{language + ' gentle' * gentle:9} {figures} ", ", ".join(worst))


def report_pawns(watch: Stopwatch) -> None:
    print(f"\n{'a pawn':8} {'By eye':>7} {'Same page, of four':>19}")
    for level in LEVELS:
        random, by_eye, same_page = Random(0), [], []
        for _ in range(TRIES):
            shown, prompt = random.choice(CELLS), random.choice(PROMPTS.pool("en"))
            pawn = bots.choose_by_eye(BOARD.cells, shown, level, random)
            by_eye.append(points(pawn=pawn, target=shown))
            answer = partial(bots.choose_answer, sight("en"), prompt)
            pawn = watch.time("answer", partial(answer, level, random))
            same_page.append(max(points(pawn=pawn, target=answer(x, random)) for x in LEVELS))
        print(f"{level:8} {mean(by_eye):7.2f} {mean(same_page):19.2f}")


def report_final(watch: Stopwatch) -> None:
    print(f"\n{'final':8} {'behind':>7} {'points':>7}  nets of reach 2, 1 and 0")
    for level in LEVELS:
        for behind in (-2, 4, 9):
            random, nets, caught = Random(0), Counter[int](), []
            for _ in range(TRIES):
                target, cues = bots.final_cues(BOARD.cells, random)
                seen = sight("en", *(cue["en"] for cue in cues))
                cast = partial(bots.choose_cast, seen, NET_POINTS, behind, level, random)
                cell, net = watch.time("cast", cast)
                nets[net] += 1
                caught.append(NET_POINTS[net] if distance(cell, target) <= net else 0)
            shares = ", ".join(f"{nets[net] / TRIES:.0%}" for net in (2, 1, 0))
            print(f"{level:8} {behind:7} {mean(caught):7.2f}  {shares}")


def main() -> None:
    for language in LANGUAGES:
        KNOWLEDGE.vocabularies(language)
        judge_cue("fog", max_words=1, language=language)
    bots.final_cues(BOARD.cells, Random(0))
    watch = Stopwatch()
    report_themes(watch)
    report_pawns(watch)
    report_final(watch)
    report_times(watch)


if __name__ == "__main__":
    main()
