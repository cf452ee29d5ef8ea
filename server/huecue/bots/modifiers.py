"""Words that change another word's colour: data/modifiers.txt."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from huecue.bots.colour import WHITE_LIGHTNESS, Colour, mix
from huecue.bots.idea import Idea
from huecue.bots.table import Name, rows

# The ends that lightening and darkening approach: a dark thing is still not black.
_LIGHTEST, _DARKEST = 0.98 * WHITE_LIGHTNESS, 0.15 * WHITE_LIGHTNESS
_PASTEL, _DEEPENING = 0.7 * WHITE_LIGHTNESS, 10


@dataclass(frozen=True, slots=True)
class Modifier:
    light: float  # the share of the way to white, or to black if it is negative
    vivid: float  # what the colour's distance from grey is multiplied by
    tint: Colour | None
    pull: float  # the share of the way to the tint
    names: tuple[Name, ...]

    def shift(self, colour: Colour, strength: float = 1.0) -> Colour:
        """A negative strength does the opposite, as in "less bright"."""
        lightness, a, b = colour
        light, vivid = self.light * strength, self.vivid**strength
        if light < 0:
            # A darker pastel has more of its hue: dark cream is tan, not grey.
            vivid *= 1 - _DEEPENING * light * max(0, lightness - _PASTEL)
        lightness += ((_LIGHTEST if light > 0 else _DARKEST) - lightness) * min(1, abs(light))
        shifted = (lightness, a * vivid, b * vivid)
        return mix(shifted, self.tint, min(1, self.pull * strength)) if self.tint else shifted

    def apply(self, idea: Idea, strength: float = 1.0) -> Idea:
        return tuple(shade._replace(colour=self.shift(shade.colour, strength)) for shade in idea)


def read_modifiers(path: Path) -> Iterator[Modifier]:
    for row in rows(path, ("light", "vivid", "tint", "pull")):
        tint = row.colour(row.fields["tint"]) if row.fields["tint"] else None
        yield Modifier(
            light=row.number("light", -1, 1),
            vivid=row.number("vivid", 0.1, 2),
            tint=tint,
            pull=row.number("pull", 0, 1) if tint or row.fields["pull"] else 0,
            names=row.names(),
        )
