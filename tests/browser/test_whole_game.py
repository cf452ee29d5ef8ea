import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    after_computers,
    click,
    qr_codes,
    room_of,
    skip_ending,
    skip_reveal,
    skip_time,
)
from tests.support.process import until
from tests.support.strings import catalogue
from tests.support.table import Table, beside

NAMES = ["Sari", "Budi", "Chloe", "Dewi"]
CUES = ["banana", "ocean", "moss", "sunset", "dragon", "candy", "storm", "cherry"]
ANIMATED = {"reduced_motion": "no-preference"}
POLLS = """performance.getEntriesByType("resource").filter(
  ({ name }) => name.includes("transport=polling")).length"""
# What televisions from 2020 lack, so that a library which needs one of them fails here.
CHROMIUM_68 = """
for (const name of ["queueMicrotask", "structuredClone", "WeakRef"]) window[name] = undefined;
for (const name of ["flat", "flatMap", "at", "findLast"]) delete Array.prototype[name];
for (const name of ["replaceAll", "matchAll", "at"]) delete String.prototype[name];
delete Object.fromEntries;
delete Object.hasOwn;
"""


@pytest.mark.long
def test_a_tv_and_four_phones_play_from_the_qr_code_to_the_winner(public_guests):
    guests = public_guests
    tv = guests.tv()
    [address] = until(lambda: qr_codes(tv))
    assert address == f"{guests.url}/j/{room_of(tv)}"
    phones = [guests.phone(address, name) for name in NAMES]
    assert not phones[0].page.evaluate("isSecureContext")
    expect(tv.locator(".seats .name")).to_have_text(NAMES)

    phones[0].tap("Start the game")
    phones[0].page.get_by_role("dialog").get_by_role("button", name="Budi").tap()
    tv.get_by_role("button", name="Skip").click()
    scores = [0, 0, 0, 0]
    for number, cue in enumerate(CUES):
        giver, before = (number + 1) % 4, [*scores]
        guessers = [(giver + step) % 4 for step in (1, 2, 3)]
        target = phones[giver].pick(number % 4)
        phones[giver].cue(cue)
        expect(tv.locator(".cues")).to_have_text(cue)

        # Each pawn: whose it is, its offset, and what the rules give its owner and the giver.
        first = [((0, 0), 3, 1), ((2, 2), 1, 0), ((0, 3), 0, 0)]
        second = [((1, 1), 2, 1), ((2, 0), 1, 0), ((0, 1), 2, 1)] if number < 3 else []
        pawns = [*zip(guessers, first, strict=True), *zip(guessers[::-1], second, strict=False)]
        for order, (seat, (offset, points, for_giver)) in enumerate(pawns):
            if order == 3:
                phones[giver].tap("I said it")
            phones[seat].guess(beside(target, *offset))
            expect(tv.locator("[data-pawn]")).to_have_count(order + 1)
            scores[seat] += points
            scores[giver] += for_giver
        if not second:
            phones[giver].tap_twice("Skip and score")

        skip_reveal(tv, phones[giver].page)
        expect(tv.locator(f"[data-target={target}]")).to_be_visible()
        expect(tv.locator("[data-points]")).to_have_text([f"+{p[1][1]}" for p in pawns if p[1][1]])
        for seat, score in enumerate(scores, 1):
            shown = str(score) if number < len(CUES) - 1 else f"+{score - before[seat - 1]}"
            expect(tv.locator(f"[data-player=p{seat}] .score")).to_have_text(shown)
        if number == 0:
            assert qr_codes(tv) == [address]
            skip_reveal(phones[2].page)
            expect(phones[2].page.locator(".earnings")).to_contain_text("+5")
        phones[giver].tap(re.compile("Next round|See who won"))

    assert scores == [15, 15, 16, 15]
    skip_ending(tv, *(phone.page for phone in phones))
    expect(tv.locator("h1")).to_contain_text("Chloe wins!")
    expect(phones[2].prompt).to_have_text("You win!")
    # Of the three who are tied, Sari gave a cue most recently, and Budi least.
    expect(phones[1].page.locator(".standings .name")).to_have_text(
        ["Chloe", "Sari", "Dewi", "Budi"]
    )
    expect(phones[1].page.locator(".standings b")).to_have_text(["16", "15", "15", "15"])
    phones[0].tap("Rematch")
    expect(tv.locator(".scoreboard .score")).to_have_text(["0"] * 4)


@pytest.mark.parametrize(("language", "cue"), [("en", "banana"), ("id", "pisang")])
def test_one_person_and_two_computers_finish_a_game(guests, language, cue):
    words = catalogue(language)
    tv = guests.tv(locale=language, script=CHROMIUM_68)
    phone = guests.phone(room_of(tv), "Sari", locale=language)
    phone.tap(words["manage.players"])
    phone.tap(f"+ {words['bot.normal']}")
    phone.tap(f"+ {words['bot.sharp']}")
    phone.tap(words["close"])
    expect(tv.locator(".seats .tags")).to_have_text(
        [words["tag.captain"], *[words["tag.computer"]] * 2]
    )
    phone.tap(words["settings"])
    phone.tap("1")
    phone.tap(words["close"])
    phone.tap(words["lobby.start"])
    phone.page.get_by_role("dialog").get_by_role("button", name="Sari").tap()

    wait_for = partial(after_computers, guests.hub, guests.hub.watch(room_of(tv)))
    phone.pick()
    phone.cue(cue)
    wait_for(phone.button(words["cue.skip"]))
    phone.tap_twice(words["cue.skip"])
    skip_reveal(phone.page)
    phone.tap(words["reveal.next"])
    for closing in ("reveal.next", "reveal.finish"):
        for phase, corner in (("guess1", "A30"), ("guess2", "P30")):
            wait_for(phone.page.locator(f"[data-phase={phase}] .your-move"))
            phone.guess(corner)
        wait_for(phone.page.locator("[data-phase=reveal]"))
        skip_reveal(phone.page)
        phone.tap(words[closing])
    expect(tv.locator(".podium li")).to_have_count(3)
    expect(tv.locator(".stripes li")).to_have_count(3)


def test_an_animated_game_goes_by_long_polling_where_websockets_hang(real_hub, wifi, guests_of):
    wifi.holds_websockets = True
    guests, table = guests_of(wifi), Table(real_hub, 2, turns=1)
    tv = guests.tv(f"/tv/{table.room}", stored={f"host.{table.room}": table.tv.token}, **ANIMATED)
    phone = guests.phone(table.room, **ANIMATED)
    phone.type_name("Kim")
    until(lambda: wifi.held_websockets)
    for page in (tv, phone.page):
        skip_time(page, 4000)
    expect(tv.locator(".seats .name")).to_have_text(["Sari", "Budi", "Kim"])
    click(tv, "Start the game", "Kim", "Skip")

    target = phone.pick()
    phone.cue("banana")
    expect(tv.locator(".cues")).to_have_text("banana")
    for other, cell in zip(table.phones, (target, beside(target, 0, 3)), strict=True):
        other.act("guess", cell=cell)
    phone.tap_twice("Skip and score")
    for giver, guesser in (table.phones, table.phones[::-1]):
        skip_reveal(tv)
        click(tv, "Next round")
        card = until(lambda giver=giver: giver.you["card"])
        giver.act("pick", cell=card[0])
        giver.act("cue", text=None)
        for order in range(2):
            cell = beside(card[0], order, 4)
            if table.view["turn"] == guesser.id:
                guesser.act("guess", cell=cell)
            else:
                phone.guess(cell)
            expect(tv.locator(f"[data-pawn={cell}]")).to_be_visible()
            real_hub.catch_up()
        giver.act("skip_cue")
    skip_reveal(tv)
    click(tv, "See who won", "Skip")
    expect(tv.locator("h1")).to_contain_text("Sari wins!")
    expect(phone.page.locator(".standings b")).to_have_text(["3", "1", "0"])
    for page in (tv, phone.page):
        assert page.evaluate(POLLS) > 10


def test_a_reveal_plays_out_by_itself_in_real_time(guests, table):
    tv = guests.tv_of(table, real_time=True)
    giver = guests.phone_of(table, table.giver, real_time=True)
    table.mover.act("guess", cell=table.giver.you["target"])
    table.play_to("reveal")
    expect(tv.locator(".scoreboard .score")).to_have_text(["3", "1", "0", "0"])
    giver.tap("Next round")
    expect(tv.locator("h1")).to_contain_text("Round 2")
