"""Colours as points in Oklab, where the distance between two is how different they look."""

from collections.abc import Iterable
from math import cbrt

Colour = tuple[float, float, float]  # lightness, green to red, blue to yellow

# People agree on a thing's hue more than on how light it is, so lightness is scaled down.
WHITE_LIGHTNESS = 0.6


def from_hex(code: str) -> Colour:
    red, green, blue = (_LINEAR[byte] for byte in bytes.fromhex(code.removeprefix("#")))
    long = cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue)
    medium = cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue)
    short = cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue)
    return (
        (0.2104542553 * long + 0.7936177850 * medium - 0.0040720468 * short) * WHITE_LIGHTNESS,
        1.9779984951 * long - 2.4285922050 * medium + 0.4505937099 * short,
        0.0259040371 * long + 0.7827717662 * medium - 0.8086757660 * short,
    )


def to_hex(colour: Colour) -> str:
    """The nearest colour that a screen can show, channel by channel."""
    lightness, a, b = colour[0] / WHITE_LIGHTNESS, colour[1], colour[2]
    long = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3
    medium = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3
    short = (lightness - 0.0894841775 * a - 1.2914855480 * b) ** 3
    channels = (
        4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short,
        -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short,
        -0.0041960863 * long - 0.7034186147 * medium + 1.7076147010 * short,
    )
    return "#" + bytes(map(_to_srgb_byte, channels)).hex()


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """The colour `share` of the way from one to the other. The share may be outside 0 to 1."""
    return (
        one[0] + (other[0] - one[0]) * share,
        one[1] + (other[1] - one[1]) * share,
        one[2] + (other[2] - one[2]) * share,
    )


def mean(colours: Iterable[Colour]) -> Colour:
    lightness, a, b = (sum(axis) / len(axis) for axis in zip(*colours, strict=True))
    return lightness, a, b


def _to_srgb_byte(linear: float) -> int:
    linear = min(1.0, max(0.0, linear))
    value: float = 12.92 * linear if linear <= 0.0031308 else 1.055 * linear ** (1 / 2.4) - 0.055
    return round(255 * value)


def _to_linear(value: float) -> float:
    return value / 12.92 if value <= 0.04045 else float(((value + 0.055) / 1.055) ** 2.4)


_LINEAR = tuple(_to_linear(byte / 255) for byte in range(256))
