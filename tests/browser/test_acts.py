"""A game of Party from the lobby to the poster, with every move made on a phone."""

from playwright.sync_api import expect

from tests.support.browser import shows, skip_ending, skip_time, stop_clock, until_shown
from tests.support.process import until
from tests.support.table import Table, beside

SECRETS = ".card, .card-back, .hold, .secret-colour"


class Evening:
    """Sari and Dewi have a phone each, and Budi shares his with Chloe.

    The hub's clock is stopped and so are the screens', so a five-second step lasts as long as the
    test needs.
    """

    def __init__(self, guests):
        self.hub = guests.hub
        self.table = Table(self.hub, 0, mode="party")
        self.tv = guests.tv_of(self.table)
        sari, shared = (guests.phone(self.table.room, name) for name in ("Sari", "Budi"))
        shared.tap("Add a player to this phone")
        shared.type_name("Chloe")
        until(lambda: len(self.view["players"]) == 3)
        dewi = guests.phone(self.table.room, "Dewi")
        self.phones = {"Sari": sari, "Budi": shared, "Chloe": shared, "Dewi": dewi}
        self.pages = [self.tv, sari.page, shared.page, dewi.page]

    @property
    def view(self):
        return self.table.view

    def names(self, ids):
        return [player["name"] for player in self.view["players"] if player["id"] in ids]

    def settle(self):
        for page in self.pages:
            shows(page, self.view)
            stop_clock(page)

    def pass_title(self, title):
        self.settle()
        for page in self.pages:
            expect(until_shown(page, ".title-card").locator(".title-card")).to_contain_text(title)
        self.table.skip_title()
        for page in self.pages:
            skip_time(page, 4000)

    def run_out(self):
        """Let the step's timer end it, as nobody has anything to tap."""
        step = self.view["step"]
        for page in self.pages:
            skip_time(page, 1000)  # or the same guess in the next round would be a double tap
        self.hub.skip(self.view["act"]["lasts"] / 1000 + 0.5)
        until(lambda: self.view["step"] != step)
        self.settle()

    def in_hands_of(self, name):
        phone = self.phones[name]
        if name in ("Budi", "Chloe"):
            expect(phone.prompt).to_have_text(f"Pass the phone to {name}.")
            expect(phone.page.locator(SECRETS)).to_have_count(0)
            phone.tap(f"I am {name}")
        return phone

    def guess(self, cells):
        """Everybody who is waited for places a pawn, and then the reveal begins."""
        for name in self.names(self.view["waiting"]):
            self.in_hands_of(name).guess(cells[name])
            until(lambda name=name: name not in self.names(self.view["waiting"]))
        until(lambda: self.view["phase"] == "reveal")
        self.settle()


def test_party_is_played_to_the_end_with_a_shared_phone_and_a_reload(guests, real_hub):
    real_hub.acts("quickfire", "same_page", "by_eye")
    with real_hub.clock_stopped():
        evening = Evening(guests)
        tv, phones = evening.tv, evening.phones
        phones["Sari"].tap("Start the game")
        until(lambda: evening.view["act"])

        evening.pass_title("Quickfire")
        assert evening.view["act"]["lasts"] == 2 * 60_000  # the shared phone has two to write
        cues, targets = {"Sari": "moss", "Budi": "plum", "Chloe": "sand", "Dewi": "denim"}, {}
        for name, cue in cues.items():
            phone = evening.in_hands_of(name)
            targets[name] = phone.pick()
            if name == "Dewi":
                phone.page.reload()
                skip_time(until_shown(phone.page, "header"), 4000)
            assert not any(each in tv.content() for each in cues.values())
            phone.cue(cue)
        until(lambda: evening.view["phase"] == "guess1")
        evening.settle()
        # Sari is on every target, Dewi is next to it, and the other two miss.
        for _ in cues:
            [giver] = evening.names([evening.view["giver"]])
            expect(tv.locator("main")).to_contain_text(cues[giver])
            away = {"Sari": 0, "Dewi": 1, "Budi": 5, "Chloe": 6}
            evening.guess({name: beside(targets[giver], 0, n) for name, n in away.items()})
            assert evening.view["target"] == targets[giver]
            evening.run_out()

        evening.pass_title("Same page")
        for _ in range(4):
            prompt = evening.view["act"]["topic"]["wordings"]["en"]["text"]
            for page in (tv, phones["Sari"].page):
                expect(page.locator("main")).to_contain_text(prompt)
            evening.guess({"Sari": "C3", "Budi": "C3", "Chloe": "H15", "Dewi": "N27"})
            evening.run_out()

        evening.pass_title("By eye")
        for _ in range(4):
            evening.run_out()
            shown = evening.view["act"]["flash"]
            for page in evening.pages:
                expect(page.locator(f"[data-swatch={shown}]")).to_be_visible()
            evening.run_out()
            evening.guess(
                {name: shown if name == "Chloe" else beside(shown, 4, 4) for name in cues}
            )
            evening.run_out()

        evening.pass_title("The final")
        totals = {player["name"]: player["score"] for player in evening.view["players"]}
        assert totals == {"Sari": 22, "Budi": 14, "Chloe": 14, "Dewi": 7}
        evening.guess({"Sari": "C3", "Budi": "C8", "Chloe": "H15", "Dewi": "N27"})
        assert [pawn["net"] for pawn in evening.view["pawns"]] == [2] * 4
        evening.run_out()

    skip_ending(*evening.pages)
    expect(tv.locator(".headline")).to_have_text("Sari wins!")
    expect(phones["Sari"].prompt).to_have_text("You win!")
    expect(phones["Chloe"].page.locator(".placing")).to_have_count(2)
    phones["Dewi"].tap("Save the poster")
    expect(phones["Dewi"].page.locator(".take-away img")).to_be_visible()
