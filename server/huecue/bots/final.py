"""Party's final: the announcer's two cues, and the net that a computer casts."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import dist
from random import Random
from typing import NamedTuple

from huecue.bots.act_data import final_colours
from huecue.bots.colour import Colour
from huecue.bots.evidence import Palette, Probabilities
from huecue.bots.guesser import beliefs
from huecue.bots.knowledge import DATA, FALLBACK_LANGUAGE, Breathe, no_event_loop, read_easy_words
from huecue.bots.player import SKILLS, Level, Sight
from huecue.bots.spelling import lookup_key
from huecue.bots.translation import translate
from huecue.game.cell import CELLS, Cell, distance
from huecue.referee import languages

# The target is any cell this near to the one most like the cues, on the board and in colour, so
# that a pair of cues has no answer to learn. Neighbouring cells are about 0.025 apart in colour.
_MOST_CELLS_OFF, _MOST_COLOUR_OFF = 2, 0.025
# What the best of the others is expected to catch: nothing, or a net of this reach.
_RIVALS_CATCH = {None: 0.5, 2: 0.3, 1: 0.18, 0: 0.02}
# What a point is worth beside winning the game. It decides when the game is already won or lost.
_WORTH_OF_A_POINT = 0.004
_MOST_DRAWS = 100  # about half of all pairs are easy


class FinalCues(NamedTuple):
    target: Cell
    cues: tuple[dict[str, str], dict[str, str]]  # each by language, which always includes English


class Cast(NamedTuple):
    cell: Cell
    net: int  # how many cells it reaches


def final_cues(colours: Mapping[Cell, str], random: Random, *, gentle: bool = False) -> FinalCues:
    """Two things of one colour, the shorter name first. If `gentle`, a child knows them both."""
    colour, things = _easy_pair(random) if gentle else _any_pair(random)
    pair = sorted(things, key=lambda thing: len(thing.split()))
    first, second = map(_in_every_language, pair)
    errors = {cell: dist(shade, colour) for cell, shade in Palette(colours).colours.items()}
    best = min(CELLS, key=errors.__getitem__)
    near = (cell for cell in CELLS if distance(cell, best) <= _MOST_CELLS_OFF)
    fitting = [cell for cell in near if errors[cell] <= errors[best] + _MOST_COLOUR_OFF]
    return FinalCues(random.choice(fitting), (first, second))


def choose_cast(
    sight: Sight,
    net_points: Sequence[int],
    behind: int,
    level: Level,
    random: Random,
    breathe: Breathe = no_event_loop,
) -> Cast:
    """The cell and net that give the best chance of winning the game.

    `net_points` is indexed by a net's reach. `behind` is how many points the best of the others
    has more than the player, and is negative for the leader.
    """
    probabilities, _ = beliefs(sight, SKILLS[level].eye_noise, random, breathe)
    if probabilities is None:
        return Cast(random.choice(CELLS), len(net_points) - 1)
    likeliest = CELLS[probabilities.index(max(probabilities))]

    def worth(points: int) -> float:
        return _chance_to_win(points - behind, net_points) + points * _WORTH_OF_A_POINT

    def gain(cast: Cast) -> float:
        breathe()
        return _chance_to_hold(cast, probabilities) * (worth(net_points[cast.net]) - worth(0))

    near = [cell for cell in CELLS if distance(cell, likeliest) <= 1]
    return max((Cast(cell, net) for cell in near for net in range(len(net_points))), key=gain)


def _any_pair(random: Random) -> tuple[Colour, list[str]]:
    listed = final_colours()
    [(colour, things)] = random.choices(listed, [len(each.things) for each in listed])
    return colour, random.sample(things, 2)


def _easy_pair(random: Random) -> tuple[Colour, list[str]]:
    """Pairs are drawn until one suits, since translating every thing would hold up the hub."""
    for _ in range(_MOST_DRAWS):
        colour, pair = _any_pair(random)
        if all(_is_easy(thing, FALLBACK_LANGUAGE) for thing in pair):
            wordings = (each for thing in pair for each in _in_every_language(thing).items())
            if all(_is_easy(text, language) for language, text in wordings):
                break
    return colour, pair


def _is_easy(text: str, language: str) -> bool:
    return not _easy_keys(language) or lookup_key(text, language) in _easy_keys(language)


@cache
def _easy_keys(language: str) -> frozenset[str]:
    return frozenset(lookup_key(text, language) for text in read_easy_words(DATA, language))


def _in_every_language(thing: str) -> dict[str, str]:
    meanings = translate(thing, (FALLBACK_LANGUAGE,), languages()).meanings
    return {FALLBACK_LANGUAGE: thing, **meanings}


def _chance_to_hold(cast: Cast, probabilities: Probabilities) -> float:
    cells = zip(CELLS, probabilities, strict=True)
    return sum(chance for cell, chance in cells if distance(cell, cast.cell) <= cast.net)


def _chance_to_win(lead: int, net_points: Sequence[int]) -> float:
    """With this lead before the rival's net is counted. A tie counts as half a win."""
    total = 0.0
    for net, chance in _RIVALS_CATCH.items():
        margin = lead - (0 if net is None else net_points[net])
        total += chance * (1 if margin > 0 else 0.5 if margin == 0 else 0)
    return total
