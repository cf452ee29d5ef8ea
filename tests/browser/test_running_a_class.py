"""A teacher runs a class of 28 through Teams, and touches nothing but the remote."""

import csv
import re
from random import Random

import pytest
from playwright.sync_api import expect

from huecue.game.cell import CELLS, distance
from tests.support.browser import shows
from tests.support.process import until
from tests.support.remote import remote_of
from tests.support.table import NAMES, Table

GUESTS, MINUTES = 28, 10
MOCKING_NAMES = {3: "Stinky Pete", 17: "Mr Baldy"}
MOCKING_CUES = ["snotface", "fartbreath", "toiletbrush", "armpit"]
# No screen has any of these among its own words, and each is given once.
_CUES = """almond apricot asparagus aubergine avocado bamboo basil beetroot biscuit blueberry
broccoli butter cabbage cactus camel canary caramel cardboard celery cheddar chestnut chilli
cinnamon clover coconut cucumber custard daffodil dolphin eggplant elephant fern flamingo fudge
giraffe ginger goldfish grapefruit guacamole hazelnut honey iceberg jasmine kangaroo ketchup kiwi
lavender lemonade lettuce lizard lobster mango marmalade melon mushroom mustard nutmeg oatmeal
orchid papaya paprika parsley peacock peanut pebble pickle pineapple pistachio pumpkin radish
raisin raspberry rhubarb saffron seaweed spinach squirrel sunflower tangerine toffee tomato tulip
turnip vanilla walnut wasabi"""
# It keeps all that was ever in the page, even for one frame, and in attributes too.
REMEMBER_ALL = """window.everShown = new Set();
new MutationObserver((changes) => {
  for (const { target, addedNodes, attributeName, type } of changes) {
    if (type === "attributes") everShown.add(target.getAttribute(attributeName));
    if (type === "characterData") everShown.add(target.data);
    for (const node of addedNodes) everShown.add(node.outerHTML ?? node.data);
  }
}).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });"""
FIND_SHOWN = """(words) => {
  const all = [...everShown].join(" ").toLowerCase();
  return words.filter((word) => new RegExp(`\\\\b${word.toLowerCase()}\\\\b`).test(all));
}"""


class Lesson:
    def __init__(self, guests):
        self.hub, self.random = guests.hub, Random(30)
        self.table = Table(self.hub, 0, presenter=True)
        self.tv = guests.tv_of(self.table, script=REMEMBER_ALL)
        self.remote = remote_of(guests, self.table)
        self.cues, self.mocking = iter(_CUES.split()), iter(MOCKING_CUES)
        self.approved, self.rejected = [], []

    def ever_on_tv(self, words):
        return self.tv.evaluate(FIND_SHOWN, list(words))

    def answer(self, phone, text, *, approve):
        """The teacher takes a few seconds to look down and read it."""
        expect(self.remote.card(text)).to_be_visible()
        self.hub.skip(self.random.uniform(1, 3))
        (self.remote.approve if approve else self.remote.reject)(text)
        until(lambda: all(own["state"] != "waiting" for own in phone.you["proposals"]))
        (self.approved if approve else self.rejected).append(text)

    def take_the_register(self):
        names = [MOCKING_NAMES.get(seat, name) for seat, name in enumerate(NAMES[:GUESTS])]
        phones = [self.table.join(name) for name in names]
        expect(self.remote.waiting).to_have_count(GUESTS)
        expect(self.tv.get_by_text(f"{GUESTS - 10} guests have no seat")).to_be_visible()
        assert self.ever_on_tv(names) == []
        for seat, name in MOCKING_NAMES.items():
            self.answer(phones[seat], name, approve=False)
            phones[seat].act("rename", player=phones[seat].id, name=NAMES[seat])
        self.answer(phones[0], names[0], approve=True)
        self.remote.tap(f"Approve all {GUESTS - 1} names")
        expect(self.remote.waiting).to_have_count(0)

    def give_cues(self, view):
        """The givers take 8 to 30 seconds. In each round one tries a joke first."""
        givers = self.table.guessers
        self.random.shuffle(givers)
        joke = next(self.mocking, None) if view["phase"] == "cue1" else None
        self.hub.skip(8)
        for phone in givers:
            self.hub.skip(self.random.uniform(0, 3))
            if joke and phone is givers[2]:
                phone.act("cue", text=joke, confirmed=True)
                self.answer(phone, joke, approve=False)
                self.hub.skip(4)
            phone.act("cue", text=(word := next(self.cues)), confirmed=True)
            self.answer(phone, word, approve=True)

    def place_pawns(self):
        """The teams talk for 12 to 36 seconds."""
        target = self.table.target
        self.hub.skip(12)
        for phone in self.table.guessers:
            self.hub.skip(self.random.uniform(0, 4))
            near = [c for c in CELLS if distance(c, target) <= 3 and c not in phone.you["blocked"]]
            phone.act("guess", cell=self.random.choice(near))

    def watch_reveal(self, view):
        self.hub.skip(20)
        self.remote.tap("Skip the show")
        cues = [cue["text"] for team in view["teams"] for cue in team["cues"]]
        until(lambda: self.ever_on_tv(cues) == cues)
        self.remote.page.locator(".moves .main").tap()


@pytest.mark.long
def test_a_host_runs_28_guests_to_the_end_from_the_remote_within_their_minutes(guests):
    lesson = Lesson(guests)
    hub, table, remote = lesson.hub, lesson.table, lesson.remote
    # Only the seconds that the people take count, however slow this machine is.
    with hub.clock_stopped():
        lesson.take_the_register()
        remote.page.get_by_role("button", name="Teams").tap()
        remote.tap(f"We have {MINUTES} minutes")
        expect(remote.button(f"We have {MINUTES} minutes")).to_have_attribute(
            "aria-pressed", "true"
        )
        remote.tap("Start the game")
        expect(remote.page.locator("[data-phase=cue1]")).to_be_visible()
        table.tv.refresh()
        began = table.view["since"]

        for _ in range(8 * 5):
            view = table.view
            if view["phase"] == "over":
                break
            shows(lesson.tv, view)
            if view["phase"] == "reveal":
                lesson.watch_reveal(view)
            elif view["phase"] in ("cue1", "cue2"):
                lesson.give_cues(view)
            else:
                secret = [c["text"] for p in table.guessers for c in p.you["team"]["cues"]]
                assert lesson.ever_on_tv(secret) == []
                lesson.place_pawns()
            until(lambda view=view: table.view["step"] > view["step"])

    view = table.view
    assert view["phase"] == "over"
    minutes = (view["since"] - began) / 60_000
    assert 0.75 * MINUTES < minutes <= MINUTES
    assert [player["name"] for player in view["players"]] == NAMES[:GUESTS]
    assert sorted(view["used_cues"]) == sorted(lesson.approved[1:])
    assert len(view["used_cues"]) == view["round"] * 6 * 2

    remote.tap("Skip the show")
    winners = [team["id"].title() for team in view["teams"] if team["place"] == 1]
    for screen in (remote.now, lesson.tv.locator("main")):
        expect(screen).to_contain_text(winners[0])
    others = [team["id"] for team in view["teams"] if team["place"] > 1]
    expect(remote.page.locator("main")).not_to_contain_text(re.compile("|".join(others), re.I))
    assert len(lesson.rejected) == len(MOCKING_NAMES) + view["round"]
    assert lesson.ever_on_tv(lesson.rejected) == []
    assert not any(word in str(table.tv.views) for word in lesson.rejected)

    remote.tap("Results to take away")
    with remote.page.expect_download() as saved:
        remote.page.locator(".take-away button").first.tap()
    _, *rows = csv.reader(saved.value.path().read_text("utf-8-sig").splitlines())
    assert len(rows) == GUESTS
    assert {cell for row in rows for cell in row} >= set(NAMES[:GUESTS])
