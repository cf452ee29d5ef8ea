"""By eye: a colour is shown for a moment, and then found from memory."""

from collections.abc import Iterator

from huecue.game.material import Material, Question
from huecue.game.ways.party.act import Act


class ByEye(Act):
    flashes = True

    def supply(self, material: Material) -> Iterator[Question]:
        return material.colours
