"""Drawing what a game of acts is made from, while avoiding what the group has had lately."""

from collections.abc import Iterator
from random import Random

from huecue import bots
from huecue.game.material import Lately, Material, Question
from huecue.game.state import Cue
from huecue.game.ways.party import DRAWN, running_order
from huecue.material import PROMPTS, THEMES, Catalogue
from huecue.rooms import boards


def draw_material(
    language: str, lately: Lately, random: Random, *, gentle: bool = False
) -> Material:
    """For a new game, which is played on the newest board."""
    board = boards.newest_board_id()
    return Material(
        kinds=running_order(random.sample(DRAWN, len(DRAWN)), lately.kinds),
        themes=_topics(THEMES, language, lately, random),
        prompts=_topics(PROMPTS, language, lately, random),
        colours=_colours(board, random),
        flashbacks=iter(lately.flashbacks),
        finals=_finals(board, language, random, gentle=gentle),
    )


def _topics(
    catalogue: Catalogue, language: str, lately: Lately, random: Random
) -> Iterator[Question]:
    met = list(lately.topics)
    while True:
        met += catalogue.draw(language, 1, met, random)
        yield Question(topic=met[-1])


def _colours(board: str, random: Random) -> Iterator[Question]:
    """The colours of one card after another, because those of a card are unlike each other."""
    cards = boards.deck(board)
    for card in random.sample(cards, len(cards)):
        yield from (Question(target=cell) for cell in random.sample(card, len(card)))


def _finals(board: str, language: str, random: Random, *, gentle: bool) -> Iterator[Question]:
    final = bots.final_cues(boards.board(board).cells, random, gentle=gentle)
    yield Question(final.target, tuple(_cue(wordings, language) for wordings in final.cues))


def _cue(wordings: dict[str, str], language: str) -> Cue:
    language = language if language in wordings else "en"
    return Cue(wordings[language], language=language, translations=tuple(wordings.items()))
