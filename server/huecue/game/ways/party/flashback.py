"""Flashback: cues from the group's earlier evenings, which everybody guesses again."""

from collections.abc import Iterator

from huecue.game.material import Material, Question
from huecue.game.ways.party.act import Act


class Flashback(Act):
    def supply(self, material: Material) -> Iterator[Question]:
        return material.flashbacks
