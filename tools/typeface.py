"""Writes common_ui/nunito.woff2: Nunito, in which a capital I before a digit has serifs.

Nunito's I is a bare stroke, so the cell I8 would read as 18. As the cure is in the typeface, it
holds in every sentence and on every canvas. After updating Nunito, install `fonttools[woff]` and
run `python -m tools.typeface`.
"""

from pathlib import Path
from typing import Any

from fontTools.otlLib import builder  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from fontTools.ttLib.tables import _g_l_y_f as glyf  # type: ignore[import-untyped]
from fontTools.ttLib.tables.TupleVariation import TupleVariation  # type: ignore[import-untyped]
from fontTools.varLib.iup import iup_delta  # type: ignore[import-untyped]

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
TARGET = ROOT / "common_ui/nunito.woff2"
SERIFED = "I.serifed"
OVERHANG = 125  # how far a serif reaches beyond the stem, in thousandths of an em
THINNER = 0.82  # a level stroke looks heavier than an upright one
PHANTOMS = 4  # a glyph's points end with four that hold its advances

Points = list[tuple[float, float]]


def with_serifs(points: Points) -> Points:
    """The stem, and two copies of it that lie across its ends."""
    stem, (origin, (advance, _), *vertical) = points[:-PHANTOMS], points[-PHANTOMS:]
    (left, bottom), (right, top) = (
        map(min, zip(*stem, strict=True)),
        map(max, zip(*stem, strict=True)),
    )
    length, thickness = right - left + 2 * OVERHANG, THINNER * (right - left)

    def serif(base: float) -> Points:
        # Each half is moved and not stretched, so that its end stays round.
        return [
            (
                left + THINNER * (top - y)
                if 2 * y > top
                else left + length - THINNER * (y - bottom),
                base + THINNER * (x - left),
            )
            for x, y in stem
        ]

    upright = [(x + OVERHANG, y) for x, y in stem]
    phantoms = [origin, (advance + 2 * OVERHANG, 0), *vertical]
    return [*upright, *serif(bottom), *serif(top - thickness), *phantoms]


def add_glyph(font: Any) -> None:
    plain = font["glyf"]["I"]
    advance, bearing = font["hmtx"]["I"]
    points = [*plain.coordinates, (0, 0), (advance, 0), (0, 0), (0, 0)]
    drawn = with_serifs(points)

    def at_other_weight(variation: Any) -> Any:
        deltas = iup_delta(variation.coordinates, points, list(plain.endPtsOfContours))
        moved = [(x + dx, y + dy) for (x, y), (dx, dy) in zip(points, deltas, strict=True)]
        pairs = zip(with_serifs(moved), drawn, strict=True)
        return TupleVariation(
            variation.axes, [(round(x - a), round(y - b)) for (x, y), (a, b) in pairs]
        )

    variations = [at_other_weight(each) for each in font["gvar"].variations["I"]]
    advances = font["HVAR"].table.AdvWidthMap.mapping
    glyph, count = glyf.Glyph(), len(plain.coordinates)
    glyph.numberOfContours, glyph.endPtsOfContours = 3, [count - 1, 2 * count - 1, 3 * count - 1]
    glyph.coordinates = glyf.GlyphCoordinates([(round(x), round(y)) for x, y in drawn[:-PHANTOMS]])
    glyph.flags, glyph.program = plain.flags * 3, plain.program
    glyph.flags[0] |= glyf.flagOverlapSimple
    font["glyf"][SERIFED] = glyph
    font.setGlyphOrder(font["glyf"].glyphOrder)
    font["hmtx"][SERIFED] = (advance + 2 * OVERHANG, bearing)
    font["gvar"].variations[SERIFED] = variations
    advances[SERIFED] = advances["I"]


def add_rule(font: Any) -> None:
    """It goes under `ccmp`, which browsers apply even to letters that are spaced out."""
    table = font["GSUB"].table
    swap = builder.SingleSubstBuilder(font, None)
    swap.mapping, swap.lookup_index = {"I": SERIFED}, len(table.LookupList.Lookup)
    digits = {font.getBestCmap()[ord(digit)] for digit in "123456789"}
    before_digit = builder.ChainContextSubstBuilder(font, None)
    before_digit.rules.append(builder.ChainContextualRule([], [{"I"}], [digits], [swap]))
    table.LookupList.Lookup += [swap.build(), before_digit.build()]
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == "ccmp":
            record.Feature.LookupListIndex.append(swap.lookup_index + 1)


def main() -> None:
    font = TTFont(SOURCE, recalcTimestamp=False)
    font.ensureDecompiled()
    add_glyph(font)
    add_rule(font)
    font.save(TARGET)


if __name__ == "__main__":
    main()
