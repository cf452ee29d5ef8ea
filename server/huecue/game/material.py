"""What a game of acts is made from. The caller draws it, since the rules have no chance or data."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec import Struct

from huecue.game.cell import Cell
from huecue.game.state import Cue, Origin


class Question(Struct, frozen=True, omit_defaults=True):
    """What the game itself brings to a round."""

    target: Cell | None = None
    cues: tuple[Cue, ...] = ()
    topic: str | None = None  # the key of a theme or a prompt
    origin: Origin | None = None


class Lately(Struct, frozen=True):
    """What the draw needs to know of a group's earlier games."""

    kinds: tuple[str, ...] = ()  # of the acts that they have played, the latest last
    topics: tuple[str, ...] = ()  # the themes and prompts that they have met, the latest last
    flashbacks: tuple[Question, ...] = ()  # their own cues, the best to play again first


@dataclass(frozen=True, slots=True)
class Material:
    """Each supply has its freshest first, and an act takes what it needs."""

    kinds: tuple[str, ...]  # of the acts before the final, in their running order
    themes: Iterator[Question]
    prompts: Iterator[Question]
    colours: Iterator[Question]
    flashbacks: Iterator[Question]
    finals: Iterator[Question]
