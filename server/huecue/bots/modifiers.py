"""Words such as "pale" that change another word's colour: data/modifiers.txt."""

from dataclasses import dataclass, replace
from pathlib import Path

from huecue.bots.colour import WHITE_LIGHTNESS, Colour, mix
from huecue.bots.meaning import Meaning
from huecue.bots.table import Name, Row, Table
from huecue.language.data_file import DataFileError, keyed_lines

# Lightening and darkening stop short of white and black: a dark thing is still not black.
_LIGHTEST, _DARKEST = 0.98 * WHITE_LIGHTNESS, 0.15 * WHITE_LIGHTNESS
_PASTEL_LIGHTNESS, _PASTEL_SATURATION_GAIN = 0.7 * WHITE_LIGHTNESS, 10


@dataclass(frozen=True, slots=True)
class Modifier:
    light: float  # the share of the way to white, or to black if it is negative
    vivid: float  # what the colour's distance from grey is multiplied by
    tint: Colour | None  # a colour to move towards, such as green for "greenish"
    pull: float  # the share of the way to the tint
    names: tuple[Name, ...]
    opposite: "Modifier | None" = None  # what "less" makes of it, where undoing it is not enough

    def shift(self, colour: Colour, strength: float = 1.0) -> Colour:
        """The modified colour. A negative strength does the opposite, as in "less bright"."""
        lightness, a, b = colour
        light, vivid = self.light * strength, self.vivid**strength
        if light < 0:
            # Darkening a pastel also saturates it: dark cream is tan, not grey.
            vivid *= 1 - _PASTEL_SATURATION_GAIN * light * max(0, lightness - _PASTEL_LIGHTNESS)
        lightness += ((_LIGHTEST if light > 0 else _DARKEST) - lightness) * min(1, abs(light))
        shifted = (lightness, a * vivid, b * vivid)
        return mix(shifted, self.tint, min(1, self.pull * strength)) if self.tint else shifted

    def apply(self, meaning: Meaning, strength: float = 1.0) -> Meaning:
        return tuple(sense._replace(colour=self.shift(sense.colour, strength)) for sense in meaning)


def read_modifiers(folder: Path) -> list[Modifier]:
    table = Table(folder / "modifiers.txt", ("light", "vivid", "tint", "pull"))
    modifiers = [_modifier(row) for row in table.rows()]
    opposites = _opposites(folder / "opposites.txt", modifiers)
    return [replace(modifier, opposite=opposites.get(modifier)) for modifier in modifiers]


def _opposites(path: Path, modifiers: list[Modifier]) -> dict[Modifier, Modifier]:
    """The file is optional, and names the modifiers in English."""
    named = {name.text: each for each in modifiers for name in each.names if name.language == "en"}
    opposites = {}
    for line in keyed_lines(path, example="ripe | unripe") if path.exists() else ():
        if unknown := [word for word in (line.key, line.text) if word not in named]:
            raise DataFileError(path, line.number, f"{unknown[0]!r} is not in modifiers.txt")
        opposites[named[line.key]] = named[line.text]
    return opposites


def _modifier(row: Row) -> Modifier:
    tint = row.colour(row.fields["tint"]) if row.fields["tint"] else None
    return Modifier(
        light=row.number("light", -1, 1),
        vivid=row.number("vivid", 0.1, 2),
        tint=tint,
        pull=row.number("pull", 0, 1) if tint or row.fields["pull"] else 0,
        names=row.names(),
    )
