"""A colour's plain description: a tone and a hue, such as `dark` `yellowish_green`.

The borders are in Oklch, with lightness and chroma times 100, and are model-labelled.
"""

from typing import NamedTuple

from coloraide import Color


class Hue(NamedTuple):
    name: str
    region: str
    # The hue's typical lightness and chroma. A tone is relative to these, since a dark yellow is
    # lighter than a light purple.
    lightness: float
    chroma: float


HUES = {
    hue.name: hue
    for hue in (
        Hue("red", "red", 58, 22),
        Hue("orange_red", "red", 62, 21),
        Hue("orange", "orange", 71, 18),
        Hue("yellowish_orange", "orange", 77, 16),
        Hue("yellow", "yellow", 88, 16.5),
        Hue("greenish_yellow", "yellow", 88, 19),
        Hue("yellowish_green", "green", 76, 20),
        Hue("green", "green", 66, 20),
        Hue("bluish_green", "blue_green", 66, 14),
        Hue("greenish_blue", "blue_green", 67, 13),
        Hue("blue", "blue", 56, 19),
        Hue("purplish_blue", "blue", 52, 21),
        Hue("bluish_purple", "purple", 51, 22),
        Hue("purple", "purple", 52, 21),
        Hue("reddish_purple", "purple", 52, 21),
        Hue("purplish_pink", "pink", 68, 20),
        Hue("pink", "pink", 71, 20),
        Hue("orange_pink", "pink", 74, 17),
        Hue("purplish_red", "red", 54, 21),
        Hue("reddish_brown", "brown", 43, 16),
        Hue("brown", "brown", 45, 13),
        Hue("yellowish_brown", "brown", 58, 13),
        Hue("brownish_green", "green", 57, 13),
        Hue("grey", "neutral", 60, 0),
        Hue("white", "neutral", 100, 0),
    )
}

# Slices of the hue circle. Each has the angle where it ends, its name, and the names that it takes
# instead below given lightnesses, darkest first.
_SLICES: tuple[tuple[float, str, dict[float, str]], ...] = (
    (13, "pink", {60: "purplish_red"}),
    (25, "pink", {68: "red"}),
    (32, "orange_pink", {70: "red"}),
    (40, "orange_pink", {48: "reddish_brown", 71: "orange_red"}),
    (46, "orange", {53: "reddish_brown"}),
    (63, "orange", {60: "brown"}),
    (85, "yellowish_orange", {55: "brown", 67: "yellowish_brown"}),
    (100, "yellow", {67: "yellowish_brown"}),
    (107, "yellow", {67: "brownish_green"}),
    (111, "yellow", {72: "brownish_green", 88: "greenish_yellow"}),
    (119, "greenish_yellow", {72: "brownish_green"}),
    (135, "yellowish_green", {}),
    (162, "green", {}),
    (192, "bluish_green", {}),
    (222, "greenish_blue", {}),
    (270, "blue", {}),
    (283, "purplish_blue", {}),
    (297, "bluish_purple", {}),
    (322, "purple", {}),
    (332, "purplish_pink", {60: "purple"}),
    (348, "purplish_pink", {57: "reddish_purple"}),
    (360, "pink", {56: "purplish_red"}),
)


def describe(code: str) -> tuple[str, Hue]:
    lightness, chroma, angle = Color(code).convert("oklch").coords(nans=False)
    lightness, chroma = 100 * lightness, 100 * chroma
    hue = HUES[_hue(lightness, chroma, angle)]
    return _tone(lightness, chroma, hue), hue


def _hue(lightness: float, chroma: float, angle: float) -> str:
    # A faint tint shows sooner in a light colour.
    if chroma < (2 if lightness > 85 else 3.2):
        return "white" if lightness > 91 else "grey"
    name, darker = next((name, darker) for end, name, darker in _SLICES if angle <= end)
    return next((dark for below, dark in darker.items() if lightness < below), name)


def _tone(lightness: float, chroma: float, hue: Hue) -> str:
    if hue.name == "white":
        return "medium"
    if lightness < 32:
        return "very_dark"
    lighter = lightness - hue.lightness
    if hue.name == "grey":
        return "dark" if lighter < -12 else "light" if lighter > 12 else "medium"
    strength = chroma / hue.chroma
    if lightness > 84 and strength < 0.42:
        return "very_pale"
    if lightness > 78 and strength < 0.62:
        return "pale"
    if (lightness < 46 and lighter < -12) or (lightness < 42 and strength < 0.8):
        return "dark"
    if strength < 0.5:
        return "greyish"
    if lighter < -12:
        return "deep" if strength > 0.75 and lightness < 62 else "dark"
    if lighter > 8 and strength < 1.05:
        return "light"
    if lighter < -6 and 0.8 < strength < 1.25:
        return "deep"
    if strength < 0.72:
        return "light" if lightness > 72 and lighter > 0 else "dull"
    # Nobody calls a brown vivid.
    return "vivid" if strength > 0.92 and "brown" not in hue.name else "medium"
