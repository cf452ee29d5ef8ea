"""An ordinary evening's game, for the README's pictures and for the strips of frames."""

from playwright.sync_api import expect

from tests.support.browser import picture, shows, skip_reveal, stop_clock
from tests.support.table import Table
from tests.tour.film import film

TV = (1280, 720)
PHONE = (360, 700)
FRAME_MS = 80
# The target, then each cue with the pawns that answer it.
ROUNDS = [
    ("J6", "Barbie", "H5 E18 K5 I9", "dream house", "J6 K8 L7 I7"),
    ("M21", "lagoon", "L18 M19 K17 M21", "jade ring", "M23 L21 N22 N24"),
    ("D14", "mango", "C13 E16 D11 D17", "ripe apricot", "E13 D14 F12 C15"),
    ("L7", "lavender", "K10 J11 L8 K8", "grape soda", "M6 L7 N4 M8"),
    ("E27", "avocado", "E26 G27 D28 F24", "frog pond", "F28 E27 H28 D25"),
]
# When each reaction is thrown during the filmed reveal, and from which seat.
REACTIONS = {5200: ("wow", 1), 5600: ("clap", 3), 7600: ("laugh", 0), 8000: ("laugh", 4)}


def showcase(guests):
    """Yields the name of each picture with its image, and of each film with its frames."""
    table = Table(guests.hub, 5)
    tv = guests.tv_of(table, TV, on_laptop=True, reduced_motion="no-preference")
    sari, budi = (guests.phone_of(table, screen, PHONE) for screen in table.phones[:2])
    tv.locator("h1").click()
    expect(tv.locator(".qr")).to_be_visible()
    tv.wait_for_timeout(1500)  # for the entrances to end
    yield "tv-lobby", picture(tv)

    table.tv.act("set_options", options={"turns": 1, "free_choice": True})
    table.start()
    for target, first, first_pawns, second, second_pawns in ROUNDS:
        filmed = target == ROUNDS[0][0]
        if filmed:
            sari.touch(target)
            sari.tap("Use this colour")
            sari.page.locator(".cue-form input").fill(first)
            yield "phone-1-cue", picture(sari.page)
            guests.hub.catch_up()
        else:
            table.giver.act("pick", cell=target)
        for cue, cells in ((first, first_pawns), (second, second_pawns)):
            table.giver.act("cue", text=cue)
            for cell in cells.split():
                if filmed and cell == "H5":
                    shows(budi.page, table.view)
                    budi.touch(cell)
                    yield "phone-2-guess", picture(budi.page)
                if filmed and cell == "I7":
                    stop_clock(tv)
                table.mover.act("guess", cell=cell)
        if filmed:
            shows(tv, table.view)
            yield "reveal", film(tv, 13, FRAME_MS, lambda ms: _react(table, ms))
            skip_reveal(budi.page)
            budi.page.wait_for_timeout(500)
            yield "phone-3-result", picture(budi.page)
            tv.reload()
            tv.locator(".answer").click()
        for phone in table.phones[: 4 if filmed else 1]:
            if "heart" in phone.view["actions"]:
                phone.act("heart")
        if target == ROUNDS[-1][0]:
            shows(tv, table.view)
            stop_clock(tv)
        table.move()
    shows(tv, table.view)
    yield "ending", film(tv, 18, 1000)
    yield "tv-over", film(tv, 5, 1000)[-1]  # once the confetti has fallen


def _react(table, ms):
    if ms in REACTIONS:
        kind, seat = REACTIONS[ms]
        table.phones[seat].ok("react", kind=kind)
