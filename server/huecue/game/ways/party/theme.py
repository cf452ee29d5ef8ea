"""Theme: everybody writes up to two words on a theme. The table objects to any that is off it."""

from collections.abc import Iterator

from huecue.game.material import Material, Question
from huecue.game.ways.party.act import Act


class Theme(Act):
    questions = 1
    words = 2
    has_target = False
    usual_writing_seconds = 45

    def supply(self, material: Material) -> Iterator[Question]:
        return material.themes
