"""Choosing the acts of a hub's next games of Party, which are otherwise drawn by lot."""

from dataclasses import replace
from itertools import chain, cycle

from huecue.game.material import Question
from huecue.game.state import Cue, Origin

_LAST_SUMMER = 1_783_800_000_000
MADE_UP_FLASHBACKS = [
    Question(cell, (Cue(text, language="en"),), origin=Origin(name, _LAST_SUMMER))
    for cell, text, name in [
        ("P12", "lagoon", "Sari"),
        ("C14", "mustard", "Grandma"),
        ("H2", "cherry", "Budi"),
        ("E24", "moss", "Chloe"),
    ]
]


def fix_acts(hub, kinds):
    """With no kinds, they are drawn again. The final comes last, whether it is named or not."""
    drawn = getattr(hub.material, "drawn", hub.material)

    def fixed(room):
        material = drawn(room)
        return replace(
            material,
            kinds=tuple(kind for kind in kinds if kind != "final"),
            flashbacks=chain(material.flashbacks, cycle(MADE_UP_FLASHBACKS)),
        )

    fixed.drawn = drawn
    hub.material = fixed if kinds else drawn
