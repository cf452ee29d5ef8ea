"""Weighing cues and pawns into one opinion of where the target is."""

from collections.abc import Sequence

from huecue.bots.colour import mean
from huecue.bots.idea import Idea, Shade
from huecue.bots.palette import Chances, Palette, shares
from huecue.bots.reading import read
from huecue.bots.vocabulary import Vocabulary
from huecue.game.cell import CELLS, Cell

# Powers of each kind of evidence. A second cue is given to correct the first, so it counts for
# more; pawns answer the same cues that are counted already, so they add little.
_EARLIER_CUE, _PAWNS = 0.5, 0.25
_PAWN_SPREAD = 0.045


def meanings(
    cues: Sequence[str | None],
    pawns: Sequence[Cell],
    palette: Palette,
    vocabularies: Sequence[Vocabulary],
) -> list[Idea]:
    """What each cue means in its place; an empty idea for one that means nothing."""
    ideas: list[Idea] = []
    for cue in cues:
        earlier = in_mind(ideas, pawns, palette)
        ideas.append(read(cue, vocabularies).after(earlier) if cue else ())
    return ideas


def in_mind(ideas: Sequence[Idea], pawns: Sequence[Cell], palette: Palette) -> Idea:
    """What "darker" would be darker than: the last cue, or else where it led the pawns."""
    if not ideas:
        return ()
    if ideas[-1] or not pawns:
        return ideas[-1]
    return (Shade(mean(palette.colours[pawn] for pawn in pawns), _PAWN_SPREAD, 1.0),)


def background(earlier: Sequence[Idea], pawns: Sequence[Cell], palette: Palette) -> list[float]:
    """The weight of each cell before the latest cue is heard."""
    weights = [1.0] * len(CELLS)
    evidence = [(idea, _EARLIER_CUE) for idea in earlier if idea]
    if pawns:
        evidence.append((following(pawns, palette), _PAWNS))
    for idea, power in evidence:
        weights = [w * c**power for w, c in zip(weights, palette.chances(idea), strict=True)]
    return weights


def following(pawns: Sequence[Cell], palette: Palette) -> Idea:
    """What the pawns' owners seem to have in mind. Later pawns may have heard more."""
    total = sum(range(len(pawns), 2 * len(pawns)))
    return tuple(
        Shade(palette.colours[pawn], _PAWN_SPREAD, weight / total)
        for weight, pawn in enumerate(pawns, start=len(pawns))
    )


def hearing(latest: Idea, before: list[float], palette: Palette) -> Chances:
    if not latest:
        return shares(before)
    return shares([w * c for w, c in zip(before, palette.chances(latest), strict=True)])
