"""An ordinary evening's game, for the README's pictures."""

from playwright.sync_api import expect

from tests.support.browser import shows, skip_reveal
from tests.support.table import Table

PHONE = (360, 700)
# The target, then each cue with the pawns that answer it.
ROUNDS = [
    ("I9", "bubblegum", "I8 H9 J10 I11", "flamingo", "H8 I9 G9 J8"),
    ("M21", "lagoon", "L18 M19 K17 M21", "jade ring", "M23 L21 N22 N24"),
    ("D14", "mango", "C13 E16 D11 D17", "ripe apricot", "E13 D14 F12 C15"),
    ("L7", "lavender", "K10 J11 L8 K8", "grape soda", "M6 L7 N4 M8"),
    ("E27", "avocado", "E26 G27 D28 F24", "frog pond", "F28 E27 H28 D25"),
]


def showcase(guests):
    with_card = Table(guests.hub, 5, turns=1).start()
    sari = guests.phone_of(with_card, with_card.giver, PHONE)
    sari.page.locator(".card button").first.tap()
    yield "phone-card", sari.page

    table = Table(guests.hub, 5, turns=1, free_choice=True).start()
    tv = guests.tv_of(table, (1600, 900), reduced_motion="no-preference")
    budi = guests.phone_of(table, table.phones[1], PHONE)
    tv.locator("h1").click()
    for target, first, first_pawns, second, second_pawns in ROUNDS:
        table.giver.act("pick", cell=target)
        for cue, cells in ((first, first_pawns), (second, second_pawns)):
            table.giver.act("cue", text=cue)
            for cell in cells.split():
                if (target, cell) == ("D14", "E13"):
                    shows(budi.page, table.view)
                    budi.touch(cell)
                    yield "phone-guess", budi.page
                table.mover.act("guess", cell=cell)
        if target == "D14":
            skip_reveal(tv, budi.page)
            expect(tv.get_by_role("button", name="Next round")).to_be_visible()
            tv.wait_for_timeout(2500)  # for the points to appear and the markers to move
            yield "tv-reveal", tv
            yield "phone-reveal", budi.page
        table.move()
    tv.wait_for_timeout(2000)  # for the podium to rise
    yield "tv-over", tv
