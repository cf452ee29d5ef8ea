"""Colour arithmetic on whole arrays, whose last axis is the three channels.

The optimiser compares millions of pairs, too many for coloraide's one colour at a time. The
matrices are coloraide's, and a test checks these functions against its answers.
"""

from collections.abc import Iterable

import numpy as np
from coloraide import Color
from coloraide.spaces.oklab import LMS3_TO_OKLAB, XYZD65_TO_LMS
from coloraide.spaces.srgb_linear import RGB_TO_XYZ
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

# The step for estimating gradients by finite differences.
EPSILON = 1e-5

_TO_XYZ = np.array(RGB_TO_XYZ).T
_TO_LMS = _TO_XYZ @ np.array(XYZD65_TO_LMS).T
_TO_OKLAB = np.array(LMS3_TO_OKLAB).T


def parse(codes: Iterable[str]) -> Floats:
    """Turn `#rrggbb` codes into sRGB channels from 0 to 1."""
    return np.array([Color(code).coords() for code in codes])


def to_codes(rgb: Floats) -> list[str]:
    return [Color("srgb", list(channels)).to_string(hex=True) for channels in rgb]


def to_lab(rgb: Floats) -> Floats:
    """CIELAB under D65, which is sRGB's own white."""
    xyz = _linear(rgb) @ _TO_XYZ / _TO_XYZ.sum(axis=0)
    root = np.where(xyz > 216 / 24389, np.cbrt(xyz), (24389 / 27 * xyz + 16) / 116)
    x, y, z = np.moveaxis(root, -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def to_oklab(rgb: Floats) -> Floats:
    """Oklab times 100, so that its lightness has CIELAB's range."""
    oklab: Floats = 100 * np.cbrt(_linear(rgb) @ _TO_LMS) @ _TO_OKLAB
    return oklab


def difference(first: Floats, second: Floats) -> Floats:
    """CIEDE2000 between CIELAB colours."""
    l1, a1, b1 = np.moveaxis(first, -1, 0)
    l2, a2, b2 = np.moveaxis(second, -1, 0)
    stretch = 1.5 - _colourfulness((np.hypot(a1, b1) + np.hypot(a2, b2)) / 2) / 2
    c1, h1 = np.hypot(a1 * stretch, b1), np.arctan2(b1, a1 * stretch)
    c2, h2 = np.hypot(a2 * stretch, b2), np.arctan2(b2, a2 * stretch)
    turn = (h2 - h1 + np.pi) % (2 * np.pi) - np.pi
    mean_c, mean_h = (c1 + c2) / 2, (h1 + turn / 2) % (2 * np.pi)
    from_middle = ((l1 + l2) / 2 - 50) ** 2
    hue_weight = (
        1
        - 0.17 * np.cos(mean_h - np.radians(30))
        + 0.24 * np.cos(2 * mean_h)
        + 0.32 * np.cos(3 * mean_h + np.radians(6))
        - 0.20 * np.cos(4 * mean_h - np.radians(63))
    )
    lightness = (l2 - l1) / (1 + 0.015 * from_middle / np.sqrt(20 + from_middle))
    chroma = (c2 - c1) / (1 + 0.045 * mean_c)
    hue = 2 * np.sqrt(c1 * c2) * np.sin(turn / 2) / (1 + 0.015 * mean_c * hue_weight)
    blueness = np.exp(-(((np.degrees(mean_h) - 275) / 25) ** 2))
    rotation = -2 * _colourfulness(mean_c) * np.sin(np.radians(60) * blueness)
    total: Floats = np.sqrt(lightness**2 + chroma**2 + hue**2 + rotation * chroma * hue)
    return total


def differences(first: Floats, second: Floats) -> Floats:
    """CIEDE2000 from each of `first` (rows) to each of `second` (columns)."""
    return difference(first[:, None], second[None, :])


def _linear(rgb: Floats) -> Floats:
    return np.where(rgb > 0.04045, (np.abs(rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)


def _colourfulness(chroma: Floats) -> Floats:
    seventh = chroma**7
    return np.sqrt(seventh / (seventh + 25.0**7))
