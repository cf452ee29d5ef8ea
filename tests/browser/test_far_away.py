"""A phone that came by the internet link shows whatever the TV does, with no switch to find."""

import pytest
from playwright.sync_api import expect

from tests.laptop.cloud import Cloud, share
from tests.support.browser import LONGEST_SHOW_MS, shows, skip_time, stop_clock
from tests.support.process import until
from tests.support.table import Table

# What the TV has and a phone need not, or has in words of its own.
ONLY_ON_TV = (
    "button, svg, .invite, .small-invite, .corner, .time-we-have",
    ".caption",  # each screen's announcer chooses its own variation
    "h1.giver small, .thoughts, .placed, .team-moves h1",  # the phone's header and prompt
    ".answer .said",
    ".over:not([data-beat=decided]) :is(h1, .step)",  # its suspense
)
TEXTS = """(left) => {
  const texts = [];
  const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const { parentElement: holder, data } = nodes.currentNode;
    if (holder.checkVisibility() && !holder.closest(left)) texts.push(data.trim());
  }
  return texts;
}"""
BEAT_MS = 700
OPENING_MS = 9000  # the standings, an act's title, and a moment of its first stage


class Pair:
    """The TV and the far-away phone, with their clocks stopped."""

    def __init__(self, table, tv, phone):
        self.table, self.tv, self.phone = table, tv, phone
        for page in (tv, phone):
            stop_clock(page)

    def compare(self, *expected, own_words=frozenset()):
        """Through the whole of a show, if one is on. The TV must have the expected texts."""
        view = self.table.view
        on_tv, on_phone = set(), ""
        for page in (self.tv, self.phone):
            shows(page, view)
        has_title = view["act"] and view["act"]["title_at"]
        show_ms = OPENING_MS if has_title else LONGEST_SHOW_MS.get(view["phase"], 0)
        for _ in range(1 + show_ms // BEAT_MS):
            on_tv.update(self.tv.evaluate(TEXTS, ", ".join(ONLY_ON_TV)))
            on_phone += " ".join(self.phone.evaluate(TEXTS, "svg, .caption"))
            if show_ms:
                for page in (self.tv, self.phone):
                    skip_time(page, BEAT_MS)
        assert [text for text in expected if text not in " ".join(on_tv)] == []
        pieces = {piece.strip(" ·!") for text in on_tv for piece in text.split(" · ")}
        missing = {piece for piece in pieces - own_words if piece not in on_phone}
        assert missing == set(), view["phase"]


@pytest.fixture
def cloud(tmp_path):
    return Cloud(tmp_path).install().use_https()


def far_phone(guests, table, seat, cloud):
    share(table)
    ticket = {f"seats.{table.room}": [{"name": "", "key": seat.id, "token": seat.token}]}
    far = guests.phone(f"{cloud.address}/j/{table.room}", stored=ticket, ignore_https_errors=True)
    expect(far.page.locator("header")).to_be_visible()
    return far


def test_a_far_friend_is_shown_all_that_the_tv_shows_in_every_mode(start_hub, guests_of, cloud):
    guests = guests_of(start_hub(**cloud.hub_options()))
    table = Table(guests.hub, 4, free_choice=True, all_at_once=True)
    sari, budi, chloe, dewi = table.phones
    far, near = far_phone(guests, table, dewi, cloud), guests.phone_of(table, chloe)
    pair = Pair(table, guests.tv_of(table), far.page)

    def give(cue):
        pair.compare()
        table.giver.act("pick", cell="I8")
        pair.compare()
        table.giver.act("cue", text=cue)
        pair.compare(cue)

    def reveal(*expected):
        table.giver.act("skip_cue")
        next(phone for phone in table.phones if phone is not table.giver).act("heart")
        expect(far.page.locator("[data-phase=reveal]")).to_be_attached()
        pair.compare(*expected)

    def end(next_mode, *expected):
        table.tv.act("end")
        table.tv.act("set_options", options={"mode": next_mode})
        pair.compare(*expected)
        expect(far.page.get_by_text("Eyes on the TV!")).to_have_count(0)

    pair.compare()
    table.start()
    table.join("Kim")
    give("Barbie")
    expect(near.page.locator(".far-away")).to_have_count(0)
    for phone, cell in ((budi, "I8"), (chloe, "I8"), (dewi, "P30")):
        phone.act("guess", cell=cell)
    pair.compare("I8", "Joining next round: Kim")
    chloe.act("guess", cell="I9")
    reveal("Bullseye!", "Next giver: Budi")
    end("together", "Budi wins!", "Next game: Together")

    table.tv.act("rematch", first_giver=sari.id)
    give("flamingo")
    table.mover.act("guess", cell="I9")
    reveal("counts double")
    end("crowd", "a round")

    table.join("Lu")
    table.tv.act("rematch", first_giver=sari.id)
    give("blossom")
    table.guess_all(lambda phone: "I9")
    reveal()
    for phone in (budi, chloe, table.phones[-1]):
        phone.act("leave")
    until(lambda: len(table.view["players"]) == 3)
    end("crowd", "needs one more player")
    table.tv.act("to_lobby")
    pair.compare("Kim")


def test_a_far_friend_is_shown_all_that_the_tv_shows_of_teams(start_hub, guests_of, cloud):
    guests = guests_of(hub := start_hub(**cloud.hub_options()))
    table = Table(hub, 11, mode="teams")
    owl = table.phone(next(p for p in table.team(1)["players"] if p != table.view["captain"]))
    names = {player["id"]: player["name"] for player in table.view["players"]}
    rosters = {", ".join(map(names.get, team["players"])) for team in table.view["teams"]}
    pair = Pair(table, guests.tv_of(table), far_phone(guests, table, owl, cloud).page)
    with hub.clock_stopped():
        pair.compare("Foxes", "Owls", "Bees")
        table.start()
        for phase in ("cue1", "guess1", "cue2", "guess2"):
            pair.compare(*map(names.get, table.view["waiting"]))
            if phase == "cue1":
                table.phone(table.team(0)["giver"]).act("cue", text="lagoon")
                pair.compare("Waiting for a cue: Owls and Bees.")
            table.play_teams_phase()
        pair.compare("lagoon", "Bullseye!", "+5")
        table.tv.act("end")
        pair.compare("Foxes win!", "5 points", own_words=rosters)


@pytest.mark.parametrize(
    ("acts", "stages"), [(["theme", "by_eye"], 9), (["same_page", "flashback"], 6)]
)
def test_a_far_friend_is_shown_all_that_the_tv_shows_in_every_act(
    start_hub, guests_of, cloud, acts, stages
):
    guests = guests_of(hub := start_hub(**cloud.hub_options()))
    hub.acts(*acts)
    table = Table(hub, 3, mode="party")
    pair = Pair(table, guests.tv_of(table), far_phone(guests, table, table.phones[2], cloud).page)
    seen = set()
    with hub.clock_stopped():
        table.start()
        while act := table.view["act"]:
            if (moment := (table.view["round_kind"], act["stage"])) not in seen:
                seen.add(moment)
                pair.compare(own_words={"Giver", "By eye", "1 of 4", "Two cues, one colour"})
            table.play_stage()
    assert len(seen) == stages
