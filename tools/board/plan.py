"""Where the colours belong. This is the file to edit for a board that looks different.

Every colour here is model-labelled.
"""

import numpy as np
from coloraide import Color
from scipy.interpolate import RBFInterpolator

from huecue.game.cell import CELLS, cell
from tools.board.colour import Floats, parse, to_oklab
from tools.board.grid import POSITIONS

_CENTRE = {"H16": "#f6f2ea", "H12": "#ffb0c8", "F19": "#fff060", "K11": "#b090f0"}

# Clockwise from red.
_VIVID_RING = {
    "F5": "#e81818",
    "D8": "#f05c10",
    "E10": "#ff8030",
    "D12": "#ff8800",
    "D15": "#ffb828",
    "E19": "#ffe81a",
    "F23": "#a8e020",
    "I25": "#30b830",
    "K21": "#20d8a0",
    "L18": "#20d0e0",
    "L14": "#40a0f8",
    "M10": "#1850e0",
    "M5": "#8828c8",
    "J6": "#f030a0",
    "I9": "#ff70b8",
}

# Clockwise from the top left. The xkcd survey has many greyish colours, which the optimiser would
# spread among the vivid ones if they had no landmarks: stone at A30, charcoal at P30, slate at P17.
_RIM = {
    "A1": "#38200f",
    "A3": "#583018",
    "B4": "#783810",
    "A5": "#784018",
    "A10": "#a86420",
    "A15": "#c08a28",
    "A20": "#c0a020",
    "A25": "#989050",
    "A30": "#807870",
    "D29": "#707420",
    "F30": "#506018",
    "I30": "#306818",
    "P30": "#142420",
    "P24": "#187060",
    "P20": "#387880",
    "P17": "#587890",
    "P14": "#305880",
    "P11": "#183068",
    "P9": "#142468",
    "P5": "#301080",
    "P1": "#300c40",
    "M1": "#581058",
    "I1": "#801040",
    "E1": "#701010",
}

_LANDMARKS = _CENTRE | _VIVID_RING | _RIM
LANDMARK_CELLS = np.array([CELLS.index(cell(name)) for name in _LANDMARKS])
LANDMARK_COLOURS = to_oklab(parse(_LANDMARKS.values()))

# What people picture for some likely cues. The optimiser keeps a cell close to each.
THINGS = {
    "banana": "#ffe135",
    "chocolate": "#552e18",
    "olive": "#6e7520",
    "navy coat": "#14245a",
    "bubblegum": "#ff80c0",
}


def first_draft() -> Floats:
    """sRGB for every cell, from a thin-plate spline through the landmarks."""
    oklab = RBFInterpolator(POSITIONS[LANDMARK_CELLS], LANDMARK_COLOURS)(POSITIONS) / 100
    return np.array([Color("oklab", list(each)).convert("srgb").clip().coords() for each in oklab])
