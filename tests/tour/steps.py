"""The names, cues and steps that the parts of the tour share."""

from contextlib import contextmanager

from playwright.sync_api import expect

from huecue.game.cell import CELLS, distance
from huecue.rooms.wild_miss import FAR_OFF, wildness

TURN_SECONDS = 300  # so long that no turn runs out while its screens are being measured
LONG_NAMES = [
    "Maximiliana Wolfgang",
    "WWWWWWWWWWWWWWWWWWWW",
    "Sri Wahyuningsih Ayu",
    "Bartholomew O'Connor",
    "山田太郎と愉快な仲間たちの大冒険物語です",
    "عبد الرحمن بن محمد",
    "Grandma 🦄🌈 Rosemary",
    "Александра Петровна",
    "Muhammad Rizky Putra",
    "<b>Jean-François</b>",
]
CUES = {
    "en": ["mushroom", "warm mud", "ocean", "dinosaur", "sunset", "dragon", "candy", "moss"],
    "id": ["pisang", "daun muda", "laut", "dinosaurus", "senja", "naga", "permen", "lumut"],
    "es": [
        "champiñón",
        "barro tibio",
        "océano",
        "dinosaurio",
        "atardecer",
        "dragón",
        "miel",
        "musgo",
    ],
}


def showing(name, page, text):
    """A stop of the tour, once its page shows this text as far as the first placeholder."""
    expect(page.get_by_text(text.split("{")[0].strip()).first).to_be_visible()
    return name, page


@contextmanager
def unwatched(*pages):
    """Closes the screens meanwhile, so that they need not draw a hundred moves."""
    addresses = [page.url for page in pages]
    for page in pages:
        page.goto("about:blank")
    yield
    for page, address in zip(pages, addresses, strict=True):
        page.goto(address)


def guess_round(table, distances):
    """A pawn that is far off is on plainly another colour too, so that the reveal can tease it."""
    board = table.view["board"]
    for wanted in distances:
        target, taken = table.giver.you["target"], {pawn["cell"] for pawn in table.view["pawns"]}
        free = [cell for cell in CELLS if cell not in taken]
        if wanted >= FAR_OFF:
            free = [cell for cell in free if wildness(board, cell, target)]
        # Not in reading order, or every miss would lie on the same side.
        free.sort(
            key=lambda cell: (abs(distance(cell, target) - wanted), CELLS.index(cell) * 37 % 101)
        )
        table.mover.act("guess", cell=free[0])
