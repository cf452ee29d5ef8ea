"""Quickfire: everybody writes one word for a colour of their own, and each cue is then played."""

from collections.abc import Iterator
from itertools import repeat

from huecue.game.material import Material, Question
from huecue.game.ways.party.act import Act


class Quickfire(Act):
    questions = 1
    words = 1
    has_target = False
    usual_writing_seconds = 40

    def supply(self, material: Material) -> Iterator[Question]:
        return repeat(Question())
